"""The seats that the device plays."""

from collections.abc import Mapping
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING, Any

from coach.advice import plan_for
from coach.base import Plan, Strength
from coach.registry import coach_for
from games.errors import Refused
from games.match import Match
from games.text import Text, _
from table.thinking import think

if TYPE_CHECKING:
    from table.host import Host


def bot_choices(strengths: Mapping[int, Strength]) -> dict[str, str]:
    """Bots by seat, as they are stored among a sitting's choices."""
    return {f"bot-{seat}": strength.value for seat, strength in strengths.items()}


def bots_in(choices: Mapping[str, str], seats: int) -> dict[int, Strength]:
    return {
        seat: strength
        for seat in range(seats)
        for strength in Strength
        if choices.get(f"bot-{seat}") == strength.value
    }


class Bots:
    """After every change each bot that may move thinks, waits a little, and moves."""

    def __init__(self, host: "Host[Any]") -> None:
        self._host = host
        self._strengths = bots_in(host.sitting.choices, len(host.players))
        self._thinking_about: Match[Any] | None = None
        self._thoughts: dict[int, Future[Plan | None]] = {}
        self._plans: dict[int, Plan] = {}
        self._made: set[Match[Any]] = set()
        self._paused_at: Match[Any] | None = None

    def __contains__(self, seat: object) -> bool:
        return seat in self.strengths

    @property
    def strengths(self) -> Mapping[int, Strength]:
        return self._strengths

    def fill(self, seat: int, strength: Strength) -> None:
        """Let a bot play a seat, unless the players have already chosen one for it."""
        self._strengths.setdefault(seat, strength)

    def dismiss(self) -> None:
        """For a host that only prepares a game. The sitting's choices keep the bots."""
        self._strengths.clear()

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(len(self._host.players)) if seat not in self]

    @property
    def seat(self) -> int | None:
        """The bot that the table is waiting for."""
        match = self._host.sitting.match
        if not self.strengths or match.state.over:
            return None
        seat = coach_for(match.rules.name).decider(match.view())
        return seat if seat in self else None

    @property
    def plan(self) -> Plan | None:
        """What that bot has decided, once it has."""
        seat = self.seat
        current = self._thinking_about is self._host.sitting.match
        return self._plans.get(seat) if current and seat is not None else None

    @property
    def errand(self) -> Text | None:
        """What a person must do for it."""
        seat, plan = self.seat, self.plan
        return self._host.errand(seat, plan.move) if plan and seat is not None else None

    @property
    def busy(self) -> bool:
        """Whether it is about to move by itself, so that people must keep their hands off."""
        if (seat := self.seat) is None:
            return False
        if self._thinking_about is not self._host.sitting.match or seat in self._thoughts:
            return True
        return self.plan is not None and self.errand is None

    def prompt(self) -> Text | None:
        if not self.busy:
            return self.errand
        return _("Go lets the bot play on.") if self._paused else _("The bot is playing.")

    def go(self) -> bool:
        """Hurry the bot, or say that its errand is done. False if Go means something else now."""
        seat, plan = self.seat, self.plan
        if seat is None or plan is None:
            return self.busy
        if self.errand:
            self._host.carry_out(seat, plan.move)
        else:
            self._move(seat)
        return True

    def refuse_meddling(self) -> None:
        if self.busy or self.errand:
            raise Refused(_("The bot decides this one. Go lets it play on."))

    def take_back(self) -> None:
        """Take back a person's last step, and with it what bots have done by themselves since."""
        sitting = self._host.sitting
        undone = sitting.match
        sitting.take_back()
        while undone in self._made and self.people:
            undone = sitting.match
            try:
                sitting.take_back()
            except Refused:
                break
        # A bot that is to move now would only do the same again.
        self._paused_at = sitting.match

    def tick(self) -> bool:
        """True if the screen must be drawn again."""
        if not self.strengths:
            return False
        if self._thinking_about is not self._host.sitting.match:
            self._start_thinking()
        decided = self._collect_plans()
        for seat, plan in sorted(self._plans.items(), key=lambda item: item[1].seconds):
            held = seat == self.seat and (self._paused or self.errand)
            if not held and self._host.bot_clock() >= plan.seconds:
                self._move(seat)
                return True
        return decided

    @property
    def _paused(self) -> bool:
        return self._paused_at is self._host.sitting.match

    def _start_thinking(self) -> None:
        host, match = self._host, self._host.sitting.match
        for thought in self._thoughts.values():
            thought.cancel()
        self._thinking_about, self._thoughts, self._plans = match, {}, {}
        if match.state.over:
            return
        others = coach_for(match.rules.name).out_of_turn(match.view())
        for seat, strength in self.strengths.items():
            if seat == self.seat or seat in others:
                work = partial(plan_for, match, seat, strength, host.sitting.luck)
                self._thoughts[seat] = think(host.room.clock, work)

    def _collect_plans(self) -> bool:
        done = [seat for seat, thought in self._thoughts.items() if thought.done()]
        for seat in done:
            if plan := self._thoughts.pop(seat).result():
                self._plans[seat] = plan
                if seat == self.seat:
                    self._host.propose(plan.move)
        return bool(done)

    def _move(self, seat: int) -> None:
        before = self._host.sitting.match
        self._host.carry_out(seat, self._plans.pop(seat).move)
        match = self._host.sitting.match
        while match.previous and match.length > before.length:
            self._made.add(match)
            match = match.previous
