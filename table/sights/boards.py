"""Questions and answers about a board of symbols, its cards and its chips."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from games.text import Text
from table.sights import Ring, Ringed, Sight, Watch
from table.sights.dice import Tray

OWN_BOX = "any"
"""The set in which a board that is not ours is remembered."""
Cell = tuple[int, int]
"""A row and a column."""
Code = tuple[str, ...]
Board = tuple[Code, ...]
Pawns = Mapping[int | None, tuple[int, ...]]
"""By seat, and None for Burt: each square of the track on which that colour shows."""


@dataclass(frozen=True)
class Outline:
    """Where a board with no markers lies."""

    corners: tuple[tuple[float, float], ...]
    """Clockwise from the top left, in shares of the frame's width and height."""
    rows: int
    columns: int


@dataclass(frozen=True)
class Scan:
    """A board that has been read and checked. Our own needs nothing but its rows."""

    rows: Board
    outline: Outline | None = None
    pictures: tuple[tuple[str, bytes], ...] = ()
    """Each symbol's name, with a PNG of a cell that shows it."""


@dataclass(frozen=True)
class WatchView(Watch):
    """Asks for the camera's picture, so that corners can be tapped on it."""

    attempt: int


@dataclass(frozen=True)
class ViewSeen(Sight):
    picture: bytes


@dataclass(frozen=True)
class WatchBoard(Watch):
    attempt: int
    outline: Outline | None
    symbols: int | None = None
    """How many different ones there are, if the table has said."""


@dataclass(frozen=True)
class BoardSeen(Sight):
    rows: Board
    doubtful: tuple[Cell, ...]
    photo: bytes
    cells: tuple[bytes, ...]
    """PNGs of the whole grid, and of each cell row by row."""
    count_in_doubt: bool = False


@dataclass(frozen=True)
class BoardUnseen(Sight):
    remedy: Text


@dataclass(frozen=True)
class WatchCard(Watch):
    scan: Scan | None
    """Without one, a card is noticed but not read."""
    search: int
    previous: Code | None
    """The last search's card, which may still lie there."""
    begun: bool
    """The sand runs, so whatever card lies there is the one."""
    tray: Tray | None
    earlier: tuple[Code, ...] = ()
    """The cards before `previous`, which may lie beside it."""


@dataclass(frozen=True)
class CodeCardSeen(Sight):
    at: float
    """When it came into view."""
    symbols: tuple[str | None, ...] = ()
    """None for each symbol in doubt. Empty until the card has been read."""


@dataclass(frozen=True)
class WatchChips(Watch):
    scan: Scan
    attempt: int
    urgent: bool = True
    """A claim waits, so each cell is read as soon as a hand has left it."""


@dataclass(frozen=True)
class Chip:
    cell: Cell
    seat: int | None
    """If its colour tells."""
    colour: tuple[int, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class ChipsSeen(Sight):
    chips: tuple[Chip, ...]
    hidden: frozenset[Cell] = frozenset()
    """Cells under an arm, or not yet at rest."""
    pawns: Pawns | None = None
    """None unless the whole of our own board is clear."""
    squares: tuple[Ring, ...] = field(default=(), compare=False)
    ringed: Ringed = field(default=lambda _ring: b"", compare=False)
    touches: tuple[tuple[Cell, float], ...] = ()
    """Where a hand has lately held still, and its arm's direction in radians."""
