"""Reads a whole board: ours by its markers and known art, any other by grouping its symbols."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import ascii_lowercase

import numpy as np

from games.errors import DataError
from games.text import _
from kits.codeknacker.pieces import SIDES
from kits.image import Image
from table.sights.boards import Board, Cell
from vision.boards import cells
from vision.boards.cells import SIZE, Grid
from vision.boards.grouping import group
from vision.boards.markers import KIT_GRID, find_grid
from vision.boards.naming import kit_gallery, name_cells
from vision.boards.remembered import recognise
from vision.kinds import Examples

_MOST_HIDDEN = 5
_OURS = 0.88
"""Symbols this like our own art get its names."""
_RIM, _WIDE_RIM = 3, 6
_MOST_TWICE_SEEN = 100
_TOO_DOUBTFUL = 0.3
_BLANK = 2.5
"""The spread of a cell with nothing but noise in it, in grey levels."""


@dataclass(frozen=True, eq=False)
class BoardReading:
    rows: Board
    doubtful: tuple[Cell, ...]
    corners: Image
    count_in_doubt: bool = False
    """Whether there may be more different symbols, or fewer."""

    @property
    def sure(self) -> bool:
        return not self.doubtful


def read_kit_board(image: Image) -> BoardReading:
    """Raises DataError if the board is missing, covered or out of view."""
    corners = find_grid(image)
    cells.check_corners(image, corners, KIT_GRID)
    gallery = kit_gallery()
    numbers, doubtful = name_cells(gallery.likeness(cells.cut(image, corners, KIT_GRID)))
    names = [gallery.labels[number] for number in numbers]
    # A chip with a number on it is no symbol, and a tile may lie wrong side up.
    side = max(SIDES, key=lambda side: sum(name in side for name in names))
    doubtful |= [name not in side for name in names]
    if doubtful.sum() > _MOST_HIDDEN:
        raise DataError(
            _("Part of the board is covered or unclear. Take hands and chips away, and add light.")
        )
    return _reading(names, doubtful, corners, KIT_GRID)


def read_any_board(
    image: Image,
    corners: Image,
    grid: Grid,
    symbols: int | None = None,
    corrected: Examples | None = None,
) -> BoardReading:
    """`corners` are the grid's outer ones, clockwise from the top left. Raises DataError.

    `corrected` holds the cells of an earlier board, which may be of the same box.
    """
    cells.check_corners(image, corners, grid)
    patches = cells.cut(image, corners, grid, _RIM)
    middles = patches[:, SIZE // 4 : -SIZE // 4, SIZE // 4 : -SIZE // 4]
    if np.median(middles.std((1, 2)).max(1)) < _BLANK:
        raise DataError(_("I see no symbols between those corners. Is the board there, face up?"))
    known = None
    if corrected and len(corrected) > 1 and symbols in (None, len(corrected)):
        known = recognise(cells.cut(image, corners, grid), corrected)
    if known and known.doubtful.mean() > _TOO_DOUBTFUL:
        # Symbols that differ in colour alone are one to the likeness. Their number parts them.
        known, symbols = None, len(corrected or ())
    grouping = known or group(patches, symbols)
    if not known and grouping.doubtful.any() and len(patches) <= _MOST_TWICE_SEEN:
        # Corners that were tapped a little off cut symbols short. A wider look keeps them whole.
        wider = group(cells.cut(image, corners, grid, _WIDE_RIM), symbols)
        misses_detail = grouping.by_detail and wider.count <= grouping.count
        if wider.doubtful.sum() < grouping.doubtful.sum() / 2 and not misses_detail:
            grouping = wider
    # A board of one symbol is a cloth or a blank sheet.
    doubtful = grouping.doubtful | (len(patches) > 3 and grouping.count == 1)
    reading = _reading(_names(grouping.labels, patches), doubtful, corners, grid)
    return replace(reading, count_in_doubt=grouping.count_in_doubt)


def _names(labels: Image, patches: Image) -> list[str]:
    gallery = kit_gallery()
    firsts = np.unique(labels, return_index=True)[1]
    if len(firsts) <= len(gallery.labels):
        likeness = gallery.likeness(patches[firsts])
        numbers = likeness.argmax(1)
        if np.median(likeness.max(1)) > _OURS and len(set(numbers)) == len(firsts):
            return [gallery.labels[numbers[label]] for label in labels]
    return [ascii_lowercase[label % 26] + str(label // 26 or "") for label in labels]


def _reading(names: Sequence[str], doubtful: Image, corners: Image, grid: Grid) -> BoardReading:
    columns = grid[1]
    rows = tuple(tuple(names[row * columns :][:columns]) for row in range(grid[0]))
    doubts = tuple(divmod(int(index), columns) for index in np.flatnonzero(doubtful))
    return BoardReading(rows, doubts, corners)
