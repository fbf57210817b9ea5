"""Telling the device where the table stands, when play has run ahead of it."""

from games.cracked import moves
from games.cracked.cards import ACTIONS, NUMBERS, PLUS2, Card
from games.cracked.moves import ACTION_PILE, NUMBER_PILE
from games.cracked.state import CrackedState
from table.modes.common import CatchUp
from table.sights import Sight
from table.sights.cards import PilesSeen

CARDS_OF = {NUMBER_PILE: NUMBERS, ACTION_PILE: ACTIONS}


def as_it_stands(view: CrackedState) -> moves.CatchUp:
    return moves.CatchUp(
        top=view.top or "red-0",
        turn=view.turn,
        hands=view.sizes,
        action=view.top_action,
        direction=1 if view.direction > 0 else -1,
        penalty=view.penalty,
    )


class CatchingUp(CatchUp[moves.CatchUp]):
    """The camera fills in the top cards, if it can."""

    def set_top(self, pile: str, card: Card) -> None:
        if pile == NUMBER_PILE:
            self.change(top=card)
        else:
            self.change(action=card, penalty=self.move.penalty if card == PLUS2 else 0)

    def resize(self, seat: int, by: int) -> None:
        hands = self.move.hands
        self.change(hands=(*hands[:seat], max(hands[seat] + by, 0), *hands[seat + 1 :]))

    def on_sight(self, sight: Sight) -> None:
        for change in sight.changes if isinstance(sight, PilesSeen) else ():
            if change.top.sure and (card := change.top.card) and card in CARDS_OF[change.pile]:
                self.set_top(change.pile, card)
