"""Code Breaker's coach: the cost of a hint, the bots, and its rows over every code of each level.

The games are per level, for timing and for each weaker bot.
"""

import random
from collections.abc import Iterator
from functools import partial

import click

from bench.coaching import hint_costs, hint_ms, mean, rate
from bench.command import benchmark
from coach.advice import plan_for
from coach.base import Strength
from coach.code_breaker.solver import best_guess, play_all, total_rows
from coach.code_breaker.splits import splitter_of
from games.code_breaker.codes import codes_of
from games.code_breaker.levels import LEVELS, Level
from games.code_breaker.moves import BreakerSetup, Guess
from games.code_breaker.rules import RULES
from games.code_breaker.state import BreakerState
from games.match import Match

_ROWS_TIMED = 6


def new_match(level: Level, luck: random.Random) -> Match[BreakerState]:
    codes = codes_of(level)
    secret = codes.code(codes.secrets[luck.randrange(len(codes.secrets))])
    return Match.start(RULES, BreakerSetup(players=("A",), level=level.name, secret=secret))


def careless_positions(level: Level, luck: random.Random) -> Iterator[Match[BreakerState]]:
    """Random rows with gaps leave the stored openings at once, and many codes: the dearest case."""
    match = new_match(level, luck)
    while match.length < _ROWS_TIMED and not match.state.over:
        yield match
        pegs = [
            luck.choice(level.colours),
            *luck.choices([*level.colours, None], k=level.places - 1),
        ]
        match = match.play(Guess(pegs=tuple(pegs)))


def bot_game(level: Level, strength: Strength, luck: random.Random) -> BreakerState:
    match = new_match(level, luck)
    while not match.state.over and (plan := plan_for(match, 0, strength, lambda _purpose: luck)):
        match = match.play(plan.move)
    return match.state


@benchmark(seed=1, games=100)
@click.argument("names", metavar="[LEVEL...]", nargs=-1, type=click.Choice(list(LEVELS)))
def main(names: tuple[str, ...], games: int, seed: int) -> None:
    for level in (LEVELS[name] for name in names or LEVELS):
        luck = random.Random(f"{seed}/{level.name}")
        positions = (match for _game in range(games) for match in careless_positions(level, luck))
        print(f"{level.name}: {hint_costs(hint_ms(positions))}")
        for strength in (Strength.EASY, Strength.MEDIUM):
            ends = [bot_game(level, strength, luck) for _game in range(games)]
            rows, won = mean([len(end.rows) for end in ends]), sum(end.solved for end in ends)
            print(f"  {strength.value} bot: rows {rows:.2f}, wins {rate(won, games):.0%}")
        splitter = splitter_of(level)
        found = play_all(splitter, partial(best_guess, level), splitter.codes.secrets)
        print(
            f"  coach, all {found.total()} codes: {total_rows(found)} rows, "
            f"{total_rows(found) / found.total():.4f} each, at most {max(found)}"
        )
