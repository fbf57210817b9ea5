"""The host of a game that brings none. It offers whatever the rules allow."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from games.errors import RuleError
from games.records import as_fields
from games.rules import Move, StateT
from games.text import Text, _
from table.cues import Cue, Sound
from table.dice import Dice, Faces, Throw, roll_cue
from table.host import Host
from table.modes.base import Command, Mode
from table.services import Services
from table.sitting import Sitting


def in_words(move: Move) -> str:
    return " ".join(str(value) for key, value in as_fields(move).items() if key != "private")


@dataclass(eq=False)
class Choosing(Mode):
    moves: Sequence[Move]
    viewer: int | None

    def prompt(self) -> Text:
        return _("Tap your move.")


@dataclass(eq=False)
class _ThrowOrOther(Throw):
    other: Command | None = None

    def stop(self) -> Command | None:
        return self.other


class PlainHost(Host[StateT]):
    """Go rolls, and Stop makes the one other move. Wider choices are buttons on screen.

    Where the rules leave only private moves, the device draws one, as a dealer would.
    """

    def __init__(self, sitting: Sitting[StateT], services: Services) -> None:
        super().__init__(sitting, services)
        self.dice = Dice(self, self._roll_of) if self.rules.die_sides else None

    def mode_now(self) -> Mode:
        match = self.sitting.match
        moves = list(match.legal_moves())
        others = [move for move in moves if not self.rules.faces_rolled(move)]
        count = max(len(self.rules.faces_rolled(move)) for move in moves)
        if self.dice and count and len(others) < 2:
            stops = (Command(Text("{do}", {"do": m.do}), partial(self.play, m)) for m in others)
            return _ThrowOrOther(self.dice, count, other=next(stops, None))
        secret = match.view() is not match.state and self.bots.seat is None
        return Choosing(moves, match.state.turn if secret else None)

    def deal(self, match: Any) -> Move | None:
        moves: list[Move] = list(match.legal_moves())
        if any(move.private is None for move in moves):
            return None
        return self.sitting.luck(f"deal {match.length}").choice(moves)

    def describe(self, before: StateT, move: Move, after: StateT) -> Iterable[Cue]:
        name, faces = self.players[before.turn], self.rules.faces_rolled(move)
        words = Text("{name}: {move}.", {"name": name, "move": in_words(move)})
        return [roll_cue(name, faces) if faces else Cue(Sound.TICK, words, routine=True)]

    def task_for_bot(self, move: Move) -> Mode | None:
        return self.dice.task_for_bot(move) if self.dice else None

    def play_for_bot(self, move: Move) -> None:
        (self.dice.play_for_bot if self.dice else self.play)(move)

    def _roll_of(self, faces: Faces) -> Move:
        for move in self.sitting.match.legal_moves():
            if sorted(self.rules.faces_rolled(move)) == sorted(faces):
                return move
        raise RuleError(_("These dice are no roll that the rules allow now."))
