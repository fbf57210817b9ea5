"""The lines of a Codeknacker record."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StrictBool, StringConstraints

from games.rules import Count, Line, Move, Setup, Typed

GLASS = "glass"
FACES = ("1", "2", "3", GLASS)
DIE = ("1", "2", "3", GLASS, GLASS, GLASS)
CODE_LENGTH = 5
SAFE_CARDS = (3, 4, 5)
LONGEST_SIDE = 40

Cell = tuple[int, int]
"""A row and a column."""
Board = tuple[tuple[str, ...], ...]
Code = tuple[str, ...]


def _as_name(value: object) -> object:
    return str(value) if isinstance(value, int) and not isinstance(value, bool) else value


Symbol = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=100),
    BeforeValidator(_as_name),
]


class Options(Line):
    diagonals: StrictBool = True


class KnackerSetup(Setup):
    game: Annotated[str, Typed] = "codeknacker"
    board: tuple[tuple[Symbol, ...], ...] | None
    """None if the device has not seen the board."""
    lead: Count
    options: Options = Options()


class Roll(Move):
    do: Literal["roll"] = "roll"
    face: Annotated[str, Typed]


class Card(Move):
    do: Literal["card"] = "card"
    code: tuple[Symbol, ...] | None
    """None if the device has not read the card."""


class Claim(Move):
    do: Literal["claim"] = "claim"
    player: Count
    length: Annotated[int, Field(strict=True)]
    cell: tuple[Count, Count] | None = None
    right: StrictBool | None = None
    """The table's own verdict, which stands in place of the device's."""


class Timeout(Move):
    do: Literal["timeout"] = "timeout"
