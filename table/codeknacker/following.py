"""Follows Die Codeknacker: a throw ends a search, and the pawns must keep up with the game."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from games.codeknacker import kit
from games.codeknacker.moves import Card, Roll, Timeout
from games.codeknacker.state import KnackerState, Phase
from games.rules import Move
from games.text import Text, _
from table.codeknacker.race import Race
from table.dice import Dice, RollQuestion
from table.follower import Follower
from table.modes.common import Breach
from table.sights import Sight
from table.sights.boards import ChipsSeen

_IMPOSSIBLE = 12.0
_ROLLS_BEHIND = 2
"""So many throws may be made before a pawn has followed the first of them."""
_LONGEST_STEP = 3


class KnackerFollower(Follower[KnackerState, int]):
    """It follows throws, each given as its number of dice. A pawn is a seat, or None for Burt."""

    depth = 2

    def __init__(self, dice: Dice, race: Race) -> None:
        super().__init__(dice.host)
        dice.before_throw = self._before_throw
        self._dice, self._race = dice, race
        self._track = ChipsSeen(())
        self._overruled: set[int | None] = set()
        self._thrown_too_soon = False

    def on_sight(self, sight: Sight) -> None:
        if isinstance(sight, ChipsSeen) and sight.pawns is not None:
            self._track = sight

    def tick(self) -> bool:
        view, pawns = self.host.view, self._track.pawns or {}
        self._thrown_too_soon &= view.phase is Phase.CARD and self._race.glass is None
        self._overruled -= {p for p in self._overruled if _square(view, p) in pawns.get(p, ())}
        return super().tick()

    def candidates(self, state: KnackerState, made: Sequence[Move], seen: int) -> Iterable[Move]:
        return Card(code=None), Timeout()

    def misfit(
        self, before: KnackerState, made: Sequence[Move], after: KnackerState, seen: int
    ) -> float:
        return 0 if after.phase is Phase.ROLL else _IMPOSSIBLE

    def in_words(self, made: Sequence[Move]) -> Text:
        return _("End the search")

    def breach(self) -> Breach | None:
        host, pawns = self.host, self._track.pawns or {}
        # A warning must not stand between a player and their slap.
        if self._race.glass or host.find(RollQuestion):
            return None
        if self._thrown_too_soon:
            rule = _("After a magnifying glass, a code card is turned over.")
            remedy, skip = _("Search first, and then throw again."), partial(self.follow, 1)
            return Breach("card", rule, remedy, None, skip, host.take_back, 0)
        for pawn in {*range(len(host.players)), None} - self._overruled:
            squares = pawns.get(pawn, ())
            if len(squares) == 1 and squares[0] not in self._fair_squares(pawn):
                return self._misplaced(pawn, squares[0])
        return None

    def _before_throw(self, count: int) -> bool:
        glass = self._race.glass
        if self.host.view.phase is Phase.ROLL:
            return True
        if glass and glass.running and not self._race.claim:
            return self.follow(count)
        self._thrown_too_soon = glass is None
        self._dice.dismiss()
        return False

    def _fair_squares(self, pawn: int | None) -> Iterator[int]:
        match, rolls = self.host.sitting.match, 0
        yield (due := _square(match.state, pawn))
        if not self._dice.by_camera and pawn in (match.state.turn, None):
            # People move first, and tap the roll in afterwards.
            yield from ((due + step) % kit.TRACK for step in range(1, _LONGEST_STEP + 1))
        while match.previous and rolls < _ROLLS_BEHIND:
            match, rolls = match.previous, rolls + isinstance(match.move, Roll)
            yield _square(match.state, pawn)

    def _misplaced(self, pawn: int | None, square: int) -> Breach:
        host, due = self.host, _square(self.host.view, pawn)
        if pawn is None:
            rule = _("Burt is on the wrong square. Only a magnifying glass moves him.")
        else:
            rule = _(
                "{name} is on the wrong square. The die or the run says how far to go.",
                name=host.players[pawn],
            )
        remedy = _("Put this pawn on {n}.", n=due) if due else _("Put this pawn on the torch.")
        picture = partial(self._track.ringed, self._track.squares[square])
        overrule = partial(self._overruled.add, pawn)
        return Breach((pawn, square, due), rule, remedy, picture, overrule, host.take_back, 1.5)


def _square(state: KnackerState, pawn: int | None) -> int:
    return (state.burt if pawn is None else state.detectives[pawn]) % kit.TRACK
