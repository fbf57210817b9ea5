"""A position in Cracked, as far as somebody knows it."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import Enum, auto

from games.cracked.cards import CODE_LENGTH, Card, cracks, in_order, whole_deck

DEALT = 7
Pile = tuple[Card | None, ...]
"""From the bottom up. None is a card that went by unseen."""


class Phase(Enum):
    TURN = auto()
    DRAWN = auto()
    GIFT = auto()
    REVEAL = auto()
    OVER = auto()


@dataclass(frozen=True)
class Holding:
    size: int = DEALT
    cards: tuple[Card, ...] = ()
    """Those that private lines have named. A public record names none."""
    code: str | None = None

    @property
    def unknown(self) -> int:
        return self.size - len(self.cards)

    @property
    def wins(self) -> bool:
        return self.size == CODE_LENGTH and self.code is not None and cracks(self.cards, self.code)

    def may_hold(self, cards: tuple[Card, ...]) -> bool:
        return self.without(cards).unknown >= 0

    def without(self, cards: tuple[Card, ...]) -> "Holding":
        left = list(self.cards)
        for card in cards:
            if card in left:
                left.remove(card)
        return Holding(self.size - len(cards), tuple(left), self.code)

    def with_card(self, card: Card | None) -> "Holding":
        """Only a hand that private lines speak of is followed card by card."""
        followed = card is not None and (self.cards or self.code)
        cards = in_order((*self.cards, card)) if card and followed else self.cards
        return Holding(self.size + 1, cards, self.code)


@dataclass(frozen=True)
class CrackedState:
    hands: tuple[Holding, ...]
    numbers: Pile
    stock: int
    """Cards in the draw pile."""
    with_reset: bool = True
    reverse_skips: bool = False
    with_offers: bool = False
    actions: Pile = ()
    turn: int = 0
    direction: int = 1
    penalty: int = 0
    phase: Phase = Phase.TURN
    drew_nothing: bool = False
    drawn: Card | None = None
    offers: tuple[tuple[int, Card], ...] = ()
    reshuffles: int = 0
    shown: tuple[Card, ...] = ()
    winners: tuple[int, ...] = ()

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def top(self) -> Card | None:
        return self.numbers[-1] if self.numbers else None

    @property
    def top_action(self) -> Card | None:
        return self.actions[-1] if self.actions else None

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(hand.size for hand in self.hands)

    @property
    def givers(self) -> list[int]:
        """The other seats that have a card to offer, in the order of play."""
        others = (self.seat_after(steps) for steps in range(1, len(self.hands)))
        return [seat for seat in others if self.hands[seat].size]

    @property
    def to_offer(self) -> int | None:
        """Whose offer an open Gift is waiting for."""
        waiting = self.givers[len(self.offers) :] if self.phase is Phase.GIFT else []
        return waiting[0] if waiting else None

    @property
    def to_act(self) -> int:
        return self.turn if self.to_offer is None else self.to_offer

    def seat_after(self, steps: int = 1) -> int:
        return (self.turn + steps * self.direction) % len(self.hands)

    def discards(self) -> Counter[Card]:
        return Counter(card for card in (*self.numbers, *self.actions) if card)

    def unseen(self) -> Counter[Card]:
        """Every card whose place is not known. Where all hands are, this is the draw pile."""
        held = Counter(card for hand in self.hands for card in hand.cards)
        return whole_deck(self.with_reset) - self.discards() - held

    def with_hand(self, seat: int, hand: Holding) -> "CrackedState":
        return replace(self, hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))

    def after_drawing(self, seat: int, count: int) -> "CrackedState":
        """Reshuffles if the draw pile runs short, and forgives what is still missing."""
        state = self
        spare = len(self.numbers[:-1]) + len(self.actions[:-1])
        if count > self.stock and spare:
            state = replace(
                self,
                numbers=self.numbers[-1:],
                actions=self.actions[-1:],
                stock=self.stock + spare,
                reshuffles=self.reshuffles + 1,
            )
        count, hand = min(count, state.stock), state.hands[seat]
        state = state.with_hand(seat, replace(hand, size=hand.size + count))
        return replace(state, stock=state.stock - count)

    def after_turn(self, steps: int = 1) -> "CrackedState":
        return replace(
            self,
            turn=self.seat_after(steps),
            phase=Phase.TURN,
            drawn=None,
            drew_nothing=False,
            offers=(),
        )
