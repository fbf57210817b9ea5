"""Lines that tell the device something, and are nobody's turn: secrets, and catching up."""

from collections import Counter
from dataclasses import replace

from games.cracked.cards import ACTIONS, PLUS2, Card, in_order, is_number, whole_deck
from games.cracked.checks import check_in_the_deck, check_seat
from games.cracked.moves import CatchUp, Drew, Hand, NewCode, Secret
from games.cracked.state import CrackedState, Holding, Phase, Pile
from games.errors import RuleError
from games.text import _, ngettext


def learn(state: CrackedState, move: Secret) -> CrackedState:
    check_seat(state, move.player)
    if move.private != (move.player,):
        raise RuleError(_('A hand is secret: this line needs "private": [{n}].', n=move.player))
    hand = state.hands[move.player]
    if isinstance(move, NewCode):
        return state.with_hand(move.player, replace(hand, code=move.code))
    assert isinstance(move, Hand | Drew)
    if isinstance(move, Hand):
        hand = Holding(hand.size, (), move.code)
        state = state.with_hand(move.player, hand)
    if len(move.cards) > hand.unknown:
        raise RuleError(ngettext("This hand has {n} card.", "This hand has {n} cards.", hand.size))
    held = Counter(card for each in state.hands for card in each.cards)
    check_in_the_deck(state, move.cards, state.discards() + held)
    hand = replace(hand, cards=in_order(hand.cards + move.cards))
    if state.phase is Phase.DRAWN and move.player == state.turn and not state.drew_nothing:
        state = replace(state, drawn=move.cards[-1] if move.cards else None)
    return state.with_hand(move.player, hand)


def catch_up(state: CrackedState, move: CatchUp) -> CrackedState:
    """Only the top cards stay known. Cards that left the hands are taken to lie beneath."""
    _check_catch_up(state, move)
    room = whole_deck(state.with_reset).total() - sum(move.hands)
    shed = sum(max(old - new, 0) for old, new in zip(state.sizes, move.hands, strict=True))
    action_count = min(max(len(state.actions), 1), room - 1) if move.action else 0
    number_count = len(state.numbers) + shed + len(state.actions) - action_count
    number_count = min(max(number_count, 1), room - action_count)
    return replace(
        state.after_turn(),
        hands=tuple(
            Holding(size, (), hand.code) for size, hand in zip(move.hands, state.hands, strict=True)
        ),
        numbers=_pile(move.top, number_count),
        actions=_pile(move.action, action_count),
        stock=room - number_count - action_count,
        turn=move.turn,
        direction=move.direction,
        penalty=move.penalty,
    )


def _pile(top: Card | None, count: int) -> Pile:
    return (*[None] * (count - 1), top) if count else ()


def _check_catch_up(state: CrackedState, move: CatchUp) -> None:
    check_seat(state, move.turn)
    if not is_number(move.top) or move.action not in (*ACTIONS, None):
        raise RuleError(_("One pile shows a number card, and the other an action card or none."))
    check_in_the_deck(state, (move.action,) if move.action else (), Counter())
    most = whole_deck(state.with_reset).total() - 1 - bool(move.action)
    if len(move.hands) != len(state.hands) or sum(move.hands) > most:
        raise RuleError(_("Every player has a hand size, and together at most {n} cards.", n=most))
    if move.penalty not in (0, 2, 4, 6, 8) or (move.penalty and move.action != PLUS2):
        raise RuleError(_("A penalty is 2, 4, 6 or 8 cards, and needs a +2 on top of its pile."))
