"""The sand and the order of presses, which outlast the moves of a search."""

from collections.abc import Callable
from dataclasses import dataclass, field

from games.codeknacker.moves import SAFE_CARDS, Card, Cell, Claim, Timeout
from games.codeknacker.runs import runs_from
from games.codeknacker.state import KnackerState, Phase, Search
from games.errors import RuleError
from games.rules import Move
from games.text import _
from table.camera import next_serial
from table.codeknacker.timing import TIMING, Sand
from table.cues import Sound
from table.host import Host
from table.hourglass import Hourglass
from table.memory import Key
from table.modes.base import Observer
from table.presses import PressOrder

COUNTING: Key[bool] = Key("codeknacker.counting", bool, True)
"""Whether the device counts the runs in the next game."""
_LATE_PRESS_S = 0.15
"""A press may be this long on its way."""


@dataclass(eq=False)
class OpenClaim:
    seat: int
    time: Hourglass
    """For the cell and the length together."""
    cell: Cell | None = None
    tapped: bool = False
    """A tap may put the camera right, but nothing moves a cell that was tapped."""
    length: int | None = None
    before_table: bool = False
    taps_from: float = 0
    serial: int = field(default_factory=next_serial)

    @property
    def is_first(self) -> bool:
        """Whether it is too late for an earlier press to be delivered."""
        return self.time.seconds - self.time.left >= _LATE_PRESS_S


class Race(PressOrder, Observer):
    def __init__(self, host: Host[KnackerState], change_mode: Callable[[], None]) -> None:
        super().__init__()
        self._host, self._change_mode = host, change_mode
        self._sand = Sand(host)
        self._alarmed = self._held = False
        self.claim: OpenClaim | None = None

    @property
    def glass(self) -> Hourglass | None:
        """It is turned as soon as a card shows, which may be before the card is read."""
        return None if self._host.view.phase is Phase.ROLL else self._sand.glass

    @property
    def search(self) -> Search:
        return self._host.view.search or Search(None)

    @property
    def counting(self) -> bool:
        """Whether the device counts a run from its chip. Earlier releases stored no such note."""
        return bool(self._host.sitting.notes.get("counting"))

    def set_counting(self, counting: bool) -> None:
        self._host.sitting.note(counting=counting)
        self._host.memory.set(COUNTING, counting)

    @property
    def needs_length(self) -> bool:
        return not self.counting or self._host.view.board is None or self.search.code is None

    def wait_left(self, seat: int, at: float) -> float:
        """How much longer the seat's handicap lasts."""
        glass, wait = self.glass, self._host.memory.get(TIMING).wait_of(self._host.players[seat])
        return wait - (glass.seconds - glass.left_at(at)) if glass and wait else 0

    def slap(self, seat: int, at: float) -> None:
        host, glass = self._host, self.glass
        if glass is None or seat not in host.bots.people or self.search.verdict_on(seat):
            return
        if glass.started_at is None:
            raise RuleError(host.mode.prompt())
        if at < glass.started_at or glass.left_at(at) < 0:
            return
        if self.wait_left(seat, at) > 0:
            raise RuleError(_("{name} must still wait.", name=host.players[seat]))
        self.press(seat, at)
        host.cues.add(Sound.QUESTION)
        self._open_next_claim()

    def settle(self, right: bool | None = None) -> None:
        """Play the open claim. Unless it is said to be `right` or not, the rules judge it."""
        assert self.claim
        seat, length = self.claim.seat, self.claim.length or self.search.cards_left[0]
        self.play(Claim(player=seat, length=length, cell=self.claim.cell, right=right))
        self._call_finder()

    def count(self) -> bool:
        """Settle the open claim by its cell. False if its run is true, but beats no safe card."""
        claim, view, code = self.claim, self._host.view, self.search.code
        assert claim and claim.cell and view.board and code
        length = max(map(len, runs_from(view.board, code, claim.cell, view.diagonals)))
        if length in SAFE_CARDS and length not in self.search.cards_left:
            name = self._host.players[claim.seat]
            words = _("That is only {n}. {name} may search on.", n=length, name=name)
            self._host.cues.add(Sound.REFUSED, words)
            self.withdraw()
            return False
        claim.length = length if length in SAFE_CARDS else None
        self.settle()
        return True

    def withdraw(self) -> bool:
        """Forget the first press. False if there is none."""
        self.drop(self.queue[:1])
        if withdrawn := self._open_next_claim():
            self._call_finder()
        return withdrawn

    def play(self, move: Move) -> None:
        """A card that is still unread is left so."""
        self._host.play(*[Card(code=None)] * (self._host.view.phase is Phase.CARD), move)

    def run(self, at: float | None = None) -> None:
        """Turn the glass over, or let paused sand run on."""
        self._sand.run(at)
        if self.claim:
            self.claim.time.start()
        self._change_mode()

    def pause(self) -> None:
        self._sand.pause()
        if self.claim:
            self.claim.time.pause()
        self._change_mode()

    def hold(self, held: bool) -> None:
        """Pause running sand, or let it run on if it was paused in this way."""
        was_held, self._held = self._held, bool(held and self.glass and self.glass.running)
        if self._held:
            self.pause()
        elif was_held and self.glass:
            self.run()

    def follow_position(self) -> None:
        self._sand.follow_position()
        searching = self._host.view.phase is Phase.SEARCH
        self.drop([each.player for each in self.search.verdicts] if searching else self.queue)
        self._open_next_claim()
        if self.claim and self.claim.length not in self.search.cards_left:
            self.claim.length, self.claim.before_table = None, False

    def on_take_back(self) -> None:
        if self._host.view.phase is Phase.CARD or self._host.bots.strengths:
            self._sand.pause()
        self._change_mode()

    def tick(self) -> bool:
        glass = self.glass
        if glass is None or not glass.running:
            return False
        if glass.tick_is_due():
            self._host.cues.add(Sound.TICK)
        if not glass.left and not self._alarmed:
            self._host.cues.add(Sound.ALARM)
        self._alarmed = not glass.left
        self._sand.save_if_due()
        if ended := not self.claim and glass.left_at(self._host.clock.now()) < -_LATE_PRESS_S:
            self.play(Timeout())
        return ended

    def _open_next_claim(self) -> bool:
        """False if the finder is the same as before."""
        host, seat = self._host, self.finder
        if seat == (self.claim and self.claim.seat):
            return False
        time = Hourglass(host.clock, host.memory.get(TIMING).claim)
        time.start()
        self.claim = None if seat is None else OpenClaim(seat, time)
        # A hint would stand in the place of the finder's name.
        host.coaching.put_away()
        self._change_mode()
        return True

    def _call_finder(self) -> None:
        if self.finder is not None:
            self._host.cues.add(words=_("{name} is next.", name=self._host.players[self.finder]))
