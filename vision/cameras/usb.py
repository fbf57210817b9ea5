"""A USB webcam, through OpenCV."""

import cv2

from games.text import _
from table.clock import Clock
from vision.cameras import Camera, CameraError, Frame

_SETTLING_FRAMES = 20
_V4L2_MANUAL_EXPOSURE, _V4L2_AUTO_EXPOSURE = 1, 3


class UsbCamera(Camera):
    paced = True

    def __init__(self, index: int, clock: Clock) -> None:
        self.name = f"usb-{index}"
        self._index = index
        self._clock = clock
        self._capture = cv2.VideoCapture()

    def open(self) -> None:
        if not self._capture.open(self._index):
            raise CameraError(_("USB camera {n} is missing or in use.", n=self._index))
        self._capture.set(cv2.CAP_PROP_FOURCC, int.from_bytes(b"MJPG", "little"))
        self._capture.set(cv2.CAP_PROP_FRAME_WIDTH, 1280)
        self._capture.set(cv2.CAP_PROP_FRAME_HEIGHT, 720)

    def read(self) -> Frame:
        delivered, image = self._capture.read()
        if not delivered:
            raise CameraError(_("The USB camera sends no pictures. Check its cable."))
        return Frame(image, self._clock.now())

    def lock(self) -> None:
        self._automatic(True)
        for _frame in range(_SETTLING_FRAMES):
            self.read()
        self._automatic(False)

    def close(self) -> None:
        self._capture.release()

    def _automatic(self, on: bool) -> None:
        exposure = _V4L2_AUTO_EXPOSURE if on else _V4L2_MANUAL_EXPOSURE
        self._capture.set(cv2.CAP_PROP_AUTO_EXPOSURE, exposure)
        self._capture.set(cv2.CAP_PROP_AUTO_WB, on)
        self._capture.set(cv2.CAP_PROP_AUTOFOCUS, on)
