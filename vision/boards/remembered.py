"""Names a box's cells by a board of that box which its owner has corrected."""

from pathlib import Path

import numpy as np

from games.errors import DataError
from kits.image import Image
from table.corrections import Corrections
from table.sights import BOARD
from table.sights.boards import OWN_BOX
from vision import examples
from vision.boards.cells import SIZE
from vision.boards.grouping import CLEAR_CELL, NOISE, Grouping, in_order, lie_upright, turn_by_turn
from vision.eye.likeness import QUARTERS, Looks
from vision.kinds import Examples

_KNOWN, _MOSTLY_KNOWN = 0.72, 0.9
"""The likeness of a cell that shows one of the symbols, and their share on a board of this box."""
_GLANCE = 12


def corrected_board(data: Path) -> Examples:
    """Its cells by their symbol. A damaged one is forgotten."""
    try:
        return examples.decode(Corrections(data, BOARD).load(OWN_BOX), SIZE, SIZE)
    except DataError:
        return {}


def recognise(patches: Image, board: Examples) -> Grouping | None:
    """None if these are another box's cells."""
    # A glance at a few cells spares most other boxes the long look.
    firsts = Looks.of([cell for some in board.values() for cell in some[:2]], QUARTERS)
    if np.median(Looks.of(patches[:_GLANCE]).to(firsts).max(1)) < _KNOWN:
        return None
    known = Looks.of([cell for some in board.values() for cell in some], QUARTERS)
    by_turn = np.einsum("ik,jtk->tij", Looks.of(patches).shapes[:, 0], known.shapes)
    # An upright board tells a 6 from a 9, but may lie another way round today.
    upright = by_turn[by_turn.max(2).mean(1).argmax()]
    likeness = upright if lie_upright(turn_by_turn(known)) else by_turn.max(0)
    parts = np.split(likeness, np.cumsum([len(some) for some in board.values()])[:-1], 1)
    # The best two count, so that one slip of the finger misleads nothing.
    scores = np.column_stack([np.sort(part)[:, -2:].mean(1) for part in parts])
    rival, own = 1 - np.sort(scores)[:, -2:].T + NOISE
    unknown = scores.max(1) < _KNOWN
    if 1 - unknown.mean() < _MOSTLY_KNOWN:
        return None
    return Grouping(in_order(scores.argmax(1)), unknown | (rival < own * CLEAR_CELL), False)
