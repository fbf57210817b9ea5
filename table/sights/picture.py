"""The camera's picture itself, for aiming it."""

from dataclasses import dataclass, field

from table.sights import Sight, Watch


@dataclass(frozen=True)
class WatchPicture(Watch):
    """Answered several times a second."""


@dataclass(frozen=True)
class Picture(Sight):
    size: tuple[int, int]
    pixels: bytes = field(repr=False)
    """Row by row, in R, G, B."""
    brightness: float
    """From 0 to 1."""
