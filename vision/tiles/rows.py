"""Reads the rows along the mat's edges, and counts the pool, whenever a hand has left them."""

from itertools import islice

import cv2
import numpy as np

from kits import mat
from kits.da_vinci.pieces import LANES, POOL
from kits.image import Image
from table.sights.tiles import RowsSeen, RowTile, WatchRows
from vision import areas
from vision.activity import Activity
from vision.cameras import Frame
from vision.eye import layout
from vision.eye.pieces import Piece, survey
from vision.pyramid import Pyramid
from vision.tiles.lying import LENGTHS_MM, lying_tiles
from vision.tiles.reader import chances_of
from vision.tiles.standing import standing_tiles
from vision.tiles.taught import TaughtTiles, open_set
from vision.worker import WatcherContext

_NEAREST_MM = 14
_RARE_S = 0.4
_LEAN = 1.06
"""A standing tile is seen so much further from the middle than it stands."""


class RowsWatcher:
    def __init__(self, context: WatcherContext) -> None:
        self._data = context.data
        self._watch: WatchRows | None = None

    def see(self, frame: Frame, watch: WatchRows) -> RowsSeen | None:
        if watch != self._watch:
            self._taught, self._watch = open_set(watch.tile_set, self._data), watch
            self._activity, self._seen = Activity(), RowsSeen()
            self._arm: int | None = None
            self._looked_at = frame.at
        rare, self._looked_at = frame.at - self._looked_at > _RARE_S, frame.at
        if frame.photo is not None or not (self._activity.update(frame.image, frame.at) or rare):
            return None
        rows, pool = list(self._seen.rows), self._seen.pool
        if self._activity.is_stale(POOL):
            pool = None
            if self._activity.is_touched(POOL) and len(arms := self._activity.shoulders(POOL)) == 1:
                self._arm = _nearest_edge(*arms[0])
        # One place a look, so that no look is long. Where frames are rare, the rest cannot wait.
        due = filter(self._activity.take, sorted((*LANES, POOL), key=self._activity.changed_at))
        for area in islice(due, None if rare else 1):
            if area is POOL:
                pool = count_pool(frame.image)
            else:
                rows[LANES.index(area)] = read_row(frame.image, LANES.index(area), self._taught)
        lain_s = frame.at - max(map(self._activity.changed_at, LANES))
        before, self._seen = self._seen, RowsSeen(tuple(rows), pool, pool and self._arm, lain_s)
        return None if self._seen == before else self._seen


def read_row(image: Image, edge: int, taught: TaughtTiles | None = None) -> tuple[RowTile, ...]:
    """From its owner's left, which is the low end."""
    per_mm = areas.per_mm(image)
    lane = np.ascontiguousarray(np.rot90(areas.part_of(image, LANES[edge]), edge))
    small = cv2.resize(lane, None, fx=1 / per_mm, fy=1 / per_mm, interpolation=cv2.INTER_AREA)
    pyramid, half, tiles, taken = Pyramid(lane), lane.shape[1] / per_mm / 2, [], []
    for piece in lying_tiles(pyramid, small, per_mm):
        values, x = chances_of(pyramid, piece, taught), piece.x / per_mm
        if sum(values.values()) > 0.5:
            tiles.append(RowTile("b" if _is_black(piece) else "w", round(x - half), values))
            taken.append((x - piece.width / per_mm / 3, x + piece.width / per_mm / 3))
    found = standing_tiles(small, taken)
    standing = [RowTile(colour, round((x - half) / _LEAN)) for x, colour in found]
    # A lying tile's rim and shadow, with a line of the mat, can pass for a white back.
    tiles += [s for s in standing if all(abs(s.along - t.along) >= _NEAREST_MM for t in tiles)]
    return tuple(sorted(tiles, key=lambda tile: tile.along))


def count_pool(image: Image) -> tuple[int, int]:
    """The black and the white tiles that lie face down."""
    lengths = (mm * areas.per_mm(image) for mm in LENGTHS_MM)
    pieces = survey(Pyramid(areas.part_of(image, POOL)), layout.TILE, *lengths).pieces
    dark = [_is_black(each) for each in pieces if not each.face_up]
    return sum(dark), len(dark) - sum(dark)


def _is_black(tile: Piece) -> bool:
    return tile.colours["black"] > tile.colours["white"]


def _nearest_edge(x: float, y: float) -> int:
    return int(np.argmin([mat.VIEW.height - y, x, y, mat.VIEW.width - x]))
