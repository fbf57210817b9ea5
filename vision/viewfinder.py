"""A small live picture, by which to aim the camera."""

import cv2

from table.sights.picture import Picture, WatchPicture
from vision.cameras import Frame
from vision.worker import WatcherContext

_LONGEST_SIDE = 640
_EVERY_S = 0.09


class Viewfinder:
    def __init__(self, _context: WatcherContext) -> None:
        self._sent_at = float("-inf")

    def see(self, frame: Frame, _watch: WatchPicture) -> Picture | None:
        if frame.at - self._sent_at < _EVERY_S:
            return None
        self._sent_at = frame.at
        height, width = frame.image.shape[:2]
        scale = _LONGEST_SIDE / max(width, height)
        size = (max(round(width * scale), 1), max(round(height * scale), 1))
        small = cv2.cvtColor(cv2.resize(frame.image, size), cv2.COLOR_BGR2RGB)
        return Picture(size, small.tobytes(), float(small[::8, ::8].mean()) / 255)
