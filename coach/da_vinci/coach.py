"""Hints, bots and the review for Da Vinci Code."""

import random
from dataclasses import replace
from typing import NamedTuple

from coach.base import Coach, Hint, Judgement, NeedsHand, Plan, Strength, View
from coach.da_vinci.odds import Odds, odds_for, odds_in
from games.da_vinci import dealing
from games.da_vinci.clashes import tile_name
from games.da_vinci.moves import COLOURS, Draw, Expose, Guess, Place, Show, Stop, Value
from games.da_vinci.rules import fitting_gaps, some_show
from games.da_vinci.state import Phase, Spot, VinciState
from games.rules import Move
from games.text import Text, _

WORTH_THE_RISK = 0.3
"""The least odds of exposing all that is left at which to guess on while a miss has a price."""
_WORTH_A_WORD = 0.15
_GUESSING = (Phase.GUESS, Phase.GUESS_OR_STOP)


class Call(NamedTuple):
    chance: float
    spot: Spot
    value: Value

    @property
    def move(self) -> Guess:
        return Guess(player=self.spot[0], tile=self.spot[1], value=self.value, hit=True)


class VinciCoach(Coach[VinciState]):
    def hint(self, view: View[VinciState]) -> Hint:
        state = view.state
        if state.phase is Phase.DEAL:
            return Hint(None, _("First everybody takes their tiles and stands them up in order."))
        if state.phase not in _GUESSING:
            return _routine(state, random.Random(len(view.moves)))
        best = max(calls(state, odds_for(state)), key=lambda call: call.chance)
        if _may_stop(state) and not _worth_going_on(state, best):
            why = _("Stop. Save your good guess for the next turn: its hit will hide another tile.")
            if best.chance < 0.5:
                why = _(
                    "Stop. Your best guess is right only {p}% of the time, "
                    "and a miss exposes a tile.",
                    p=_percent(best.chance),
                )
            return replace(_end_of_turn(state, random.Random(len(view.moves))), why=why)
        why = _("Call {call}. It cannot be anything else.", call=_in_words(state, best))
        if best.chance < 1:
            why = _(
                "Call {call}. It is right {p}% of the time, and no guess does better.",
                call=_in_words(state, best),
                p=_percent(best.chance),
            )
        return Hint(best.move, why, ("hit",))

    def plan(self, view: View[VinciState], strength: Strength, luck: random.Random) -> Plan | None:
        state = view.state
        if not _knows_own_tiles(state):
            raise NeedsHand(_("The bot's tiles have to be entered first."))
        if state.phase in _GUESSING:
            return Plan(decide(state, strength, luck), seconds=2.6)
        move = _routine(state, luck).move
        return Plan(move) if move else None

    def judge(self, view: View[VinciState], move: Move) -> Judgement | None:
        state = view.state
        if state.phase not in _GUESSING or not isinstance(move, Guess | Place | Stop):
            return None
        odds = odds_for(state)
        best = max(calls(state, odds), key=lambda call: call.chance)
        if isinstance(move, Guess):
            if move.call is None:
                return _judge_miss(state, best)
            seat, index, value = move.call
            made = Call(odds[seat, index].get(value, 0), (seat, index), value)
            return _judge_call(state, made, best, move.hit)
        if best.chance < 1 or not _worth_going_on(state, best):
            return None
        return Judgement(
            0.7, _("You stopped, but {call} was certain.", call=_in_words(state, best))
        )

    def decider(self, state: VinciState) -> int | None:
        return None if state.phase is Phase.DEAL else state.turn


COACH = VinciCoach()


def calls(state: VinciState, odds: Odds) -> list[Call]:
    """Every guess that could be right."""
    return [Call(p, spot, value) for spot in state.targets() for value, p in odds[spot].items()]


def decide(state: VinciState, strength: Strength, luck: random.Random) -> Move:
    """A guess or a stop, for a seat that knows its own tiles."""
    possible = calls(state, odds_for(state))
    luck.shuffle(possible)
    if strength is Strength.EASY:
        call, going_on = possible[0], False
    elif strength is Strength.MEDIUM:
        call = max(possible[:2], key=lambda call: call.chance)
        going_on = call.chance == 1
    else:
        call = max(possible, key=lambda call: call.chance)
        going_on = _may_stop(state) and _worth_going_on(state, call)
    stop = _end_of_turn(state, luck).move if _may_stop(state) and not going_on else None
    return stop or call.move


def _worth_going_on(state: VinciState, best: Call) -> bool:
    """One hit a turn hides the drawn tile, so a good guess is worth keeping, unless it wins.

    With points for hits, or a third player who could take it, a certain guess does not keep.
    """
    if best.chance == 1 and (state.options.tournament or len(state.still_in) > 2):
        return True
    winning = 1.0
    while winning >= WORTH_THE_RISK:
        doubtful = [call for call in calls(state, odds_for(state)) if call.chance < 1]
        if not doubtful:
            return True
        chance, (seat, index), value = max(doubtful, key=lambda call: call.chance)
        state = state.with_tile(seat, index, replace(state.rows[seat][index], shown=value))
        winning *= chance
    return False


def _may_stop(state: VinciState) -> bool:
    """With nothing to lose there is no reason to."""
    return state.phase is Phase.GUESS_OR_STOP and bool(state.drawn or state.options.forfeit)


def _knows_own_tiles(state: VinciState) -> bool:
    return all(tile.value is not None for tile in state.unshown)


def _routine(state: VinciState, luck: random.Random) -> Hint:
    if state.phase is Phase.DRAW:
        theirs = [state.rows[seat][index].colour for seat, index in state.targets()]
        colour = max((c for c in COLOURS if state.in_pool(c)), key=theirs.count)
        why = _("Draw black: each black tile that you see rules out one that the others hide.")
        if colour == "w":
            why = _("Draw white: each white tile that you see rules out one that the others hide.")
        return Hint(Draw(colour=colour), why)
    if state.phase is Phase.FORFEIT:
        return _forfeit(state)
    if state.phase is Phase.SHOW:
        why = _("Show the tiles that stayed hidden. Their sum is your bonus.")
        if _knows_own_tiles(state):
            return Hint(Show(values=dealing.known(state.unshown)), why)
        return Hint(some_show(state), why, ("values",))
    return _end_of_turn(state, luck)


def _end_of_turn(state: VinciState, luck: random.Random) -> Hint:
    why = _("Your drawn tile goes where its number belongs. A dash may go anywhere.")
    if state.drawn is None:
        return Hint(Stop(), why)
    missed = state.phase is Phase.PLACE
    if _knows_own_tiles(state):
        at = luck.choice(dealing.gaps_for_drawn(state))
        return Hint(Place(at=at, value=state.drawn.value if missed else None), why)
    at, values = luck.choice(list(fitting_gaps(state, state.drawn).items()))
    example = Place(at=at, value=values[0] if missed else None)
    return Hint(example, why, ("at", "value") if missed else ("at",))


def _forfeit(state: VinciState) -> Hint:
    row, turn = state.rows[state.turn], state.turn
    public = odds_in([tuple(replace(tile, secret=None) for tile in each) for each in state.rows])
    index = max(
        (index for index, tile in enumerate(row) if tile.hidden),
        key=lambda index: max(public[turn, index].values()),
    )
    why = _("Expose your tile no. {n}: it is the one that is easiest to guess anyway.", n=index + 1)
    value = next(iter(odds_for(state)[turn, index]))
    return Hint(Expose(tile=index, value=value), why, () if _knows_own_tiles(state) else ("value",))


def _judge_miss(state: VinciState, best: Call) -> Judgement | None:
    words = _("You missed, but {call} was certain.", call=_in_words(state, best))
    return Judgement(0.8, words) if best.chance == 1 else None


def _judge_call(state: VinciState, made: Call, best: Call, hit: bool) -> Judgement | None:
    said, better = _in_words(state, made), _in_words(state, best)
    chance, best_chance = _percent(made.chance), _percent(best.chance)
    if made.chance == 0:
        return Judgement(
            best.chance, _("You called {call}, which it could not be. Was it a bluff?", call=said)
        )
    # Without the player's own tiles, only certainties are fair to hold against them.
    if not _knows_own_tiles(state):
        return None if hit else _judge_miss(state, best)
    if best.chance - made.chance >= _WORTH_A_WORD:
        words = _(
            "You called {call}, at {p}%. Better was {best}, at {q}%.",
            call=said,
            p=chance,
            best=better,
            q=best_chance,
        )
        return Judgement(best.chance - made.chance, words)
    if _may_stop(state) and made.chance < 0.5 and not _worth_going_on(state, best):
        words = _("You went on with {call}, at only {p}%. Stopping was safer.", call=said, p=chance)
        return Judgement(0.6 - made.chance, words)
    if made.chance == best.chance:
        words = _("You called {call}, at {p}%. There was no better guess.", call=said, p=chance)
        return Judgement(made.chance * (1 - made.chance), words, good=True)
    return None


def _in_words(state: VinciState, call: Call) -> Text:
    seat, index = call.spot
    tile = tile_name(state.rows[seat][index].colour, call.value)
    return _(
        "the {tile} on {name}'s no. {n}", tile=tile, name=state.players[seat][:14], n=index + 1
    )


def _percent(chance: float) -> int:
    return 100 if chance == 1 else min(max(round(chance * 100), 1), 99)
