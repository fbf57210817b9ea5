"""Watches the chips on the board, and the pawns around it."""

import math
from contextlib import suppress
from functools import partial

import cv2
import numpy as np

from games.errors import DataError
from kits import mat
from kits.codeknacker import art
from kits.codeknacker.symbols import PAPER
from kits.image import Image
from table.sights import BOARD, Ring
from table.sights.boards import (
    Cell,
    Chip,
    ChipsSeen,
    Scan,
    WatchChips,
)
from vision import examples
from vision.activity import Activity
from vision.areas import per_mm
from vision.boards import cells
from vision.boards.markers import KIT_GRID, locate
from vision.boards.naming import gallery_of
from vision.boards.pawns import find_pawns, on_track
from vision.cameras import Frame
from vision.eye import finder
from vision.eye.layout import SAME
from vision.pyramid import Pyramid
from vision.worker import WatcherContext

_MOST_CHIPS, _MOST_SUSPECTS, _HEAT_AS_ODDNESS = 4, 14, 0.3
_UNHURRIED_S, _RETOLD_S = 0.5, 1.0
_COVERED, _HOT, _ODD = 0.3, 0.5, 0.04
"""A chip shows by this loss of likeness to its symbol, by this heat, or by some of each."""


class ChipWatcher:
    """Reads the cells that no arm hides, since other players still point and hover."""

    def __init__(self, _context: WatcherContext) -> None:
        self._activity = Activity()
        self._next_look_at = float("-inf")
        self._watch: WatchChips | None = None
        self._corners: Image | None = None
        self._areas: dict[Cell, mat.Area] = {}
        self._board = mat.VIEW
        self._unread: set[Cell] = set()
        self._touches: dict[tuple[Cell, float], float] = {}
        """With its time. Each is told for a while, as a slap may void the sight that had it."""

    def see(self, frame: Frame, watch: WatchChips) -> ChipsSeen | None:
        before, self._watch, image, activity = self._watch, watch, frame.image, self._activity
        if before is None or before.scan != watch.scan:
            self._corners, self._board = None, mat.VIEW
            activity.read_at.clear()
        if not activity.update(image, frame.at) and watch == before:
            return None
        if clear := activity.take(self._board, BOARD):
            self._locate(image, watch.scan)
        if self._corners is None:
            return None
        for (x, y), tip in activity.arms_over(self._board):
            cell, area = min(self._areas.items(), key=lambda each: math.dist(each[1].middle, tip))
            if activity.changed_at(area) < frame.at:
                self._touches[cell, math.atan2(y - tip[1], x - tip[0])] = frame.at
        hidden = frozenset(c for c, area in self._areas.items() if not activity.is_clear(area))
        self._unread |= hidden
        due = self._unread - hidden and (watch.urgent or frame.at >= self._next_look_at)
        if not (clear or due or (watch.urgent and watch != before)):
            return None
        self._unread, self._next_look_at = set(hidden), frame.at + _UNHURRIED_S
        pictures = cells.cut(image, self._corners, _grid(watch.scan))
        if (chips := _chips_in(pictures, watch.scan, hidden)) is None:
            return None
        touches = tuple(self._touches)
        self._touches = {t: at for t, at in self._touches.items() if frame.at - at < _RETOLD_S}
        if watch.scan.outline or not clear:
            return ChipsSeen(chips, hidden, touches=touches)
        to_picture = cells.to_picture(self._corners, KIT_GRID)
        middles = on_track(to_picture, np.zeros((1, 2)))[:, 0] / image.shape[1]
        squares = tuple(Ring(x, y, 0.03) for x, y in middles.tolist())
        pawns = find_pawns(image, to_picture, _paper(pictures))
        return ChipsSeen(chips, hidden, pawns, squares, partial(examples.ringed, image), touches)

    def _locate(self, image: Image, scan: Scan) -> None:
        """A board whose markers are covered is taken to lie where it lay."""
        with suppress(DataError):
            self._corners, grid = locate(image, scan.outline)
            per_pixel, places = 1 / per_mm(image), list(np.ndindex(grid))
            to_picture = cells.to_picture(self._corners, grid)
            middles = cv2.perspectiveTransform(np.array([places])[..., ::-1] + 0.5, to_picture)[0]
            half = cells.cell_sides(self._corners, grid).mean() * per_pixel / 2
            self._areas = {
                (row, column): mat.Area(*(middle - half), *(middle + half))
                for (row, column), middle in zip(places, middles * per_pixel, strict=True)
            }
            corners = self._corners * per_pixel
            self._board = mat.Area(*(corners.min(0) - 2 * half), *(corners.max(0) + 2 * half))


def find_chips(image: Image, scan: Scan) -> tuple[Chip, ...]:
    """Raises DataError if the board is hidden."""
    return _chips_in(cells.cut(image, *locate(image, scan.outline)), scan, frozenset()) or ()


def _chips_in(pictures: Image, scan: Scan, hidden: frozenset[Cell]) -> tuple[Chip, ...] | None:
    """None if this does not look like the board."""
    gallery, grid = gallery_of(scan.pictures), _grid(scan)
    shown = np.flatnonzero([cell not in hidden for cell in np.ndindex(grid)])
    if len(shown) < len(pictures) / 3:
        return None
    expected = np.array([gallery.labels.index(name) for row in scan.rows for name in row])[shown]
    # A round symbol looks like a chip to the finder, so each cell is held against its twins.
    heat = _beyond_twins(_heat(pictures, grid)[shown], expected)
    oddness = np.abs(_beyond_twins(_shades(pictures[shown]), expected)).mean((1, 2))
    odd = np.sort(np.argsort(-oddness - _HEAT_AS_ODDNESS * heat)[:_MOST_SUSPECTS])
    likeness = gallery.likeness(pictures[shown[odd]])[np.arange(len(odd)), expected[odd]]
    loss = np.median(likeness) - likeness
    # Oddness proves nothing, since a shadow's edge has it too. But no chip is without it.
    heat = heat[odd].clip(0) * (oddness[odd] > np.median(oddness) + _ODD)
    covered = shown[odd][loss / _COVERED + heat / _HOT > 1]
    if len(covered) > _MOST_CHIPS or np.median(likeness) < SAME:
        return None
    gain, edge = PAPER / (_paper(pictures[shown]) + 1), cells.SIZE // 5
    colours = [np.median(each[edge:-edge, edge:-edge], (0, 1)) * gain for each in pictures[covered]]
    return tuple(
        Chip(divmod(index, grid[1]), None if scan.outline else _seat(seen), tuple(map(int, seen)))
        for index, seen in zip(covered.tolist(), colours, strict=True)
    )


def _heat(pictures: Image, grid: cells.Grid) -> Image:
    """For each cell, how surely the finder sees a chip on it."""
    board = np.vstack([np.hstack(list(row)) for row in np.split(pictures, grid[0])])
    middles = (np.array(list(np.ndindex(grid)))[:, ::-1] + 0.5) * cells.SIZE
    return finder.tokens_at(Pyramid(board), middles, cells.SIZE)


def _shades(pictures: Image) -> Image:
    """Each cell's, in order, so that it does not matter how its symbol lies."""
    pixels = pictures[:, 4:-4:3, 4:-4:3].reshape(len(pictures), -1, 3).astype(np.float32)
    shades: Image = np.sort(pixels, 1) / (pixels.max((1, 2), keepdims=True) + 8)
    return shades


def _beyond_twins(values: Image, symbols: Image) -> Image:
    usual = {symbol: np.median(values[symbols == symbol], 0) for symbol in set(symbols.tolist())}
    beyond: Image = values - [usual[symbol] for symbol in symbols.tolist()]
    return beyond


def _grid(scan: Scan) -> cells.Grid:
    return len(scan.rows), len(scan.rows[0])


def _paper(pictures: Image) -> Image:
    paper: Image = np.median(pictures[:, 3:6, 3:6], (0, 1, 2))
    return paper


def _seat(seen: Image) -> int | None:
    """Whose chip of our kit this is. None if it is printed in grey."""
    colours = np.array([seen, *art.SEATS])
    hues = colours / (colours.mean(1, keepdims=True) + 1)
    apart = np.linalg.norm(hues[1:] - hues[0], axis=1)
    return int(apart.argmin()) if apart.min() < 0.22 else None
