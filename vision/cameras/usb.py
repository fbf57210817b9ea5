"""A USB webcam, through OpenCV."""

from pathlib import Path

import cv2

from games.text import _
from table.clock import Clock
from vision.cameras import Camera, CameraError, Frame
from vision.cameras.light import LightMeter

BY_ID = Path("/dev/v4l/by-id")
_SETTLING_FRAMES = 20
_V4L2_MANUAL_EXPOSURE, _V4L2_AUTO_EXPOSURE = 1, 3


class UsbCamera(Camera):
    paced = True

    def __init__(self, number: int | None, clock: Clock) -> None:
        """With no `number` it is the first webcam, wherever it turns up when it is plugged in."""
        self.name = f"usb-{number or 0}"
        self._number = number
        self._clock = clock
        self._meter = LightMeter()
        self._capture = cv2.VideoCapture()

    def open(self) -> None:
        number = _first_webcam() if self._number is None else self._number
        if not self._capture.open(number):
            raise CameraError(_("USB camera {n} is missing or in use.", n=number))
        self._capture.set(cv2.CAP_PROP_FOURCC, int.from_bytes(b"MJPG", "little"))
        self._capture.set(cv2.CAP_PROP_FRAME_WIDTH, 1280)
        self._capture.set(cv2.CAP_PROP_FRAME_HEIGHT, 720)
        self.lock()

    def read(self) -> Frame:
        frame = self._next_frame()
        if self._meter.has_changed(frame.image, frame.at):
            self.lock()
        return frame

    def lock(self) -> None:
        self._automatic(True)
        for _frame in range(_SETTLING_FRAMES):
            self._next_frame()
        self._automatic(False)
        self._meter.reset()

    def close(self) -> None:
        if self._capture.isOpened():
            # A webcam keeps its settings for the next program.
            self._automatic(True)
        self._capture.release()

    def _next_frame(self) -> Frame:
        delivered, image = self._capture.read()
        if not delivered:
            raise CameraError(_("The USB camera sends no pictures. Check its cable."))
        return Frame(image, self._clock.now())

    def _automatic(self, on: bool) -> None:
        exposure = _V4L2_AUTO_EXPOSURE if on else _V4L2_MANUAL_EXPOSURE
        self._capture.set(cv2.CAP_PROP_AUTO_EXPOSURE, exposure)
        self._capture.set(cv2.CAP_PROP_AUTO_WB, int(on))
        self._capture.set(cv2.CAP_PROP_AUTOFOCUS, int(on))


def _first_webcam() -> int:
    """On a Pi the low numbers may belong to its own image processors."""
    links = sorted(BY_ID.glob("usb-*-video-index0"))
    return int(links[0].resolve().name.removeprefix("video")) if links else 0
