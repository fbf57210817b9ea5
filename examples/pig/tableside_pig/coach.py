import random

from coach.base import Coach, Hint, Plan, Strength, View
from games.text import _
from tableside_pig.rules import GOAL, Hold, PigState, Roll

_HOLDS_AT = {Strength.EASY: 8, Strength.MEDIUM: 14, Strength.STRONG: 20}


def _advice(state: PigState, holds_at: int) -> Hint:
    if state.at_stake >= min(holds_at, GOAL - state.scores[state.turn]):
        return Hint(Hold(), _("Hold: another roll would risk more than it gains."))
    return Hint(Roll(face="2"), _("Roll: below 20 points it gains more than it risks."), ("face",))


class PigCoach(Coach[PigState]):
    def hint(self, view: View[PigState]) -> Hint:
        return _advice(view.state, _HOLDS_AT[Strength.STRONG])

    def plan(self, view: View[PigState], strength: Strength, luck: random.Random) -> Plan | None:
        move = _advice(view.state, _HOLDS_AT[strength]).move
        return Plan(move) if move else None


COACH = PigCoach()
