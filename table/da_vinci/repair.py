"""Putting right the facts that clash, so that the move which showed it up can be made."""

from dataclasses import dataclass

from games.da_vinci.clashes import Clash, Fact
from games.da_vinci.moves import Amend, Expose, Guess, Place, Shift, Unsay, Value
from games.da_vinci.state import Spot
from games.rules import Move


@dataclass
class Repair:
    clash: Clash
    held: Move
    """The move that was refused."""
    seat: int
    """Whose turn it is."""
    amending: Spot | None = None
    shifting: bool = False
    picked: Spot | None = None
    """The tile to shift."""
    page: int = 0

    def is_new(self, fact: Fact) -> bool:
        """Whether it comes from the held move itself."""
        held, spot = self.held, (fact.seat, fact.index)
        if isinstance(held, Guess):
            return (held.player, held.tile, held.value, held.hit) == (
                *spot,
                fact.value,
                fact.face_up,
            )
        if isinstance(held, Expose):
            return fact.face_up and spot == (self.seat, held.tile)
        return isinstance(held, Place) and spot == (self.seat, held.at)

    def spot_of(self, fact: Fact) -> Spot:
        """Where its tile stands without the held move."""
        held = self.held
        pushed = isinstance(held, Place) and fact.seat == self.seat and fact.index > held.at
        return fact.seat, fact.index - pushed

    def unsay(self, fact: Fact) -> Unsay:
        seat, index = self.spot_of(fact)
        return Unsay(player=seat, tile=index, value=fact.value)

    def amend(self, value: Value) -> Amend:
        assert self.amending
        return Amend(player=self.amending[0], tile=self.amending[1], value=value)

    def held_after(self, correction: Move) -> Move | None:
        """The held move as it reads after `correction`, or None if it must be entered again."""
        held = self.held
        if not isinstance(correction, Shift):
            return held
        if isinstance(held, Guess) and held.player == correction.player:
            order = list(range(len(self.clash.state.rows[held.player])))
            order.insert(correction.to, order.pop(correction.tile))
            return held.model_copy(update={"tile": order.index(held.tile)})
        in_own_row = isinstance(held, Place | Expose) and correction.player == self.seat
        return None if in_own_row else held

    def erase(self) -> bool:
        """Forget the last choice. False if there was none."""
        if self.picked:
            self.picked = None
        elif self.shifting or self.amending:
            self.shifting, self.amending = False, None
        else:
            return False
        return True
