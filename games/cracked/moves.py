"""The lines of a Cracked record."""

from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SerializerFunctionWrapHandler,
    StrictBool,
    model_serializer,
)

from games.cracked.cards import COPIES, GIFT, is_code
from games.rules import Count, Line, Move, Setup, Typed

NUMBER_PILE, ACTION_PILE = "numbers", "actions"


def _card(name: str) -> str:
    if name not in COPIES:
        raise ValueError(
            "a card is red, blue, yellow or purple with a digit, as in red-4, "
            "or joker, plus2, swap, reverse, skip, gift or reset"
        )
    return name


def _code(digits: str) -> str:
    if not is_code(digits):
        raise ValueError('a code is four digits in quotes, as in "1368"')
    return digits


def _source(value: object) -> object:
    value = value.strip().lower() if isinstance(value, str) else value
    if value not in (NUMBER_PILE, ACTION_PILE, None) and (type(value) is not int or value < 0):
        raise ValueError('it is "numbers" or "actions" for a swap, and a seat or null for a gift')
    return value


CardName = Annotated[str, Typed, AfterValidator(_card)]
Code = Annotated[str, Typed, AfterValidator(_code)]
Source = Annotated[int | str | None, BeforeValidator(_source)]


class Options(Line):
    reset: StrictBool = True
    reverse_skips: StrictBool = False
    """With two players."""
    offers: StrictBool = False
    """Whether every Gift's offers are recorded, as they must be when the device deals."""


class CrackedSetup(Setup):
    game: Annotated[str, Typed] = "cracked"
    options: Options = Options()
    top: CardName | None
    """None if it has yet to be turned over."""


class Play(Move):
    do: Literal["play"] = "play"
    cards: tuple[CardName, ...]


class Draw(Move):
    do: Literal["draw"] = "draw"


class Pass(Move):
    do: Literal["pass"] = "pass"


class Missed(Move):
    """A number card was laid, and covered before it was seen."""

    do: Literal["missed"] = "missed"


class Action(Move):
    do: Literal["action"] = "action"
    card: CardName
    source: Source = Field(default=None, validation_alias="from", serialization_alias="from")
    target: Count | None = None

    @model_serializer(mode="wrap")
    def _with_declined_gift(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        fields: dict[str, Any] = serialize(self)
        return {**fields, "from": self.source} if self.card == GIFT else fields


class Reveal(Move):
    do: Literal["reveal"] = "reveal"
    card: CardName | None
    """None if the draw pile holds no number card."""


class Show(Move):
    do: Literal["show"] = "show"
    player: Count
    code: Code
    cards: tuple[CardName, ...]


class CatchUp(Move):
    """The table has run ahead, and this is where it stands."""

    do: Literal["catch-up"] = "catch-up"
    top: CardName
    turn: Count
    hands: tuple[Count, ...]
    action: CardName | None = None
    direction: Literal[1, -1] = 1
    penalty: Count = 0


class Ask(Move):
    """Opens a Gift whose offers are recorded. The Gift's own `action` line closes it."""

    do: Literal["ask"] = "ask"


class Offer(Move):
    do: Literal["offer"] = "offer"
    player: Count
    card: CardName


class Secret(Move):
    """A fact about one hand, which only its player may know."""

    player: Count


class Hand(Secret):
    """Replaces all that is known of a hand. Just after a draw, the last card is the drawn one."""

    do: Literal["hand"] = "hand"
    cards: tuple[CardName, ...] = ()
    code: Code | None = None


class Drew(Secret):
    do: Literal["drew"] = "drew"
    cards: tuple[CardName, ...]


class NewCode(Secret):
    do: Literal["code"] = "code"
    code: Code
