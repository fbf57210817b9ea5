"""Photos or a video in the camera's place."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np

from games.errors import DataError
from games.text import _
from kits.image import Image
from table.clock import Clock
from vision.cameras import Camera, CameraError, Frame
from vision.mat.locate import without_markers
from vision.photos import BadPhoto, load_photo

_BARE_TABLE = np.full((360, 640, 3), 60, np.uint8)
_CATCHING_UP_S = 0.1
"""The longest that one read decodes for."""


class PhotoCamera(Camera):
    """Shows a bare table at first, and one photo after another as `advance` is called."""

    name = "photos"

    def __init__(self, paths: Sequence[Path], clock: Clock) -> None:
        self._paths = paths
        self._clock = clock
        self._wanted = self._loaded = 0
        self._image: Image = _BARE_TABLE

    def advance(self) -> None:
        self._wanted += 1

    def read(self) -> Frame:
        if self._loaded != self._wanted:
            self._loaded, self._image = self._wanted, _BARE_TABLE
            path = self._paths[(self._loaded - 1) % len(self._paths)]
            try:
                self._image = without_markers(load_photo(path))
            except BadPhoto as bad:
                raise CameraError(
                    _("{file}: {reason}", file=path.name, reason=bad.reason)
                ) from None
        return Frame(self._image, self._clock.now(), self._loaded)


def video_frames(path: Path) -> Iterator[Frame]:
    """Every frame, on the video's own clock. Raises DataError."""
    if not path.is_file():
        raise DataError(_("There is no file {file}.", file=str(path)))
    capture, number, at = cv2.VideoCapture(str(path.absolute())), 0, -1.0
    try:
        while (image := capture.read()[1]) is not None:
            # A phone's frames come unevenly, but not every file says when.
            stated = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
            at = stated if stated > at else at + 1 / (capture.get(cv2.CAP_PROP_FPS) or 30)
            number += 1
            yield Frame(image, at)
    finally:
        capture.release()
    if number < 2:
        raise DataError(_("{file} is not a video that I can play.", file=path.name))


class VideoCamera(Camera):
    """Plays a video at its own speed, or as fast as it decodes, and stays on the last frame."""

    name = "video"

    def __init__(self, path: Path, clock: Clock) -> None:
        self._path = path
        self._clock = clock
        self._capture = cv2.VideoCapture()
        self._image: Image | None = None
        self._due = 0.0

    def open(self) -> None:
        self._capture.open(str(self._path.absolute()))
        self._image, self._due = None, self._clock.now()

    def read(self) -> Frame:
        now = self._clock.now()
        while self._due <= now:
            delivered, image = self._capture.read()
            if not delivered:
                break
            self._image = image
            self._due += 1 / (self._capture.get(cv2.CAP_PROP_FPS) or 30)
            if self._clock.now() - now > _CATCHING_UP_S:
                # Each read would have more to catch up on than the last.
                self._due = max(self._due, self._clock.now())
                break
        if self._image is None:
            raise CameraError(_("{file} is not a video that I can play.", file=self._path.name))
        return Frame(self._image, now)

    def close(self) -> None:
        self._capture.release()
