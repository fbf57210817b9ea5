"""Questions and answers about the row on the guess strip."""

from dataclasses import dataclass
from enum import Enum, auto

from table.sights import Sight, Watch

PRINTED = "tiles"
"""The set that needs no teaching."""
SHELF = "pegs"
"""The kind of piece under which taught sets are kept."""


@dataclass(frozen=True)
class Peg:
    colour: str | None
    """None for a gap."""
    sure: bool


@dataclass(frozen=True)
class WatchPegs(Watch):
    peg_set: str
    asked: int
    """Changes whenever the table wants a fresh answer."""


class OnStrip(Enum):
    MISSING = auto()
    MOVING = auto()
    COVERED = auto()
    ROW = auto()


@dataclass(frozen=True)
class PegsSeen(Sight):
    status: OnStrip
    pegs: tuple[Peg, ...] = ()
    """One for each place of the strip, whatever the level."""


@dataclass(frozen=True)
class WatchPegLesson(Watch):
    """Teaching: the strip holds pieces of one colour. After the last the set is saved."""

    peg_set: str
    colours: tuple[str, ...]
    showing: int
    attempt: int
