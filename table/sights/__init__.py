"""What the table asks the camera to watch for, and what it is told. Plain data only."""

from dataclasses import dataclass

from games.text import Text


@dataclass(frozen=True)
class Watch:
    """A question for the camera. A subclass per kind of piece says what the rules expect."""


@dataclass(frozen=True)
class Sight:
    """An answer. A subclass per kind of piece says what was seen."""


@dataclass(frozen=True)
class Learned(Sight):
    """The answer to being shown a piece of the owner's own."""

    problem: Text | None = None
