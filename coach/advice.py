"""Asks a game's coach about a match. Views are made here, so that no coach meets a match."""

import random
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, NamedTuple

from coach.base import Hint, Judgement, NeedsHand, Plan, Strength, View
from coach.registry import coach_for
from games.errors import RuleError
from games.match import Match
from games.text import _

MOMENTS_REVIEWED = 3


class Moment(NamedTuple):
    after_moves: int
    seat: int
    judgement: Judgement


def hint_for(match: Match[Any], public: bool = False) -> Hint:
    """For the player to act. Raises RuleError."""
    if match.state.over:
        raise RuleError(_("The game is over, so there is no move to suggest."))
    coach = coach_for(match.rules.name)
    seat = coach.decider(match.view())
    return coach.hint(View.of(match, match.view().turn if seat is None else seat, public))


def plan_for(
    match: Match[Any], seat: int, strength: Strength, luck: Callable[[str], random.Random]
) -> Plan | None:
    """`luck` gives the numbers for a purpose. A bot waits until its hand has been entered."""
    coach, view = coach_for(match.rules.name), View.of(match, seat)
    try:
        return coach.plan(view, strength, luck(f"bot {seat} {coach.occasion(view)}"))
    except NeedsHand:
        return None


def review(match: Match[Any], seats: Collection[int]) -> list[Moment]:
    """The decisions of `seats` that mattered most, in the order of play."""
    coach = coach_for(match.rules.name)
    moments = []
    while match.previous and (move := match.move):
        match = match.previous
        seat = coach.mover(match.view(), move)
        if seat is None or seat not in seats:
            continue
        seen = match.rules.move_seen_by(match.state, move, seat)
        with suppress(NeedsHand):
            if seen and (judgement := coach.judge(View.of(match, seat), seen)):
                moments.append(Moment(match.length, seat, judgement))
    moments.sort(key=lambda moment: -moment.judgement.weight)
    return sorted(moments[:MOMENTS_REVIEWED], key=lambda moment: moment.after_moves)
