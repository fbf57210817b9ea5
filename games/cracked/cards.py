"""The 110 cards by their names in a record, and the codes."""

from collections import Counter
from collections.abc import Iterable

from games.text import Text, _

Card = str
COLOURS = ("red", "blue", "yellow", "purple")
JOKER, PLUS2, SWAP, REVERSE = "joker", "plus2", "swap", "reverse"
SKIP, GIFT, RESET = "skip", "gift", "reset"
NUMBERS = tuple(f"{colour}-{digit}" for colour in COLOURS for digit in range(10))
ACTIONS = (PLUS2, SWAP, REVERSE, SKIP, GIFT, RESET)
"""Those that can be played."""
SPECIALS = (*ACTIONS, JOKER)
COPIES = {
    **dict.fromkeys(NUMBERS, 2),
    PLUS2: 4,
    SWAP: 6,
    REVERSE: 5,
    SKIP: 6,
    GIFT: 4,
    RESET: 1,
    JOKER: 4,
}
CODE_LENGTH = 4
STAND_IN_CODES = ("0158", "1269", "0237", "1348", "2459", "0356", "1467", "2578", "3689", "0479")
"""Each digit is in four codes, and no two codes share more than two digits."""

_PLACES = {card: place for place, card in enumerate(COPIES)}
_DIGITS = {card: int(card[-1]) for card in NUMBERS}


def is_number(card: Card | None) -> bool:
    return card in _DIGITS


def digit_of(card: Card) -> int:
    return _DIGITS[card]


def colour_of(card: Card) -> str:
    return card[:-2]


def whole_deck(with_reset: bool = True) -> Counter[Card]:
    return Counter({card: n for card, n in COPIES.items() if with_reset or card != RESET})


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """As a hand is held: by digit, with the other cards last."""
    return tuple(sorted(cards, key=lambda card: (_DIGITS.get(card, 10), _PLACES[card])))


def fits(cards: tuple[Card, ...], top: Card | None) -> bool:
    """Whether one or two number cards may be laid on `top`. Any one card starts an empty pile."""
    if top is None:
        return len(cards) == 1
    if len(cards) == 2:
        return _DIGITS[cards[0]] + _DIGITS[cards[1]] == _DIGITS[top]
    return _DIGITS[cards[0]] == _DIGITS[top] or colour_of(cards[0]) == colour_of(top)


def is_code(code: str) -> bool:
    return len(code) == CODE_LENGTH and code.isascii() and code.isdigit()


def cracks(cards: tuple[Card, ...], code: str) -> bool:
    """Whether these are exactly the code's four digits, with jokers for any of them."""
    if len(cards) != CODE_LENGTH or not all(is_number(card) or card == JOKER for card in cards):
        return False
    return not Counter(card[-1] for card in cards if card != JOKER) - Counter(code)


def colour_name(colour: str) -> Text:
    return {"red": _("red"), "blue": _("blue"), "yellow": _("yellow"), "purple": _("purple")}[
        colour
    ]


def name_of(card: Card) -> Text:
    if is_number(card):
        return _("{colour} {digit}", colour=colour_name(colour_of(card)), digit=digit_of(card))
    return {
        PLUS2: _("+2"),
        SWAP: _("Swap"),
        REVERSE: _("Reverse"),
        SKIP: _("Skip turn"),
        GIFT: _("Gift"),
        RESET: _("Reset"),
        JOKER: _("Joker"),
    }[card]


def what_fits(top: Card | None) -> Text:
    if top is None:
        return _("Any one number card starts the pile again.")
    return _(
        "A {card} takes a {colour} card, any {digit}, or two cards that add up to {digit}.",
        card=name_of(top),
        colour=colour_name(colour_of(top)),
        digit=digit_of(top),
    )


def effect_of(card: Card) -> Text:
    return {
        PLUS2: _("The next player draws two cards, or passes them on with another +2."),
        SWAP: _("Take the top card of either discard pile, then lay the Swap."),
        REVERSE: _("Play goes round the other way."),
        SKIP: _("The next player misses a turn."),
        GIFT: _("The others each offer a card. You may take one, and its owner draws another."),
        RESET: _("A player of your choice must change their code for a new one."),
        JOKER: _("A joker is never played. It stands for any digit of your code."),
    }[card]
