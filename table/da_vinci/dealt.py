"""Da Vinci Code with no box: the device holds the tiles, and answers for their owners."""

from functools import partial

from games.da_vinci import dealing
from games.da_vinci.moves import Expose, Guess, Place, Stop
from games.da_vinci.state import Phase, Spot, VinciState
from games.errors import RuleError
from games.match import Match
from games.rules import Move
from games.text import _
from table.da_vinci.host import VinciHost
from table.da_vinci.turn import Calling, Drawing, Forfeiting, Placing
from table.modes.base import Command, Mode


class PlacingDealtTile(Placing):
    def go(self) -> Command:
        sitting = self.host.sitting
        gaps = dealing.gaps_for_drawn(sitting.match.state)
        gap = sitting.luck(f"gap {sitting.match.length}").choice(gaps)
        return Command(_("Sort it in for me"), partial(self.place, Place(at=gap)))


class DealtTilesHost(VinciHost):
    """Turns are played in public."""

    def mode_now(self) -> Mode:
        phase, placing = self.view.phase, partial(PlacingDealtTile, self, self._place)
        if phase is Phase.DRAW:
            return Drawing(self)
        if phase is Phase.FORFEIT:
            return Forfeiting(self, self._expose)
        return placing() if phase is Phase.PLACE else Calling(self, self.play_for_bot, placing)

    def deal(self, match: Match[VinciState]) -> Move | None:
        luck = self.sitting.luck
        return dealing.next_move(match.state, lambda purpose, faces: luck(purpose).shuffle(faces))

    def play_for_bot(self, move: Move) -> None:
        """A guess gets its true answer, so a person's goes through here too."""
        state = self.sitting.match.state
        self.play(dealing.answered(state, move) if isinstance(move, Guess) else move)

    def take_back(self) -> None:
        last = self.sitting.match.move
        harmless = isinstance(last, Stop) or (isinstance(last, Place) and last.value is None)
        if not harmless or self.bots.strengths:
            raise RuleError(_("That move showed a secret, so it cannot be taken back."))
        super().take_back()

    @property
    def peeked_view(self) -> VinciState:
        """What the player to act knows."""
        return self.sitting.match.view(self.view.turn)

    def _place(self, move: Place) -> None:
        """A wrong gap becomes the nearest right one: a refusal would say that this is no dash."""
        own = self.peeked_view
        nearest = min(dealing.gaps_for_drawn(own), key=lambda gap: abs(gap - move.at))
        shown = own.drawn.value if own.drawn and own.phase is Phase.PLACE else None
        self.play(Place(at=nearest, value=shown))

    def _expose(self, spot: Spot) -> None:
        row = dealing.known(self.peeked_view.rows[spot[0]])
        self.play(Expose(tile=spot[1], value=row[spot[1]]))
