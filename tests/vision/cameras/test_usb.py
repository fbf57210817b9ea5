from unittest.mock import create_autospec

import cv2
import numpy as np
import pytest

from table.clock import ManualClock
from vision.cameras import CameraError, usb
from vision.cameras.usb import UsbCamera


@pytest.fixture
def capture(monkeypatch, tmp_path):
    capture = create_autospec(cv2.VideoCapture, instance=True)
    capture.read.return_value = (True, np.full((72, 128, 3), 90, np.uint8))
    monkeypatch.setattr(cv2, "VideoCapture", lambda: capture)
    monkeypatch.setattr(usb, "BY_ID", tmp_path)
    return capture


def automatic(capture):
    held = dict(call.args for call in capture.set.call_args_list)
    names = (cv2.CAP_PROP_AUTO_EXPOSURE, cv2.CAP_PROP_AUTO_WB, cv2.CAP_PROP_AUTOFOCUS)
    return [held[name] for name in names]


def test_it_is_locked_while_open_and_left_automatic(capture):
    camera = UsbCamera(2, ManualClock())
    camera.open()
    capture.open.assert_called_once_with(2)
    assert camera.read().image.shape == (72, 128, 3)
    assert automatic(capture) == [1, 0, 0]
    camera.close()
    assert automatic(capture) == [3, 1, 1]
    capture.release.assert_called_once()


def test_it_is_found_again_under_another_number(capture, tmp_path):
    camera, link = UsbCamera(None, ManualClock()), tmp_path / "usb-Webcam-video-index0"
    for number in (8, 9):
        link.unlink(missing_ok=True)
        link.symlink_to(tmp_path / f"video{number}")
        camera.open()
        capture.open.assert_called_with(number)
    assert camera.name == "usb-0"


def test_absent_and_unplugged_are_told_apart(capture):
    camera = UsbCamera(0, ManualClock())
    camera.open()
    capture.read.return_value, capture.open.return_value = (False, None), False
    for action, words in ((camera.read, "no pictures"), (camera.open, "missing or in use")):
        with pytest.raises(CameraError) as error:
            action()
        assert words in str(error.value.reason)
