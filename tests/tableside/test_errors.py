"""Each fault comes out as its own kind of error, and as no other."""

import pytest

from games.code_cracker.moves import CrackerSetup, Stop
from games.code_cracker.rules import RULES
from games.errors import DataError, DeviceError, RuleError
from games.match import Match
from games.rules import Refused
from table.backup import restore
from table.clock import ManualClock
from table.taught import SetFolder
from tableside.parts import choose_camera
from tableside.settings import Settings
from vision.cameras.usb import UsbCamera
from vision.dice.library import open_set
from vision.photos import load_photo


def kinds_raised(call, *arguments):
    with pytest.raises(Refused) as raised:
        call(*arguments)
    assert str(raised.value.reason)
    return [kind for kind in (RuleError, DataError, DeviceError) if isinstance(raised.value, kind)]


def test_an_illegal_move_is_a_rule_error():
    match = Match.start(RULES, CrackerSetup(players=("Ann", "Ben")))
    assert kinds_raised(match.play, Stop()) == [RuleError]


def test_a_damaged_file_is_a_data_error(data, tmp_path):
    SetFolder(data, "dice").save("mine", {"1": [b"not a picture"]})
    assert kinds_raised(open_set, "mine", data) == [DataError]
    [file] = data.glob("taught/dice/*")
    file.write_bytes(file.read_bytes()[:-9])
    assert kinds_raised(open_set, "mine", data) == [DataError]
    assert kinds_raised(load_photo, file) == [DataError]
    assert kinds_raised(restore, tmp_path / "other", file) == [DataError]


def test_a_wrong_name_is_a_data_error(data):
    assert kinds_raised(open_set, "nobody's", data) == [DataError]
    assert kinds_raised(SetFolder(data, "dice").save, "", {"1": [b"x"]}) == [DataError]


def test_a_missing_camera_is_a_device_error(tmp_path):
    clock = ManualClock()
    assert kinds_raised(UsbCamera(99, clock).open) == [DeviceError]
    assert kinds_raised(choose_camera, str(tmp_path / "gone"), Settings(), clock) == [DeviceError]


def test_a_disk_that_cannot_be_written_is_a_device_error(tmp_path):
    (tmp_path / "taught").touch()
    assert kinds_raised(SetFolder(tmp_path, "dice").save, "mine", {"1": [b"x"]}) == [DeviceError]
