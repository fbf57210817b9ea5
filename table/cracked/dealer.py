"""Dealing: the private lines that a position lacks, and what follows by itself."""

import random
from collections import Counter
from collections.abc import Callable

from games.cracked.cards import STAND_IN_CODES, Card, is_number
from games.cracked.moves import Drew, Hand, NewCode, Reveal
from games.cracked.options import wins
from games.cracked.state import CrackedState, Phase
from games.match import Match
from games.rules import Move

Luck = Callable[[str], random.Random]


def deal(match: Match[CrackedState], luck: Luck) -> Move | None:
    """No order of the draw pile is kept: each card is picked from it when it is needed."""
    state = match.state
    for seat, hand in enumerate(state.hands):
        if hand.unknown or hand.code is None:
            return _for_seat(
                match, seat, luck(f"seat {seat} with {state.reshuffles}/{state.stock}")
            )
    if state.phase is Phase.GIFT:
        return None
    if win := next(wins(state), None):
        return win
    if state.phase is Phase.REVEAL:
        numbers = sorted(card for card in state.unseen().elements() if is_number(card))
        turned = luck(f"reveal with {state.reshuffles}/{state.stock}")
        return Reveal(card=turned.choice(numbers) if numbers else None)
    return None


def _for_seat(match: Match[CrackedState], seat: int, luck: random.Random) -> Move:
    state, hand = match.state, match.state.hands[seat]
    before = match.previous.state if match.previous else state
    if not hand.unknown:
        return NewCode(player=seat, code=_spare_code(before, luck), private=(seat,))
    # What was left of the draw pile goes before any card of the reshuffled one.
    left = before.unseen() if state.reshuffles > before.reshuffles else Counter()
    cards = (*left.elements(), *_pick(state.unseen() - left, hand.unknown - left.total(), luck))
    if hand.code is None:
        return Hand(player=seat, cards=cards, code=_spare_code(state, luck), private=(seat,))
    return Drew(player=seat, cards=cards, private=(seat,))


def _pick(cards: Counter[Card], count: int, luck: random.Random) -> list[Card]:
    return luck.sample(sorted(cards.elements()), count)


def _spare_code(state: CrackedState, luck: random.Random) -> str:
    held = {hand.code for hand in state.hands}
    return luck.choice([code for code in STAND_IN_CODES if code not in held])
