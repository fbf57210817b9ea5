"""What the table asks the camera to watch for, and what it is told. Plain data only."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

DICE, TILES, CARDS, PEGS, SAFES, BOARD = "dice", "tiles", "cards", "pegs", "safes", "board"
"""The kinds of thing that the camera reads. The first four can be taught."""


class Ring(NamedTuple):
    """Round a piece, in shares of the frame's width."""

    x: float
    y: float
    radius: float


Ringed = Callable[[Ring], bytes]
"""Makes a PNG of the frame that was read, with that ring drawn in."""


@dataclass(frozen=True)
class Watch:
    """A question for the camera. A subclass per kind of piece says what the rules expect."""


@dataclass(frozen=True)
class Sight:
    """An answer. A subclass per kind of piece says what was seen."""


@dataclass(frozen=True, eq=False)
class Evidence:
    """What a reading was made from. It stays in memory unless somebody corrects or reports it."""

    kind: str
    set_name: str
    picture: Callable[[], bytes]
    """Makes a PNG of the place that was read."""
    read: tuple[str, ...]
    """The label of each piece."""
    labels: tuple[str, ...]
    """All that a piece of this set can show."""
    example: Callable[[int], bytes | None] = lambda _piece: None
    """Makes a PNG of one piece alone, as a taught set keeps it."""
    facts: Mapping[str, object] = field(default_factory=dict)
    """Whatever else a report needs in order to be read again."""
