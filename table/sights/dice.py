"""Questions and answers about the dice tray."""

from dataclasses import dataclass, field
from enum import Enum, auto

from table.sights import Evidence, Sight, Watch


@dataclass(frozen=True)
class Tray:
    """What set-up learned. Lengths are shares of the frame's width.

    Seen from another side it is still the same tray, so that the dice in it are no new throw.
    """

    outline: tuple[tuple[float, float], ...]
    die_size: float
    lean: tuple[float, float] = field(default=(0, 0), compare=False)
    """How a flat die leans in the middle of the frame: zero under a camera that looks down."""
    spread: float = field(default=1.3, compare=False)
    """How much further it leans per frame width from the middle. This follows from the lens."""


@dataclass(frozen=True)
class Die:
    face: str
    x: float
    y: float
    size: float
    confidence: float
    sure: bool
    likeliest: tuple[str, ...] = ()
    """Every face of the set, the most probable first."""
    steady: bool = True
    """Whether it lies flat, whole and uncovered."""


@dataclass(frozen=True)
class WatchDice(Watch):
    count: int | None
    """How many dice the rules expect. None takes any number, and 0 expects no throw."""
    counted: int
    """Changes whenever the table has taken or dismissed the dice that were last reported."""
    dice_set: str = "pips"
    tray: Tray | None = None


class InTray(Enum):
    EMPTY = auto()
    MOVING = auto()
    HAND = auto()
    DARK = auto()
    LYING = auto()
    """Dice of an earlier throw, perhaps nudged or fewer."""
    THROWN = auto()
    PERHAPS_THROWN = auto()
    """New dice beside old ones, or a lone die that may only have been tipped over."""


@dataclass(frozen=True)
class DiceSeen(Sight):
    status: InTray
    dice: tuple[Die, ...] = ()
    evidence: Evidence | None = None


@dataclass(frozen=True)
class WatchForTray(Watch):
    """Set-up: find the tray from dice thrown into it, and lock exposure and focus."""

    attempt: int = 0


@dataclass(frozen=True)
class TrayFound(Sight):
    tray: Tray | None
    dice: tuple[Die, ...]
    walls_found: bool
    preview: bytes
    """A small PNG of the frame, with what was found drawn on it."""
