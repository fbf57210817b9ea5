"""The interface that every game's rules share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Generic, Protocol, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

from games.errors import Refused as Refused

LONGEST_NAME = 100


def _as_word(value: object) -> object:
    if isinstance(value, int) and not isinstance(value, bool):
        return str(value)
    return value.strip().lower() if isinstance(value, str) else value


Typed = BeforeValidator(_as_word)
"""Takes a word as people type it: in any letter case, padded, or a number without quotes."""

Count = Annotated[int, Field(strict=True, ge=0)]
Name = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_NAME, pattern=r"\S")]


class Line(BaseModel):
    """A line of a record, or a part of one."""

    # Building a validator takes a millisecond, and most runs need those of one game only.
    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)


class Setup(Line):
    """The first line of a record. Each game adds its own keys."""

    game: Annotated[str, Typed]
    players: tuple[Name, ...]


class Move(Line):
    """Anything that happens, by choice or by chance. A move out of turn names its player."""

    do: str
    private: tuple[Count, ...] | None = None
    """The seats that may know this line; None if everybody does, and empty if nobody does."""


class State(Protocol):
    @property
    def turn(self) -> int: ...

    @property
    def over(self) -> bool: ...

    @property
    def winners(self) -> tuple[int, ...]: ...


SetupT = TypeVar("SetupT", bound=Setup)
StateT = TypeVar("StateT", bound=State)


class Rules(ABC, Generic[SetupT, StateT]):
    """One game. `apply` must work whichever private lines are left out.

    That is how secrets are kept: a seat's view is the replay of the lines that it may know,
    so it cannot hold anything else.
    """

    name: ClassVar[str]
    title: ClassVar[str]
    seats: ClassVar[range]
    move_types: ClassVar[tuple[type[Move], ...]]
    setup_type: type[SetupT]
    die_sides: ClassVar[tuple[str, ...]] = ()
    """What each of a die's six sides shows, in a game with dice."""

    @abstractmethod
    def start(self, setup: SetupT) -> StateT:
        """The state before any move. Raises RuleError."""

    @abstractmethod
    def apply(self, state: StateT, move: Move) -> StateT:
        """The state after `move`, in a game that is not over. Raises RuleError."""

    @abstractmethod
    def legal_moves(self, state: StateT) -> Iterator[Move]:
        """What anyone, or chance, may do next. Of a vast choice, a fair sample."""

    @abstractmethod
    def summary(self, state: StateT) -> Mapping[str, object]:
        """The game's own keys of the state that `referee` reports."""

    def setup_seen_by(self, setup: SetupT, seat: int | None) -> SetupT:
        """The set-up as `seat` knows it. None stands for an onlooker."""
        return setup

    def move_seen_by(self, before: StateT, move: Move, seat: int | None) -> Move | None:
        """The move as `seat` knows it, or None if it learns nothing."""
        return move if move.private is None or seat in move.private else None

    def shows_secret(self, before: StateT, move: Move) -> bool:
        """Whether the move tells somebody a secret, so that it cannot be taken back."""
        return False

    def faces_rolled(self, move: Move) -> tuple[str, ...]:
        """The dice that the move shows, if it is a roll."""
        return ()
