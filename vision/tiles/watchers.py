"""Reads the tray whenever it has come to rest."""

from dataclasses import replace
from functools import partial

from kits.da_vinci.pieces import POOL
from table.sights.tiles import TileRead, TilesSeen, WatchTiles
from vision.areas import part_of, per_mm
from vision.cameras import Frame
from vision.cameras.drawn import tray_on_mat
from vision.dice.tray import in_tray
from vision.recall import Recall
from vision.stillness import Motion, Stillness
from vision.tiles.reader import TileReader, TileReading
from vision.tiles.taught import KIND, VALUES, TaughtTiles, open_set
from vision.worker import WatcherContext

_STILL_S = 0.25
"""Longer than for dice, since a hand that lays a tile down moves slowly."""
_LENGTHS_MM = (22, 60)
_NAMES = tuple(colour + value for colour in "wb" for value in VALUES)


class TileWatcher:
    def __init__(self, context: WatcherContext) -> None:
        self._data = context.data
        self._stillness = Stillness(_STILL_S)
        self._recall = Recall(KIND, self._data)
        self._watch: WatchTiles | None = None
        self._taught: TaughtTiles | None = None

    def see(self, frame: Frame, watch: WatchTiles) -> TilesSeen | None:
        if watch != self._watch:
            self._taught = open_set(watch.tile_set, self._data)
            self._watch = watch
        # Nothing else is looked at, since tiles stand there.
        live = frame.photo is None
        image = in_tray(frame.image, (watch.tray or tray_on_mat()) if live else None)
        image = part_of(frame.image, POOL) if live and watch.in_middle else image
        if self._stillness.update(image, frame.at, watch) is not Motion.SETTLED:
            return None
        lengths = tuple(mm * per_mm(frame.image) for mm in _LENGTHS_MM)
        reading = TileReader().examine(image, self._taught, lengths if live else ())
        tiles = recalled(reading, self._recall, watch.tile_set)
        read = [tile.colour + tile.value for tile in tiles]
        evidence = self._recall.evidence(watch.tile_set, image, read, _NAMES, reading.patch)
        return TilesSeen(tiles, evidence)


def recalled(reading: TileReading, recall: Recall, set_name: str) -> tuple[TileRead, ...]:
    tiles = []
    for index, tile in enumerate(reading.tiles):
        name, patch = tile.colour + tile.value, partial(reading.patch, index)
        said, sure = recall.amended(set_name, name, tile.sure, patch)
        if said and said in _NAMES:
            tile = replace(tile, colour=said[0], value=said[1:], sure=sure)
        tiles.append(tile)
    return tuple(tiles)
