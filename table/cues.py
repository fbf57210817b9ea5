"""What the table asks of the LEDs, the buzzer and the screen's banner."""

from dataclasses import dataclass
from enum import Enum, auto

from games.text import Text


class Sound(Enum):
    TICK = auto()
    READ = auto()
    QUESTION = auto()
    REFUSED = auto()
    SUCCESS = auto()
    FAILURE = auto()
    ALARM = auto()
    WIN = auto()


@dataclass(frozen=True)
class Cue:
    sound: Sound | None = None
    words: Text | None = None
    """Shown in a banner for a moment."""
    interim: bool = False
    """Dropped if a later move of the same step has a cue of its own."""


@dataclass(frozen=True)
class Lights:
    seats: frozenset[int] = frozenset()
    """Seats five to eight blink on the buttons of seats one to four."""
    sand: float | None = None
    """The share of the hourglass that has yet to fall. None leaves it dark."""

    @classmethod
    def of(cls, *seats: int) -> "Lights":
        return cls(frozenset(seats))
