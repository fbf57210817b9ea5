from unittest.mock import create_autospec

import cv2
import numpy as np
import pytest

from table.clock import ManualClock
from vision.cameras.files import VideoCamera


@pytest.fixture
def video(monkeypatch, tmp_path):
    """An endless one at 25 frames a second. Each frame holds its number."""

    def play(decoding_s):
        clock, capture = ManualClock(), create_autospec(cv2.VideoCapture, instance=True)

        def decode():
            clock.advance(decoding_s)
            return True, np.array(capture.read.call_count - 1)

        capture.read.side_effect, capture.get.return_value = decode, 25
        monkeypatch.setattr(cv2, "VideoCapture", lambda: capture)
        camera = VideoCamera(tmp_path / "a.mp4", clock)
        camera.open()
        return camera, clock

    return play


def test_a_video_that_decodes_fast_keeps_its_own_speed(video):
    camera, clock = video(decoding_s=0.002)
    for _read in range(20):
        clock.advance(0.5)
        frame = camera.read()
        assert abs(frame.image - frame.at * 25) <= 1


def test_a_video_that_decodes_slowly_plays_slowly_and_never_stalls(video):
    camera, clock = video(decoding_s=0.06)
    numbers = []
    for _read in range(15):
        clock.advance(0.03)
        frame = camera.read()
        assert clock.now() - frame.at < 0.2
        numbers.append(int(frame.image))
    assert numbers == sorted(set(numbers))


def test_a_fine_picture_is_the_usual_one(video):
    camera, _clock = video(decoding_s=0)
    assert camera.read_fine().image == 0
