from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from games.errors import RuleError
from games.rules import Move, Rules, Setup, Typed
from games.text import _

GOAL, FACES = 100, tuple("123456")


class Roll(Move):
    do: Literal["roll"] = "roll"
    face: Annotated[str, Typed]


class Hold(Move):
    do: Literal["hold"] = "hold"


@dataclass(frozen=True)
class PigState:
    scores: tuple[int, ...]
    turn: int = 0
    at_stake: int = 0

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, score in enumerate(self.scores) if score >= GOAL)

    @property
    def over(self) -> bool:
        return bool(self.winners)


class PigRules(Rules[Setup, PigState]):
    name, title, seats = "pig", "Pig", range(2, 7)
    setup_type, move_types, die_sides = Setup, (Roll, Hold), FACES

    def start(self, setup: Setup) -> PigState:
        return PigState((0,) * len(setup.players))

    def apply(self, state: PigState, move: Move) -> PigState:
        following = (state.turn + 1) % len(state.scores)
        if isinstance(move, Roll):
            if move.face not in FACES:
                raise RuleError(_("A die shows a number from 1 to 6."))
            if move.face == "1":
                return PigState(state.scores, following)
            return replace(state, at_stake=state.at_stake + int(move.face))
        if not state.at_stake:
            raise RuleError(_("Roll at least once before you hold."))
        scores = list(state.scores)
        scores[state.turn] += state.at_stake
        return PigState(tuple(scores), following)

    def legal_moves(self, state: PigState) -> Iterator[Move]:
        yield from (Roll(face=face) for face in FACES)
        yield from [Hold()] if state.at_stake else []

    def summary(self, state: PigState) -> Mapping[str, object]:
        return {"scores": list(state.scores), "at_stake": state.at_stake}

    def faces_rolled(self, move: Move) -> tuple[str, ...]:
        return (move.face,) if isinstance(move, Roll) else ()


RULES = PigRules()
