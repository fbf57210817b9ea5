"""What each move is worth to a hand, roughly in turns saved, and why."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

from games.cracked import cards
from games.cracked.cards import JOKER, Card, is_number, name_of
from games.cracked.moves import NUMBER_PILE, Action, Ask, Draw, Offer, Play, Show
from games.cracked.state import CrackedState
from games.rules import Move
from games.text import Text, _

_DIGIT = 6.0
"""The draws that a missing digit takes, and the turns to shed what they bring."""
_SEARCH = 0.5
"""A draw while digits are missing."""
_KEPT = 0.3
"""Laying a card that will do more later. Less than a draw, so that it is held."""
_NEARLY_DONE = 5


class Worth(NamedTuple):
    turns: float
    why: Text


class Needs:
    """A hand, measured against its code."""

    def __init__(self, held: tuple[Card, ...], code: str) -> None:
        self.held, self.code = held, code
        self.lacking = Counter(code) - Counter(card[-1] for card in held if is_number(card))
        self.missing = max(self.lacking.total() - held.count(JOKER), 0)

    def without(self, laid: tuple[Card, ...]) -> "Needs":
        return Needs(tuple((Counter(self.held) - Counter(laid)).elements()), self.code)

    def lost_with(self, laid: tuple[Card, ...]) -> int:
        """How many more digits would be missing."""
        return self.without(laid).missing - self.missing

    def chance_to_shed(self) -> float:
        """That a spare card or pair fits a top card picked at random."""
        spare = [card for card in self.held if is_number(card) and not self.lost_with((card,))]
        digits = [cards.digit_of(card) for card in spare]
        fitting = {*digits, *map(sum, combinations(digits, 2))} & set(range(10))
        colours = {cards.colour_of(card) for card in spare}
        return 1 - (1 - len(colours) / len(cards.COLOURS)) * (1 - len(fitting) / 10) * bool(spare)

    def wants(self, card: Card | None) -> bool:
        return bool(
            self.missing
            and card
            and (card == JOKER or (is_number(card) and card[-1] in self.lacking))
        )


def worth(state: CrackedState, needs: Needs, move: Move) -> Worth:
    match move:
        case Show():
            return Worth(100, _("Your four cards are your code. Show them!"))
        case Play(cards=laid):
            return _shedding(needs, laid)
        case Offer(card=card):
            spare = 0.3 if card == cards.SWAP else -0.5 * (card == cards.PLUS2)
            lost = _DIGIT * (needs.lost_with((card,)) + (card == JOKER))
            return Worth(
                spare - lost, _("Offer {card}: you can spare it best.", card=name_of(card))
            )
        case Draw():
            return _drawing(state, needs)
        case Action(card=cards.SWAP, source=pile):
            return _swapping(needs, state.top if pile == NUMBER_PILE else state.top_action)
        case Ask() | Action(card=cards.GIFT):
            return _gift(state, needs, move.source if isinstance(move, Action) else None)
        case Action():
            return _attack(state, needs, move)
    return Worth(0, _("Keep the card: laying it would not help your code."))


def _shedding(needs: Needs, laid: tuple[Card, ...]) -> Worth:
    left = needs.without(laid)
    turns = len(laid) - _DIGIT * (left.missing - needs.missing) + 0.3 * left.chance_to_shed()
    if len(laid) == 1:
        return Worth(turns, _("Lay {card}: your code does not need it.", card=name_of(laid[0])))
    one, other = map(name_of, laid)
    return Worth(
        turns, _("Lay {one} and {other}: two spare cards in one turn.", one=one, other=other)
    )


def _drawing(state: CrackedState, needs: Needs) -> Worth:
    if state.penalty:
        return Worth(-state.penalty, _("Draw the cards: you have no +2 to answer with."))
    if needs.missing:
        digits = sorted(needs.lacking)
        return Worth(_SEARCH, _("Draw: you are still looking for {digits}.", digits=digits))
    return Worth(-0.6, _("Draw: no spare card fits, and you must hold on to your code."))


def _swapping(needs: Needs, taken: Card | None) -> Worth:
    name = name_of(taken or cards.SWAP)
    if needs.wants(taken):
        return Worth(_DIGIT, _("Swap for {card}: your code needs it.", card=name))
    if taken == cards.RESET:
        return Worth(3, _("Swap for the Reset: it can undo a rival's whole search."))
    gain = {cards.PLUS2: 0.9, cards.SKIP: 0.9, cards.SWAP: -0.3}.get(taken or "", 0.1)
    # While a digit is missing, a Swap is worth holding for when it shows.
    held_for_later = 1.5 * bool(needs.missing)
    return Worth(gain - held_for_later, _("Swap for {card}: that is easier to shed.", card=name))


def _gift(state: CrackedState, needs: Needs, giver: int | str | None) -> Worth:
    offers = dict(state.offers)
    if isinstance(giver, int) and needs.wants(offers.get(giver)):
        return Worth(_DIGIT, _("Take {card}: your code needs it.", card=name_of(offers[giver])))
    rivals = [giver] if isinstance(giver, int) else [] if offers else state.givers
    if any(state.sizes[seat] < cards.CODE_LENGTH for seat in rivals):
        turns = (3 if needs.missing else 1.1) + 0.1 * (giver is not None)
        return Worth(turns, _("Take a Gift from a hand of three or fewer: it has none to spare."))
    if offers:
        return Worth(float(giver is None), _("Take none: no offer helps your code."))
    turns = 0 if giver is not None else _KEPT if needs.missing else 0.9
    return Worth(turns, _("Lay the Gift. Take a card only if you need it."))


def _attack(state: CrackedState, needs: Needs, move: Action) -> Worth:
    if move.card == cards.PLUS2:
        # Drawing helps a player who is still searching, so a +2 waits for one who is nearly done.
        pressing = state.penalty or state.sizes[state.seat_after()] <= _NEARLY_DONE
        why = _("Lay the +2: you shed a card, and the next player draws.")
        return Worth(2.5 if pressing else 0.9, why)
    if move.target is not None:
        size = state.sizes[move.target]
        turns = 3 if size <= _NEARLY_DONE else _KEPT if needs.missing else 0.8
        why = _("Lay the Reset against the player with the fewest cards.")
        return Worth(turns - size / 100, why)
    again = len(state.hands) == 2 and (move.card == cards.SKIP or state.reverse_skips)
    if again:
        return Worth(2.4, _("Lay {card}: you shed it and play again.", card=name_of(move.card)))
    return Worth(0.85, _("Lay {card}: a winning hand has no action card.", card=name_of(move.card)))
