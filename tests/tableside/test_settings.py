import re
from pathlib import Path

import cv2
import numpy as np
import pytest

from games.rules import Refused
from table.clock import ManualClock
from table.inputs import Inbox
from tableside import parts
from tableside.settings import Settings, load_settings


def load(folder, content):
    (folder / "settings.toml").write_bytes(
        content.encode() if isinstance(content, str) else content
    )
    return load_settings(folder)


def test_no_file_means_the_defaults(tmp_path):
    assert load_settings(tmp_path) == (Settings(), None)


def test_the_manual_shows_every_setting_with_its_default(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "settings.md").read_text(encoding="utf-8")
    example = re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]
    assert load(tmp_path, example) == (Settings(), None)
    for section in Settings().model_dump().values():
        assert [key for key in section if f"{key} = " not in example] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_people_save_it(tmp_path, encoding):
    text = '[Screen]\r\nLanguage = "DE" # für uns\r\n[camera]\r\nmains-hz = 60\r\n'
    settings, trouble = load(tmp_path, text.encode(encoding))
    assert (settings.screen.language, settings.camera.mains_hz, trouble) == ("de", 60, None)


def test_a_wrong_section_leaves_the_others(tmp_path):
    settings, trouble = load(tmp_path, "[screen]\nrotation = 45\n[camera]\nmains_hz = 60")
    assert "screen.rotation" in str(trouble)
    assert (settings.camera.mains_hz, settings.panel.backend) == (60, "lgpio")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("[pins]\ngo = 2", "reserved for I2C"),
        ("[pins]\nled_ma = 7", "mA"),
        ("[pin]\ngo = 8", "not a known key"),
        ("[pins", "not TOML"),
        ("version = 2", "newer"),
        (b"\xff\xd8\xff\0", "not a text file"),
        ("a = " + "[" * 5000, "not TOML"),
        ("#" * 1_000_001, "larger"),
    ],
    ids=range(8),
)
def test_when_the_wiring_is_in_doubt_no_pin_is_driven(tmp_path, content, words):
    settings, trouble = load(tmp_path, content)
    assert words in str(trouble)
    assert parts.open_panel(settings, ManualClock(), Inbox()) is None


def choose(source):
    camera = parts.choose_camera(str(source), Settings(), ManualClock())
    return camera and camera.name


def test_every_kind_of_camera_source(tmp_path, monkeypatch):
    cv2.imwrite(str(tmp_path / "a.png"), np.zeros((4, 4, 3), np.uint8))
    (tmp_path / "a.mp4").touch()
    monkeypatch.setattr(parts, "on_a_pi", lambda: False)
    words = ["auto", "none", " Pi", "USB", "2", "/dev/video3"]
    assert list(map(choose, words)) == [None, None, "pi", "usb-0", "usb-2", "usb-3"]
    paths = [tmp_path, tmp_path / "a.png", tmp_path / "a.mp4"]
    assert list(map(choose, paths)) == ["photos", "photos", "video"]
    monkeypatch.setattr(parts, "on_a_pi", lambda: True)
    assert choose("auto") == "pi"


@pytest.mark.parametrize(
    "source", ["", "webcam", "x" * 5000, "~nobody-at-all/a", "a\0b"], ids=range(5)
)
def test_a_source_that_is_nothing_is_refused(source):
    with pytest.raises(Refused):
        choose(source)
