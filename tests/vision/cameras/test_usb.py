from collections import deque
from unittest.mock import create_autospec

import cv2
import numpy as np
import pytest

from kits.mat.scene import printed_mat
from kits.tabletop import Tabletop
from table.clock import ManualClock
from tests.vision.cameras.scenes import BLACK_FELT, PI_5, Scene, die_level, watch
from vision.cameras import CameraError, usb
from vision.cameras.usb import UsbCamera
from vision.mat.steady import SteadyCamera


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


class Webcam:
    """Exposes a scene some frames late, in V4L2's steps of 100 us and in one of a few sizes."""

    def __init__(self, capture, scene, keeps_automatic_time=True, largest_works=True):
        self.scene, self.keeps, self.largest_works = scene, keeps_automatic_time, largest_works
        self.held = {cv2.CAP_PROP_EXPOSURE: 39, cv2.CAP_PROP_FRAME_WIDTH: 640}
        self.queued = deque([39] * 5)
        capture.set.side_effect = self.held.__setitem__
        capture.get.side_effect = self.held.__getitem__
        capture.read.side_effect = self.read
        self.clock = ManualClock()
        self.camera = UsbCamera(0, self.clock)
        self.camera.open()

    def read(self):
        steps = self.held[cv2.CAP_PROP_EXPOSURE]
        if self.held[cv2.CAP_PROP_AUTO_EXPOSURE] == 3:
            steps = round(self.scene.metered(PI_5) / 100)
            if self.keeps:
                self.held[cv2.CAP_PROP_EXPOSURE] = steps
        self.queued.append(steps)
        image = self.scene.picture(self.queued.popleft() * 100)
        if self.held[cv2.CAP_PROP_FRAME_WIDTH] <= 1280:
            return True, image
        return (True, np.tile(image, (2, 2, 1))) if self.largest_works else (False, None)


@pytest.mark.parametrize("keeps_automatic_time", [True, False])
@pytest.mark.parametrize("lamp", [0.5, 1, 30])
def test_dice_are_not_bleached_also_after_the_light_changes(capture, keeps_automatic_time, lamp):
    scene = Scene()
    scene.lamp *= lamp
    webcam = Webcam(capture, scene, keeps_automatic_time)
    scene.lay_dice()
    assert 170 < die_level(webcam.camera.read()) < 250
    steps = webcam.held[cv2.CAP_PROP_EXPOSURE]
    assert steps < 100 or steps % 100 == 0, "not whole periods of the flicker"
    scene.lamp *= 3
    assert 170 < die_level(watch(webcam.camera, webcam.clock, 4.5)) < 250


def test_on_black_felt_the_first_dice_set_the_exposure(capture):
    webcam = Webcam(capture, scene := Scene(BLACK_FELT))
    webcam.camera.read()
    scene.lay_dice()
    assert 170 < die_level(watch(webcam.camera, webcam.clock, 1.5)) < 250


def test_a_webcam_with_no_exposure_to_set_is_left_as_it_is(capture):
    capture.get.return_value = -1
    capture.read.return_value[1][:] = 255
    UsbCamera(0, ManualClock()).open()
    assert cv2.CAP_PROP_EXPOSURE not in dict(call.args for call in capture.set.call_args_list)


@pytest.mark.parametrize(("largest_works", "width"), [(True, 768), (False, 384)])
def test_a_fine_picture_has_the_largest_size_that_works(capture, largest_works, width):
    webcam = Webcam(capture, scene := Scene(), largest_works=largest_works)
    scene.lay_dice()
    before, fine, after = webcam.camera.read(), webcam.camera.read_fine(), webcam.camera.read()
    assert [frame.image.shape[1] for frame in (before, fine, after)] == [384, width, 384]
    assert die_level(before) == die_level(fine) == die_level(after)


def test_the_mats_white_is_brought_up_from_a_lock_that_took_it_for_felt(capture):
    scene = Scene()
    scene.reflects = (Tabletop(cloth=printed_mat()).frame(0)[..., 1] / 255) ** 2.2
    webcam = Webcam(capture, scene)
    assert np.median(webcam.camera.read().image) < 130
    watch(SteadyCamera(webcam.camera), webcam.clock, 1)
    settled = webcam.held[cv2.CAP_PROP_EXPOSURE]
    assert 150 < np.median(watch(webcam.camera, webcam.clock, 5).image) < 240
    assert webcam.held[cv2.CAP_PROP_EXPOSURE] == settled
