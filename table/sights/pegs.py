"""Questions and answers about the row on the guess strip."""

from dataclasses import dataclass, field
from enum import Enum, auto

from table.sights import Evidence, Sight, Watch

PRINTED = "tiles"
"""The set that needs no teaching."""
GAP = "gap"
"""The label of an empty place."""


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
    evidence: Evidence | None = field(default=None, compare=False, repr=False)
