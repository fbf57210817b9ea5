"""What a player's public moves give away about the cards that they want to be rid of."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.cracked.cards import NUMBERS, Card, digit_of, fits
from games.cracked.moves import CatchUp, Draw, Pass, Play
from games.cracked.rules import RULES
from games.cracked.state import DEALT, CrackedState
from games.rules import Move

_FITTING = {top: frozenset(card for card in NUMBERS if fits((card,), top)) for top in NUMBERS}
_PERHAPS_NEEDED = 0.5
"""A digit that a player has never laid may be in their code, and then it is not spare."""


@dataclass(frozen=True)
class Tells:
    """Whoever draws instead of laying has no spare card that fits, until they draw one."""

    chances: tuple[int, ...] = (DEALT,) * len(NUMBERS)
    """For each number card, the cards that they took in since it was last ruled out."""
    laid: frozenset[int] = frozenset()
    stuck: bool = False
    """They drew in their last turn, and kept the card."""

    def after(self, state: CrackedState, move: Move) -> "Tells":
        if isinstance(move, Draw) and state.penalty:
            return Tells(tuple(each + state.penalty for each in self.chances), self.laid)
        if isinstance(move, Draw | Pass):
            kept, ruled_out = isinstance(move, Pass), _FITTING.get(state.top or "", frozenset())
            chances = zip(NUMBERS, self.chances, strict=True)
            return Tells(
                tuple(0 if card in ruled_out else n + kept for card, n in chances), self.laid, kept
            )
        laid = map(digit_of, move.cards) if isinstance(move, Play) else ()
        return Tells(self.chances, self.laid.union(laid))

    def spare_cards(self, state: CrackedState) -> dict[Card, float]:
        """How likely each card is to be any one of their spare number cards."""
        unseen = state.unseen()
        weights = {
            card: unseen[card] * n * (1 if digit_of(card) in self.laid else _PERHAPS_NEEDED)
            for card, n in zip(NUMBERS, self.chances, strict=True)
        }
        total = sum(weights.values()) or 1
        return {card: weight / total for card, weight in weights.items()}


def share_fitting(spare: dict[Card, float], top: Card | None) -> float:
    """How much of what `spare_cards` expects could be laid on `top`."""
    if top is None:
        return 1.0
    return sum(share for card, share in spare.items() if card in _FITTING[top])


@dataclass(frozen=True)
class Watched:
    """A game as an onlooker has followed it."""

    state: CrackedState
    tells: tuple[Tells, ...]

    @staticmethod
    def from_start(state: CrackedState) -> "Watched":
        return Watched(state, (Tells(),) * len(state.hands))

    def after(self, moves: Iterable[Move]) -> "Watched":
        state, tells = self.state, list(self.tells)
        for move in moves:
            if isinstance(move, CatchUp):
                tells = [Tells()] * len(tells)
            else:
                tells[state.turn] = tells[state.turn].after(state, move)
            state = RULES.apply(state, move)
        return Watched(state, tuple(tells))
