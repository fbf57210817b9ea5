"""How quickly the Codeknacker bots find a run, and what a hint costs."""

import random
from typing import Any

from bench.coaching import hint_costs, hint_ms, mean, rate
from bench.command import benchmark
from coach.base import Strength
from coach.codeknacker.searching import finds
from games.codeknacker import kit
from games.codeknacker.moves import GLASS, Card, KnackerSetup, Roll, Timeout
from games.codeknacker.rules import RULES
from games.match import Match
from table.codeknacker.dealing import shuffled_board
from table.codeknacker.timing import Timing

SEARCHES = 2000


def random_search(luck: random.Random) -> Match[Any]:
    setup = KnackerSetup(players=("A", "B"), board=shuffled_board(kit.SYMBOLS, luck), lead=10)
    card = Card(code=luck.choice(kit.codes(kit.SYMBOLS)))
    return Match.start(RULES, setup).play(Roll(face=GLASS)).play(card)


@benchmark(seed=1)
def main(seed: int) -> None:
    luck, sand = random.Random(seed), Timing().sand
    searches = [random_search(luck) for _search in range(SEARCHES)]
    with_runs = [match.state for match in searches if match.state.runs()]
    for strength in Strength:
        firsts = [find.seconds for state in with_runs for find in finds(state, strength, luck)[:1]]
        in_time = [seconds for seconds in firsts if seconds <= sand]
        share = rate(len(in_time), len(with_runs))
        print(f"{strength.value}: finds in {share}, after {mean(in_time)} s")
    print(hint_costs(hint_ms([*searches, *(match.play(Timeout()) for match in searches)])))
