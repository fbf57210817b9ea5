"""Reads a whole board: ours by its markers and known art, any other by grouping its symbols."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

import numpy as np

from games.codeknacker import kit
from games.codeknacker.moves import Board, Cell
from games.rules import Refused
from games.text import _
from kits.image import Image
from vision.codeknacker import cells
from vision.codeknacker.cells import SIZE, Grid
from vision.codeknacker.grouping import Grouping, group
from vision.codeknacker.ink import Ink, Look, Paper
from vision.codeknacker.legend import kit_legend, name_cells
from vision.codeknacker.markers import find_grid
from vision.codeknacker.shade import join_across_shade, light_on
from vision.codeknacker.shapes import Shapes
from vision.codeknacker.traits import split_by_traits

KIT_GRID = (kit.SIDE, kit.SIDE)
_MOST_HIDDEN = 5
_OURS = 0.2
"""Symbols this near to our own art get its names."""


@dataclass(frozen=True, eq=False)
class BoardReading:
    rows: Board
    doubtful: tuple[Cell, ...]
    corners: Image

    @property
    def sure(self) -> bool:
        return not self.doubtful


def read_kit_board(image: Image) -> BoardReading:
    """Raises Refused if the board is missing, covered or out of view."""
    corners = find_grid(image)
    cells.check_corners(image, corners, KIT_GRID)
    legend = kit_legend()
    numbers, doubtful = name_cells(legend.distances(cells.cut(image, corners, KIT_GRID)))
    names = [legend.names[number] for number in numbers]
    # A chip with a number on it is no symbol, and a tile may lie wrong side up.
    side = max(kit.NAMES.values(), key=lambda side: sum(name in side for name in names))
    doubtful |= [name not in side for name in names]
    if doubtful.sum() > _MOST_HIDDEN:
        raise Refused(
            _("Part of the board is covered or unclear. Take hands and chips away, and add light.")
        )
    return _reading(names, doubtful, corners, KIT_GRID)


def read_any_board(image: Image, corners: Image, grid: Grid) -> BoardReading:
    """`corners` are the grid's outer ones, clockwise from the top left. Raises Refused."""
    cells.check_corners(image, corners, grid)
    sides = cells.cell_sides(corners, grid)
    paper, corners = _centred(image, corners, grid)
    pictures = cells.cut(image, corners, grid)
    if paper.ink().blank.mean() > 0.5:
        raise Refused(_("I see no symbols between those corners. Is the board there, face up?"))
    tried: list[Grouping] = []
    for grouping in _groupings(
        paper,
        Paper(pictures, wide=True),
        float((sides[0] + sides[2]) / (sides[1] + sides[3])),
        light_on(pictures, grid[0]),
    ):
        tried.append(grouping)
        if sum(not each.doubtful.any() for each in tried) == 2:
            break
    best = min(tried, key=lambda each: _trouble(each) - 0.15 * _is_seconded(each, tried))
    doubtful = best.doubtful.copy()
    for other in tried:
        # A grouping that no other look confirms is in doubt wherever they differ.
        if not other.doubtful.any() or not (best.doubtful.any() or _is_seconded(best, tried)):
            doubtful |= _disagreement(best.labels, other.labels)
    # A board of one symbol is a cloth or a blank sheet.
    doubtful |= len(doubtful) > 3 and not best.labels.any()
    return _reading(_names(best.labels, pictures), doubtful, corners, grid)


def _centred(image: Image, corners: Image, grid: Grid) -> tuple[Paper, Image]:
    """Tapped corners are never exact, but the symbols show where the cells really are."""
    paper = Paper(cells.cut(image, corners, grid))
    for _round in range(2 if min(grid) >= 3 else 0):
        better = cells.recentred(corners, grid, paper.ink().middles() / SIZE)
        if np.abs(better - corners).max() < 0.05 * cells.cell_sides(corners, grid).mean():
            break
        corners, paper = better, Paper(cells.cut(image, better, grid))
    return paper, corners


def _groupings(paper: Paper, wide: Paper, seen_aspect: float, light: Image) -> Iterator[Grouping]:
    """From the likeliest way of seeing the board to the least likely."""
    inks = [paper.ink(Look.ANY), wide.ink(paper.polarity)]
    # Cells that look oblong may only be slanted, so square ones are tried first.
    for aspect in (1, seen_aspect) if abs(np.log(seen_aspect)) > 0.1 else (1,):
        shapes = [Shapes.of(ink, aspect) for ink in inks]
        pairs = [each.distances(each) for each in shapes]
        # A cell that one look spoils is often saved by the other.
        yield _grouped(inks[0], shapes[0], np.minimum(*pairs), light)
        yield _grouped(inks[1], shapes[1], pairs[1], light)
        solid = paper.ink(Look.OUTLINE)
        outlines = Shapes.of(solid, aspect)
        yield _grouped(solid, outlines, outlines.distances(outlines), light)


def _grouped(ink: Ink, shapes: Shapes, pairs: Image, light: Image) -> Grouping:
    pairs[np.ix_(ink.blank, ink.blank)] = 0
    grouping = split_by_traits(group(pairs), shapes, ink.colours, pairs)
    grouping = join_across_shade(grouping, pairs, light)
    return Grouping(grouping.labels, grouping.doubtful | ink.blank, grouping.muddle)


def _trouble(grouping: Grouping) -> float:
    """Splitting always makes groups tighter, so each group must pay its way."""
    doubts = grouping.doubtful.mean() + 0.2 * grouping.doubtful.any()
    return float(doubts + grouping.muddle + 0.04 * grouping.labels.max())


def _is_seconded(grouping: Grouping, tried: Sequence[Grouping]) -> bool:
    return sum(np.array_equal(grouping.labels, other.labels) for other in tried) > 1


def _disagreement(labels: Image, others: Image) -> Image:
    differ: Image = ((labels[:, None] == labels) != (others[:, None] == others)).any(1)
    return differ


def _names(labels: Image, pictures: Image) -> list[str]:
    groups = range(labels.max() + 1)
    legend = kit_legend()
    if len(groups) <= len(legend.names):
        distances = legend.distances(pictures[np.unique(labels, return_index=True)[1]])
        numbers = distances.argmin(1)
        if np.median(distances.min(1)) < _OURS and len(set(numbers)) == len(groups):
            return [legend.names[numbers[label]] for label in labels]
    return [ascii_lowercase[label % 26] + str(label // 26 or "") for label in labels]


def _reading(names: Sequence[str], doubtful: Image, corners: Image, grid: Grid) -> BoardReading:
    columns = grid[1]
    rows = tuple(tuple(names[row * columns :][:columns]) for row in range(grid[0]))
    doubts = tuple(divmod(int(index), columns) for index in np.flatnonzero(doubtful))
    return BoardReading(rows, doubts, corners)
