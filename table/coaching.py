"""Hints at the table, which are off until somebody asks."""

from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING, Any

from coach.advice import Moment, hint_for, review
from coach.base import Hint
from coach.registry import coached_games
from games.errors import Refused
from games.match import Match
from table.thinking import think

if TYPE_CHECKING:
    from table.host import Host


class Coaching:
    def __init__(self, host: "Host[Any]") -> None:
        self._host = host
        self.available = host.sitting.match.rules.name in coached_games()
        self._asked_about: tuple[Match[Any], bool] | None = None
        self._thought: Future[Hint] | None = None
        self._hint: Hint | None = None

    @property
    def on(self) -> bool:
        """Whether this table wants the hint button, and odds on screen."""
        return self.available and bool(self._host.sitting.notes.get("coaching"))

    @property
    def hint(self) -> Hint | None:
        """It lasts until the next move, or until the screen is turned to somebody else."""
        return self._hint if self._asked_about == self._situation() else None

    def switch(self, on: bool) -> None:
        if on != self.on:
            self._host.sitting.note(coaching=on)
        self.put_away()

    def ask(self) -> None:
        self.switch(True)
        self._asked_about = match, private = self._situation()
        self._thought = think(self._host.room.clock, partial(hint_for, match, public=not private))

    def put_away(self) -> None:
        self._asked_about = self._thought = self._hint = None

    def review(self) -> Future[list[Moment]]:
        host = self._host
        seats = host.bots.people or range(len(host.players))
        return think(host.room.clock, partial(review, host.sitting.match, seats))

    def tick(self) -> bool:
        """True if the screen must be drawn again."""
        if self._asked_about and self._asked_about != self._situation():
            self.put_away()
        if self._thought is None or not self._thought.done():
            return False
        thought, self._thought = self._thought, None
        try:
            self._hint = thought.result()
        except Refused as refusal:
            self._hint = Hint(None, refusal.reason)
        if self._hint.move:
            self._host.propose(self._hint.move)
        return True

    def _situation(self) -> tuple[Match[Any], bool]:
        return self._host.sitting.match, self._host.screen_is_private()
