"""A bot searches as a child does: one first symbol after another, and it overlooks things."""

import random
from dataclasses import dataclass
from typing import NamedTuple

from coach.base import Strength
from games.codeknacker.runs import Run
from games.codeknacker.state import KnackerState


@dataclass(frozen=True)
class Pace:
    reading: float
    """Seconds to take in the card."""
    looking: float
    """Seconds, on average, to look all round one cell that shows the first symbol."""
    noticing: float
    """The chance of seeing a run that starts there."""


PACES = {
    Strength.EASY: Pace(8, 5.5, 0.6),
    Strength.MEDIUM: Pace(5, 3.2, 0.8),
    Strength.STRONG: Pace(3, 1.6, 0.95),
}
_ROUNDS = 3


class Find(NamedTuple):
    seconds: float
    run: Run


def finds(state: KnackerState, strength: Strength, luck: random.Random) -> list[Find]:
    """What it would notice in this search and when, given sand enough. The earliest first."""
    runs = state.runs()
    if not (runs and state.board and state.search and state.search.code):
        return []
    pace, first = PACES[strength], state.search.code[0]
    longest_from = {run[0]: run for run in reversed(runs)}
    starts = [
        (row, column)
        for row, symbols in enumerate(state.board)
        for column, symbol in enumerate(symbols)
        if symbol == first
    ]
    luck.shuffle(starts)
    found, seconds = [], pace.reading
    for cell in starts * _ROUNDS:
        seconds += pace.looking * luck.uniform(0.5, 1.5)
        if luck.random() < pace.noticing and cell in longest_from:
            found.append(Find(seconds, longest_from.pop(cell)))
    return found
