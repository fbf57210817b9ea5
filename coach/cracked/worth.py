"""What each move is worth to a hand, roughly in turns saved, and why.

The weights were tuned on two-player games against the benchmark's simple bot.
"""

from typing import NamedTuple

from coach.cracked.needs import Needs
from coach.cracked.tells import Tells, share_fitting
from games.cracked import cards
from games.cracked.cards import CODE_LENGTH, JOKER, Card, is_number, name_of
from games.cracked.moves import NUMBER_PILE, Action, Ask, Draw, Offer, Play, Show
from games.cracked.state import CrackedState, Phase
from games.rules import Move
from games.text import Text, _

_WIN = 100
_DIGIT = 10.0
"""The draws that a missing digit takes, and the turns to shed what they bring."""
_HELD = -0.5
"""Laying a card that will do more later. Less than a searching draw, so that it is held."""
_LAST_SPARE = CODE_LENGTH + 1
"""The size of a hand that may win with its next card."""
_PLENTY = 3
_CLEAR_BLOCK = 0.15


class Worth(NamedTuple):
    turns: float
    why: Text


class Rival(NamedTuple):
    """The next player."""

    size: int
    stuck: bool
    spare: dict[Card, float]

    @staticmethod
    def of(state: CrackedState, tells: Tells) -> "Rival":
        return Rival(state.sizes[state.seat_after()], tells.stuck, tells.spare_cards(state))


def worth(state: CrackedState, needs: Needs, rival: Rival, move: Move) -> Worth:
    match move:
        case Show():
            return Worth(_WIN, _("Your four cards are your code. Show them!"))
        case Play(cards=laid):
            return _shedding(state, needs, rival, laid)
        case Offer(card=card):
            return _offering(state, needs, card)
        case Draw():
            return _drawing(state, needs, rival)
        case Action(card=cards.SWAP, source=pile):
            return _swapping(needs, state.top if pile == NUMBER_PILE else state.top_action)
        case Ask() | Action(card=cards.GIFT):
            return _gift(state, needs, move.source if isinstance(move, Action) else None)
        case Action():
            return _attack(state, needs, move)
    return Worth(-1, _("Keep the card: laying it would not help you."))


def _shedding(state: CrackedState, needs: Needs, rival: Rival, laid: tuple[Card, ...]) -> Worth:
    left, top, single = needs.without(laid), laid[-1], len(laid) == 1
    if single:
        # A searcher loses little by drawing instead, above all while the rival is stuck.
        turns = 0.5 + 0.5 * (rival.size <= CODE_LENGTH) - 0.375 * rival.stuck
        turns -= 0.25 * (len(needs.spare_numbers()) >= _PLENTY)
        why = _("Lay {card}: your code does not need it.", card=name_of(top))
    else:
        one, other = map(name_of, laid)
        turns = 1.5
        why = _("Lay {one} and {other}: two spare cards in one turn.", one=one, other=other)
    if left.missing > needs.missing:
        return Worth(turns - _DIGIT * (left.missing - needs.missing), why)
    if not left.missing and len(left.held) == CODE_LENGTH:
        return Worth(_WIN / 2, why)
    blocked = share_fitting(rival.spare, state.top) - share_fitting(rival.spare, top)
    turns += blocked * (5.2 if rival.size in (_LAST_SPARE, _LAST_SPARE + 1) else 3.4)
    if needs.missing:
        # Spare cards that will be easy to shed later need not hold up the search now.
        turns -= 0.75 * left.chance_to_shed()
    if left.can_shed_on(top):
        turns += 0.5 if needs.missing else 2.5
        if single:
            why = _("Lay {card}: you can spare it, and more of yours fit on it.", card=name_of(top))
    elif single and blocked > _CLEAR_BLOCK:
        why = _("Lay {card}: you can spare it, and it is hard to follow.", card=name_of(top))
    return Worth(turns, why)


def _offering(state: CrackedState, needs: Needs, card: Card) -> Worth:
    """An action card helps no code, and a digit that is often laid is seldom sought."""
    if is_number(card):
        seen = sum(n for other, n in state.discards().items() if other[-1] == card[-1])
        useless = 0.1 * seen
    else:
        useless = -_DIGIT if card == JOKER else 1
    lost = _DIGIT * needs.lost_with((card,))
    return Worth(useless - lost, _("Offer {card}: you can spare it best.", card=name_of(card)))


def _drawing(state: CrackedState, needs: Needs, rival: Rival) -> Worth:
    if state.penalty:
        return Worth(-state.penalty, _("Draw the cards: you have no +2 to answer with."))
    if not needs.missing:
        return Worth(-1.9, _("Draw: no spare card fits, and you must hold on to your code."))
    turns, digits = 0.325 if needs.missing > 1 else -0.175, sorted(needs.lacking)
    if rival.stuck and not share_fitting(rival.spare, state.top):
        why = _("Draw: you still need {digits}, and the next player seems stuck.", digits=digits)
        return Worth(turns, why)
    return Worth(turns, _("Draw: you are still looking for {digits}.", digits=digits))


def _swapping(needs: Needs, taken: Card | None) -> Worth:
    name = name_of(taken or cards.SWAP)
    if needs.wants(taken):
        return Worth(_DIGIT, _("Swap for {card}: your code needs it.", card=name))
    if taken == cards.RESET:
        return Worth(0.7, _("Swap for the Reset: it can undo a rival's whole search."))
    # All are worth less than a searching draw: a Swap waits for a missing digit to show.
    plus2 = -0.375 if needs.missing else 0
    gains = {cards.PLUS2: plus2, cards.GIFT: -0.5, cards.SKIP: -0.75, cards.REVERSE: -1}
    why = _("Swap for {card}: that is easier to shed.", card=name)
    return Worth(gains.get(taken or "", -2.25), why)


def _gift(state: CrackedState, needs: Needs, giver: int | str | None) -> Worth:
    offers = dict(state.offers)
    laying = 0 if state.phase is Phase.GIFT else 0.5
    if giver is None:
        if offers:
            return Worth(_or_win(needs, 0), _("Take none: no offer helps your code."))
        why = _("Lay the Gift. Take a card only if you need it.")
        return Worth(_or_win(needs, laying), why)
    assert isinstance(giver, int)
    if needs.wants(offers.get(giver)):
        return Worth(_DIGIT, _("Take {card}: your code needs it.", card=name_of(offers[giver])))
    if state.sizes[giver] < CODE_LENGTH:
        why = _("Take a Gift from a hand of three or fewer: it has none to spare.")
        return Worth(laying + 0.25, why)
    return Worth(laying - 1.25, _("Lay the Gift. Take a card only if you need it."))


def _attack(state: CrackedState, needs: Needs, move: Action) -> Worth:
    turns, name = _HELD if needs.missing else 0.25, name_of(move.card)
    why = _("Lay {card}: a winning hand has no action card.", card=name)
    if move.card == cards.PLUS2:
        # Drawing helps a player who is still searching, so a +2 waits for one who is about to win.
        why = _("Lay the +2: you shed a card, and the next player draws.")
        if state.penalty:
            turns = 1.25
        elif state.sizes[state.seat_after()] == _LAST_SPARE:
            turns, why = turns + 2, _("Lay the +2 now: with five cards, the next player may win.")
    elif move.target is not None:
        size = state.sizes[move.target]
        turns = _HELD if needs.missing else 0
        turns += 2.25 if size == _LAST_SPARE else 1.5 if size < _LAST_SPARE else -size / 1000
        why = _("Lay the Reset against the player who is closest to winning.")
    elif len(state.hands) == 2 and (move.card == cards.SKIP or state.reverse_skips):
        turns = _HELD if needs.missing else 1.75
        why = _("Lay {card}: you shed it and play again.", card=name)
    return Worth(_or_win(needs, turns), why)


def _or_win(needs: Needs, turns: float) -> float:
    """For shedding one spare card, which may be the last."""
    return _WIN / 2 if not needs.missing and len(needs.held) == _LAST_SPARE else turns
