"""Making a move with real tiles, and putting right the facts that it clashes with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from games.da_vinci.clashes import Clash, Fact
from games.da_vinci.moves import Amend, Expose, Guess, Hand, Place, Shift, Unsay, Value, as_value
from games.da_vinci.state import Spot, VinciState
from games.errors import RuleError
from games.rules import Move
from games.text import Text, _
from table.cues import Sound
from table.da_vinci.turn import Placing, RowsMode, RowsShown
from table.host import Host
from table.modes.base import Command
from table.modes.common import Correction
from table.sights import TILES

WHICH_VALUE = _("Tap what the marked tile shows.")


def submit(host: Host[VinciState], move: Move) -> None:
    """Play a public move. If it clashes, open the mode that says so."""
    try:
        play_as_seen_by(None, host, move)
    except Clash as clash:
        host.open(Clashing(host, clash, move))
        host.cues.add(Sound.ALARM)


def play_as_seen_by(seat: int | None, host: Host[VinciState], move: Move) -> None:
    """Other seats' typed-in hands never stand in the way: a refusal would betray them."""
    host.rules.apply(host.sitting.match.view(seat), move)
    try:
        host.play(move)
    except RuleError:
        others = (other for other in range(len(host.players)) if other != seat)
        host.play(*(Hand(values=(), private=(other,)) for other in others), move)


def all_spots(view: VinciState) -> list[Spot]:
    return [(seat, at) for seat, row in enumerate(view.rows) for at in range(len(row))]


def ask_value(host: Host[VinciState], spot: Spot, answer: Callable[[Value], object]) -> None:
    """Ask what a tile shows. The correction's `place` is an index into `all_spots`."""
    place, labels = all_spots(host.view).index(spot), list(map(str, host.view.values))
    host.correct(Correction(WHICH_VALUE, TILES, place, labels, lambda v: answer(as_value(v))))


@dataclass(eq=False)
class Clashing(RowsMode):
    words = _("This cannot all be true. What is wrong?")
    clash: Clash
    held: Move
    """The move that was refused. It is made after a correction."""
    page: int = 0

    def is_new(self, fact: Fact) -> bool:
        """Whether it comes from the held move itself."""
        held, spot, turn = self.held, (fact.seat, fact.index), self.host.view.turn
        if isinstance(held, Guess):
            return held.call is not None and fact == Fact(*held.call, held.hit)
        if isinstance(held, Expose):
            return fact.face_up and spot == (turn, held.tile)
        return isinstance(held, Place) and spot == (turn, held.at)

    def doubt(self, fact: Fact) -> None:
        """This one of the facts that clash is the wrong one."""
        held, seat = self.held, fact.seat
        # Without the held move, the tile may stand one place lower.
        pushed = isinstance(held, Place) and seat == self.host.view.turn and fact.index > held.at
        index = fact.index - pushed
        if self.is_new(fact):
            self._drop()
        elif fact.face_up:
            amend = partial(Amend, player=seat, tile=index)
            ask_value(self.host, (seat, index), lambda value: self._correct(amend(value=value)))
        else:
            self._correct(Unsay(player=seat, tile=index, value=fact.value))

    def start_shifting(self) -> None:
        self.host.open(Shifting(self.host, self._correct))

    def stop(self) -> Command:
        return Command(_("Take the last entry back"), self._drop)

    def advice(self) -> Sequence[Text]:
        return [
            _("No arrangement of the tiles explains all of these facts, so one of them is wrong."),
            _("Look at your own tiles. Is a row out of order, or was a no really a yes?"),
            _("Correct the fact, move the tile, or take the last entry back."),
        ]

    def _drop(self) -> None:
        self.host.close(self)
        self.host.cues.add(Sound.TICK, _("Taken back."))

    def _correct(self, correction: Amend | Unsay | Shift) -> None:
        host, held = self.host, self.held
        play_as_seen_by(None, host, correction)
        if isinstance(correction, Shift):
            if isinstance(held, Guess) and held.call and held.player == correction.player:
                order = list(range(len(host.view.rows[correction.player])))
                order.insert(correction.to, order.pop(correction.tile))
                held = held.model_copy(update={"tile": order.index(held.call[1])})
            elif isinstance(held, Place | Expose) and correction.player == host.view.turn:
                # The place in one's own row must be entered again.
                if isinstance(held, Place):
                    host.open(Placing(host, partial(submit, host), held.value))
                return
        submit(host, held)


@dataclass(eq=False)
class Shifting(RowsMode):
    words = _("Tap the tile that stands in the wrong place.")
    shift: Callable[[Shift], object]
    picked: Spot | None = None

    def layout(self) -> RowsShown:
        view = self.host.own_view
        return RowsShown(
            view, self.picked, tiles={s: partial(self._tap, s) for s in all_spots(view)}
        )

    def prompt(self) -> Text:
        return _("Tap the place where it belongs.") if self.picked else self.words

    def stop(self) -> Command:
        return Command(_("Cancel"), self.host.close)

    def back(self) -> bool:
        picked, self.picked = self.picked, None
        return picked is not None

    def advice(self) -> Sequence[Text]:
        return ()

    def _tap(self, spot: Spot) -> None:
        if self.picked and self.picked[0] == spot[0]:
            self.shift(Shift(player=spot[0], tile=self.picked[1], to=spot[1]))
        else:
            self.picked = spot
