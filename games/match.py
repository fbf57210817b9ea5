"""A game so far: its moves, its state, and what each seat knows of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Generic

from games.errors import RuleError
from games.rules import Move, Rules, Setup, StateT
from games.text import _


@dataclass(frozen=True, eq=False)
class Match(Generic[StateT]):
    """Immutable: `play` gives a new match that points back at this one."""

    rules: Rules[Any, StateT]
    setup: Setup
    state: StateT
    """Everything that the device knows. Screens and bots take `view` instead."""
    previous: "Match[StateT] | None" = field(default=None, repr=False)
    move: Move | None = None
    length: int = 0
    _views: dict[int | None, StateT] = field(default_factory=dict, repr=False)

    @staticmethod
    def start(rules: Rules[Any, StateT], setup: Setup) -> "Match[StateT]":
        if len(setup.players) not in rules.seats:
            fewest, most = rules.seats[0], rules.seats[-1]
            count = str(fewest) if fewest == most else _("{a} to {b}", a=fewest, b=most)
            raise RuleError(_("Players in {game}: {count}.", game=rules.title, count=count))
        return Match(rules, setup, rules.start(setup))

    def play(self, move: Move) -> "Match[StateT]":
        if self.state.over:
            raise RuleError(_("The game is over, so no move may follow."))
        if any(seat >= len(self.setup.players) for seat in move.private or ()):
            raise RuleError(_("A private line names a seat that is not at the table."))
        state = self.rules.apply(self.state, move)
        return Match(self.rules, self.setup, state, self, move, self.length + 1)

    def legal_moves(self) -> Iterator[Move]:
        return iter(()) if self.state.over else self.rules.legal_moves(self.state)

    def history(self, since: int = 0) -> list[tuple[StateT, Move, StateT]]:
        """Each move after the first `since`, between the states before and after it."""
        steps = []
        match = self
        while match.previous and match.move and match.length > since:
            steps.append((match.previous.state, match.move, match.state))
            match = match.previous
        return steps[::-1]

    def lines(self) -> list[Setup | Move]:
        """The whole record, secrets included."""
        return [self.setup, *(move for _before, move, _after in self.history())]

    def lines_seen_by(self, seat: int | None) -> list[Setup | Move]:
        seen = (self.rules.move_seen_by(before, move, seat) for before, move, _a in self.history())
        return [self.rules.setup_seen_by(self.setup, seat), *(move for move in seen if move)]

    def view(self, seat: int | None = None) -> StateT:
        """The state as `seat` knows it, or as an onlooker does. A finished game has no secrets."""
        if self.state.over:
            return self.state
        unviewed = []
        match: Match[StateT] | None = self
        while match and seat not in match._views:
            unviewed.append(match)
            match = match.previous
        for match in reversed(unviewed):
            match._views[seat] = match._next_view(seat)
        return self._views[seat]

    def _next_view(self, seat: int | None) -> StateT:
        if self.previous is None or self.move is None:
            setup = self.rules.setup_seen_by(self.setup, seat)
            return self.state if setup is self.setup else self.rules.start(setup)
        known = self.previous._views[seat]
        move = self.rules.move_seen_by(self.previous.state, self.move, seat)
        if move is self.move and known is self.previous.state:
            return self.state
        return known if move is None else self.rules.apply(known, move)

    def summary(self) -> dict[str, object]:
        state = self.state
        common = {"over": state.over, "winners": list(state.winners), "turn": state.turn}
        return {**common, **self.rules.summary(state)}
