"""Questions and answers about number tiles in the tray."""

from dataclasses import dataclass, field

from table.sights import Evidence, Sight, Watch
from table.sights.dice import Tray

ANY_TYPEFACE = "any"
"""The built-in set, which needs no teaching."""


@dataclass(frozen=True)
class TileRead:
    colour: str
    """Either "b" or "w"."""
    value: str
    """From "0" to "11", or "dash"."""
    x: float
    y: float
    size: float
    """The tile's longer side, in pixels."""
    confidence: float
    sure: bool


@dataclass(frozen=True)
class WatchTiles(Watch):
    attempt: int
    tile_set: str = ANY_TYPEFACE
    tray: Tray | None = None


@dataclass(frozen=True)
class TilesSeen(Sight):
    """What lies in the tray, each time that it has come to rest."""

    tiles: tuple[TileRead, ...]
    evidence: Evidence | None = field(default=None, compare=False, repr=False)
