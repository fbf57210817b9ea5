"""The Cracked coach against a simple bot, and what a hint costs.

Seeds below 2000 were used for tuning.
"""

import random
from collections.abc import Callable, Sequence
from functools import partial

import click

from bench.coaching import duel, hint_costs, hint_ms
from bench.command import STRENGTH, benchmark
from coach.base import Strength, View
from coach.cracked.coach import COACH
from coach.cracked.needs import Needs
from games.cracked.cards import NUMBERS
from games.cracked.moves import Action, CrackedSetup, Draw, Offer, Options, Pass, Play
from games.cracked.options import moves_in
from games.cracked.rules import RULES
from games.cracked.state import CrackedState
from games.match import Match
from games.rules import Move
from table.cracked.dealer import deal

Player = Callable[[Match[CrackedState], random.Random], Move]
_MOST_MOVES = 3000


def simple(match: Match[CrackedState], luck: random.Random) -> Move:
    """The baseline: any legal card that its code does not need. Of offers it takes a needed one."""
    state = match.view(match.state.to_act)
    hand = state.hands[state.to_act]
    needs, moves = Needs(hand.cards, hand.code or ""), list(moves_in(state))
    if state.offers and state.to_offer is None:
        giver = next((seat for seat, card in state.offers if needs.wants(card)), None)
        return Action(card="gift", source=giver)

    def spare(move: Move) -> bool:
        if isinstance(move, Play | Offer):
            return not needs.lost_with(move.cards if isinstance(move, Play) else (move.card,))
        return not isinstance(move, Draw | Pass)

    return luck.choice([move for move in moves if spare(move)] or moves[:1])


def coached(strength: Strength, match: Match[CrackedState], luck: random.Random) -> Move:
    plan = COACH.plan(View.of(match, match.state.to_act), strength, luck)
    assert plan
    return plan.move


def play(
    challenger: Player,
    luck: random.Random,
    seat: int,
    kept: list[Match[CrackedState]] | None = None,
) -> Sequence[int]:
    match = Match.start(
        RULES,
        CrackedSetup(players=("A", "B"), options=Options(offers=True), top=luck.choice(NUMBERS)),
    )
    while not match.state.over and match.length < _MOST_MOVES:
        move = deal(match, lambda _purpose: luck)
        if move is None:
            acting = match.state.to_act
            move = (challenger if acting == seat else simple)(match, luck)
            if kept is not None:
                kept.append(match)
        match = match.play(move)
    return match.state.winners


@benchmark(seed=2000, games=1000)
@click.option("--strength", "only", type=STRENGTH)
def main(games: int, seed: int, only: str | None) -> None:
    for strength in [Strength(only)] if only else reversed(Strength):
        wins = duel(partial(play, partial(coached, strength)), games, seed)
        print(f"{strength.value} against the simple bot: {wins:.1%}")
    positions: list[Match[CrackedState]] = []
    for game in range(10):
        play(simple, random.Random(f"{seed} hints {game}"), 0, positions)
    print(hint_costs(hint_ms(positions)))
