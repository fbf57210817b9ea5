"""Reads the table whenever it comes to rest, while a safe is due."""

from functools import partial

from table.sights import SAFES, Evidence
from table.sights.safes import SafesSeen, WatchSafes
from vision.cameras import Frame
from vision.examples import to_png
from vision.safes.reader import SafeReader
from vision.stillness import Motion, Stillness
from vision.worker import WatcherContext


class SafeWatcher:
    def __init__(self, _context: WatcherContext) -> None:
        self._reader = SafeReader()
        self._stillness = Stillness()
        self._reported = False

    def see(self, frame: Frame, watch: WatchSafes) -> SafesSeen | None:
        motion = self._stillness.update(frame.image, frame.at, (watch, frame.photo))
        if motion is Motion.SETTLED:
            self._reported = True
            codes = self._reader.read(frame.image)
            picture = partial(to_png, frame.image)
            return SafesSeen(codes, Evidence(SAFES, "any", picture, (), tuple("12345")))
        if motion is Motion.MOVING and self._reported:
            self._reported = False
            return SafesSeen(())
        return None
