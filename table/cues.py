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
    """Shown in a banner for a moment, and spoken. Those of a move also go into the recap."""
    interim: bool = False
    """Dropped if a later move of the same step has a cue of its own."""
    routine: bool = False
    """People have seen it happen, so it needs no banner."""
    public: bool = False
    """It is heard even while the screen is private. The host sets this for a move's cues."""


class Cues(list[Cue]):
    """Those that wait for the main loop to play them."""

    def add(self, sound: Sound | None = None, words: Text | None = None, **flags: bool) -> None:
        self.append(Cue(sound, words, **flags))


@dataclass(frozen=True)
class Lights:
    seats: frozenset[int] = frozenset()
    """Seats five to eight blink on the buttons of seats one to four."""
    sand: float | None = None
    """The share of the hourglass that has yet to fall. None leaves it dark."""

    @classmethod
    def of(cls, *seats: int) -> "Lights":
        return cls(frozenset(seats))
