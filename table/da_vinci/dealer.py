"""Da Vinci Code with no box: the device holds the tiles, and answers for their owners."""

from games.da_vinci import dealing
from games.da_vinci.moves import Expose, Guess, Place, Stop, Value
from games.da_vinci.state import Phase, Spot, VinciState
from games.errors import Refused
from games.match import Match
from games.rules import Move
from games.text import _
from table.da_vinci.draft import Step
from table.da_vinci.host import VinciHost


class Dealer(VinciHost):
    dealt = True

    @property
    def step(self) -> Step:
        waiting = self.holder != self.view.turn and self.view.turn not in self.bots
        return Step.HAND_OVER if waiting else super().step

    @property
    def alone(self) -> bool:
        """One person among bots has nobody to hide the screen from."""
        return len(self.bots.people) == 1

    def choose_tile(self, spot: Spot) -> None:
        seat, index = spot
        value = self._own_view.rows[seat][index].value
        if self.step is Step.OWN_TILE and value is not None:
            self.play(Expose(tile=index, value=value))
        else:
            super().choose_tile(spot)

    def choose_value(self, value: Value) -> None:
        assert self.draft.spot
        seat, index = self.draft.spot
        self.carry_out(self.view.turn, Guess(player=seat, tile=index, value=value, hit=False))

    def choose_gap(self, at: int) -> None:
        """A wrong gap becomes the nearest right one: a refusal would say that this is no dash."""
        own = self._own_view
        nearest = min(dealing.gaps_for_drawn(own), key=lambda gap: abs(gap - at))
        shown = own.drawn.value if own.drawn and own.phase is Phase.PLACE else None
        self.play(Place(at=nearest, value=shown))

    def go(self) -> None:
        if self.step is not Step.GAP:
            super().go()
            return
        luck = self.sitting.luck(f"gap {self.sitting.match.length}")
        self.choose_gap(luck.choice(dealing.gaps_for_drawn(self._own_view)))

    def take_back(self) -> None:
        last = self.sitting.match.move
        harmless = isinstance(last, Stop) or (isinstance(last, Place) and last.value is None)
        if not harmless or self.bots.strengths:
            raise Refused(_("That move showed a secret, so it cannot be taken back."))
        super().take_back()

    def deal(self, match: Match[VinciState]) -> Move | None:
        luck = self.sitting.luck
        return dealing.next_move(match.state, lambda purpose, faces: luck(purpose).shuffle(faces))

    def after_change(self) -> None:
        super().after_change()
        if self.alone:
            self.holder = self.bots.people[0]
        elif self.holder != self.view.turn:
            self.holder = None

    def carry_out(self, seat: int, move: Move) -> None:
        if isinstance(move, Guess):
            move = dealing.answered(self.sitting.match.state, move)
        self.play(move)

    @property
    def _own_view(self) -> VinciState:
        return self.sitting.match.view(self.view.turn)
