"""The lines of a Da Vinci Code record."""

from typing import Annotated, Any, Final, Literal

from pydantic import (
    BeforeValidator,
    Field,
    SerializerFunctionWrapHandler,
    StrictBool,
    model_serializer,
    model_validator,
)

from games.rules import Count, Line, Move, Setup, Typed

Colour = Literal["b", "w"]
COLOURS: tuple[Colour, ...] = ("b", "w")
DASH: Final = "dash"
Value = int | Literal["dash"]
NUMBERS: tuple[Value, ...] = tuple(range(12))
VALUES: tuple[Value, ...] = (*NUMBERS, DASH)
_MOST_TILES = 2 * len(VALUES)
_BY_WORD: dict[str, Value] = {"-": DASH, **{str(value): value for value in VALUES}}


def as_value(given: object) -> Value:
    word = str(given).strip().lower()
    if word not in _BY_WORD:
        raise ValueError('a tile shows 0 to 11, or "dash"')
    return _BY_WORD[word]


TypedValue = Annotated[Value, BeforeValidator(as_value)]
TypedValues = Annotated[tuple[TypedValue, ...], Field(max_length=_MOST_TILES)]


class Options(Line):
    dashes: StrictBool = False
    tournament: StrictBool = False
    early_dashes: StrictBool = False
    """House rule: the dashes are mixed in before the deal."""
    forfeit: StrictBool = False
    """House rule: a miss with no drawn tile exposes a tile of one's own."""

    @model_serializer(mode="wrap")
    def _without_unused_house_rules(self, plain: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {key: on for key, on in plain(self).items() if on or key in ("dashes", "tournament")}


class VinciSetup(Setup):
    game: Annotated[str, Typed] = "da-vinci"
    options: Options = Options()


class Deal(Move):
    do: Literal["deal"] = "deal"
    rows: tuple[Annotated[str, Typed], ...]


class Draw(Move):
    do: Literal["draw"] = "draw"
    colour: Annotated[Colour, Typed]


class AtTile(Move):
    """A move about one tile of a row, counted from the low end."""

    player: Count
    tile: Count


class Guess(AtTile):
    """A miss that nobody entered has None for its player, its tile and its value."""

    do: Literal["guess"] = "guess"
    player: Count | None  # type: ignore[assignment]
    tile: Count | None  # type: ignore[assignment]
    value: TypedValue | None
    hit: StrictBool

    @property
    def call(self) -> tuple[int, int, Value] | None:
        """The player, the tile and the value, if they were entered."""
        if self.player is None or self.tile is None or self.value is None:
            return None
        return self.player, self.tile, self.value

    @model_validator(mode="after")
    def _whole_or_a_plain_miss(self) -> "Guess":
        if not self.call and (self.hit or {self.player, self.tile, self.value} != {None}):
            raise ValueError('only a miss may have "player", "tile" and "value" null, all three')
        return self


def plain_miss() -> Guess:
    return Guess(player=None, tile=None, value=None, hit=False)


class Place(Move):
    do: Literal["place"] = "place"
    at: Count
    value: TypedValue | None = None


class Stop(Move):
    do: Literal["stop"] = "stop"


class Show(Move):
    do: Literal["show"] = "show"
    values: TypedValues


class Expose(Move):
    """The forfeit of the house rule."""

    do: Literal["expose"] = "expose"
    tile: Count
    value: TypedValue


class Hand(Move):
    """The whole row of the one seat in `private`. With no values, it withdraws what was said."""

    do: Literal["hand"] = "hand"
    values: TypedValues
    drawn: TypedValue | None = None


class Amend(AtTile):
    """A correction: this face-up tile really shows `value`."""

    do: Literal["amend"] = "amend"
    value: TypedValue


class Unsay(AtTile):
    """A correction: the "no" to `value` on this tile was a mistake."""

    do: Literal["unsay"] = "unsay"
    value: TypedValue


class Shift(AtTile):
    """A correction: this tile belongs at the position `to`."""

    do: Literal["shift"] = "shift"
    to: Count


class RowEntry(Line):
    colour: Annotated[Colour, Typed]
    value: TypedValue | None
    """None while it is hidden."""


class CatchUp(Move):
    """Where the table stands as a turn begins. Past calls and typed-in hands are forgotten."""

    do: Literal["catch-up"] = "catch-up"
    rows: tuple[Annotated[tuple[RowEntry, ...], Field(max_length=_MOST_TILES)], ...]
    turn: Count
    scores: tuple[Count, ...] | None = None


class Score(Move):
    """A whole round of a tournament that the device has not followed."""

    do: Literal["score"] = "score"
    points: tuple[Count, ...]
