"""The seats that the device plays."""

from collections.abc import Mapping
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from typing import Any

from coach.advice import plan_for
from coach.base import Plan, Strength
from coach.registry import coach_for
from games.errors import RuleError
from games.match import Match
from table.sitting import Sitting
from table.thinking import Thought


class Bots:
    """After every change, each bot that may move thinks about it."""

    def __init__(
        self, sitting: Sitting[Any], strengths: Mapping[int, Strength], executor: Executor
    ) -> None:
        self._sitting, self._executor = sitting, executor
        self.strengths = dict(strengths)
        self.thoughts: dict[int, Thought[Plan | None]] | None = None
        """By seat. None until the first tick after a change."""
        self.made: set[Match[Any]] = set()
        """The positions that bots have reached with no help from people."""

    def __contains__(self, seat: object) -> bool:
        return seat in self.strengths

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(len(self._sitting.match.setup.players)) if seat not in self]

    @property
    def seat(self) -> int | None:
        """The bot that the table is waiting for."""
        match = self._sitting.match
        if not self.strengths or match.state.over:
            return None
        seat = coach_for(match.rules.name).decider(match.view())
        return seat if seat in self else None

    @property
    def plans(self) -> dict[int, Plan]:
        return {seat: each.answer for seat, each in (self.thoughts or {}).items() if each.answer}

    def tick(self) -> list[int]:
        """The seats that have just decided, if only to do nothing."""
        match = self._sitting.match
        if not self.strengths or match.state.over:
            return []
        if self.thoughts is None:
            movers = (self.seat, *coach_for(match.rules.name).out_of_turn(match.view()))
            luck = self._sitting.luck
            self.thoughts = {
                seat: Thought(self._executor, partial(plan_for, match, seat, strength, luck))
                for seat, strength in self.strengths.items()
                if seat in movers
            }
        return [seat for seat, thought in self.thoughts.items() if thought.tick()]

    def take_back(self) -> None:
        """Take back a person's last step, and with it what bots have done by themselves since."""
        undone = self._sitting.match
        self._sitting.take_back()
        with suppress(RuleError):
            while undone in self.made and self.people:
                undone = self._sitting.match
                self._sitting.take_back()
