"""Reads the tray whenever it has come to rest, and nothing outside it, where tiles stand."""

from games.rules import Refused
from kits.image import Image
from table.sights import Learned
from table.sights.tiles import TilesSeen, WatchTileLesson, WatchTiles
from vision.cameras import Frame
from vision.cameras.drawn import tray_on_mat
from vision.dice.tray import TrayView
from vision.lookout import Surroundings
from vision.stillness import Motion, Stillness
from vision.tiles.library import Lesson, open_set
from vision.tiles.reader import TileReader
from vision.tiles.taught import TaughtTiles

_STILL_S = 0.25
"""Longer than for dice, since a hand that lays a tile down moves slowly."""


class _RestingTray:
    def __init__(self) -> None:
        self._stillness = Stillness(_STILL_S)

    def picture(self, frame: Frame, watch: WatchTiles | WatchTileLesson) -> Image | None:
        """Once per rest, and once more for a new watch."""
        image = frame.image
        if frame.photo is None:
            image = TrayView(watch.tray or tray_on_mat(), image).crop
        return image if self._stillness.update(image, frame.at, watch) is Motion.SETTLED else None


class TileWatcher:
    def __init__(self, surroundings: Surroundings) -> None:
        self._data = surroundings.data
        self._reader = TileReader()
        self._tray = _RestingTray()
        self._watch: WatchTiles | None = None
        self._taught: TaughtTiles | None = None

    def see(self, frame: Frame, watch: WatchTiles) -> TilesSeen | None:
        if watch != self._watch:
            self._taught = open_set(watch.tile_set, self._data)
            self._watch = watch
        image = self._tray.picture(frame, watch)
        return None if image is None else TilesSeen(tuple(self._reader.read(image, self._taught)))


class TileLessonWatcher:
    def __init__(self, surroundings: Surroundings) -> None:
        self._data = surroundings.data
        self._tray = _RestingTray()
        self._lesson: Lesson | None = None

    def see(self, frame: Frame, watch: WatchTileLesson) -> Learned | None:
        if (image := self._tray.picture(frame, watch)) is None:
            return None
        try:
            if watch.first or self._lesson is None:
                self._lesson = Lesson(watch.tile_set, self._data)
            self._lesson.show(watch.value, image)
            self._lesson.save()
        except Refused as refusal:
            return Learned(refusal.reason)
        return Learned()
