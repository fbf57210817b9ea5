"""Every move that a position allows. A hand that is not known may hold any unseen card."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations

from games.cracked.cards import (
    ACTIONS,
    GIFT,
    PLUS2,
    RESET,
    SWAP,
    Card,
    fits,
    in_order,
    is_number,
)
from games.cracked.moves import (
    ACTION_PILE,
    NUMBER_PILE,
    Action,
    Ask,
    Draw,
    Offer,
    Pass,
    Play,
    Reveal,
    Show,
)
from games.cracked.state import CrackedState, Phase
from games.rules import Move


def moves_in(state: CrackedState) -> Iterator[Move]:
    if state.phase is Phase.GIFT:
        yield from _gift_moves(state)
        return
    yield from wins(state)
    if state.phase is Phase.REVEAL:
        cards = [card for card in state.unseen() if is_number(card)]
        possible = cards if state.stock or state.numbers else []
        yield from (Reveal(card=card) for card in possible or (None,))
        return
    yield Pass() if state.phase is Phase.DRAWN else Draw()
    yield from (Play(cards=cards) for cards in plays(state))
    if state.phase is Phase.TURN:
        held = _perhaps_held(state, state.turn)
        for card in (PLUS2,) if state.penalty else ACTIONS:
            if card in held:
                yield from ways_to_play(state, card)


def wins(state: CrackedState) -> Iterator[Show]:
    """Of hands that are known, beginning with the player who has the turn."""
    for seat in (state.seat_after(steps) for steps in range(len(state.hands))):
        hand = state.hands[seat]
        if hand.wins and hand.code:
            yield Show(player=seat, code=hand.code, cards=hand.cards)


def plays(state: CrackedState) -> list[tuple[Card, ...]]:
    """The number cards, singly and in pairs, that may be laid now."""
    if state.penalty or state.drew_nothing:
        return []
    held = [card for card in _perhaps_held(state, state.turn) if is_number(card)]
    hand = state.hands[state.turn]
    return [
        cards
        for cards in dict.fromkeys([*permutations(held, 1), *permutations(held, 2)])
        if fits(cards, state.top) and state.drawn in (None, *cards) and hand.may_hold(cards)
    ]


def ways_to_play(state: CrackedState, card: Card) -> list[Move]:
    if card == SWAP:
        piles = ((NUMBER_PILE, state.numbers), (ACTION_PILE, state.actions))
        return [Action(card=SWAP, source=name) for name, pile in piles if pile]
    if card == GIFT:
        return [Ask()] if state.with_offers else gifts(state)
    if card == RESET:
        others = range(1, len(state.hands))
        return [Action(card=RESET, target=state.seat_after(steps)) for steps in others]
    return [Action(card=card)]


def gifts(state: CrackedState) -> list[Move]:
    return [Action(card=GIFT, source=giver) for giver in (*state.givers, None)]


def _gift_moves(state: CrackedState) -> list[Move]:
    seat = state.to_offer
    if seat is None:
        return gifts(state)
    return [Offer(player=seat, card=card) for card in dict.fromkeys(_perhaps_held(state, seat))]


def _perhaps_held(state: CrackedState, seat: int) -> tuple[Card, ...]:
    hand = state.hands[seat]
    if not hand.unknown:
        return hand.cards
    return in_order((Counter(hand.cards) + state.unseen()).elements())
