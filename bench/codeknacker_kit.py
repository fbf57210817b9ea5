"""How our Codeknacker kit plays: what its cards offer, and how long a game lasts."""

import random
import statistics
from collections.abc import Sequence

from bench.command import benchmark
from bench.timing import percentile
from games.codeknacker import kit
from games.codeknacker.moves import DIE, GLASS, Board, Code
from games.codeknacker.rules import burt_steps
from games.codeknacker.runs import all_runs
from table.codeknacker.dealing import shuffled_board

BOARDS, GAMES = 400, 2000
ROLL_S, SEARCH_S = 10, 60
"""Assumed: a turn with the die, and a search of 45 seconds with the handling around it."""
NOTICED = 0.35
"""Assumed: the chance that one player notices one run before the sand is through."""


def run_lengths(board: Board, codes: Sequence[Code]) -> list[list[int]]:
    return [[len(run) for run in all_runs(board, code, True)] for code in codes]


def minutes(players: int, lead: int, cards: list[list[int]], luck: random.Random) -> float:
    detectives, burt, seconds, turn = [0] * players, lead, 0, 0
    while max(detectives) < burt:
        face = luck.choice(DIE)
        seconds += ROLL_S
        if face == GLASS:
            burt, seconds = burt + burt_steps(players), seconds + SEARCH_S
            noticed = 1 - (1 - NOTICED) ** players
            found = [length for length in luck.choice(cards) if luck.random() < noticed]
            detectives[luck.randrange(players)] += max(found, default=0)
        else:
            detectives[turn] += int(face)
        turn = (turn + 1) % players
        if seconds > 3 * 3600:
            break
    return seconds / 60


def report_cards(name: str, boards: list[list[list[int]]]) -> None:
    best = [max(card, default=0) for board in boards for card in board]
    shares = (f"{n}+: {sum(length >= n for length in best) / len(best):.1%}" for n in (3, 4, 5))
    print(f"{name:28}", *shares, sep="  ")


@benchmark(seed=1)
def main(seed: int) -> None:
    luck = random.Random(seed)
    for count in (4, 5, 6, 7, 8):
        names = "abcdefgh"[:count]
        boards = [
            run_lengths(
                tuple(tuple(luck.choices(names, k=kit.SIDE)) for _row in range(kit.SIDE)),
                [tuple(luck.choices(names, k=5)) for _card in range(10)],
            )
            for _board in range(BOARDS)
        ]
        report_cards(f"{count} symbols, all at random", boards)
    deck = kit.codes(kit.SYMBOLS)
    boards = [run_lengths(shuffled_board(kit.SYMBOLS, luck), deck) for _board in range(BOARDS)]
    report_cards("our tiles and cards", boards)
    for players, chosen in kit.HEAD_START.items():
        for lead in range(chosen - 2, chosen + 3):
            times = [minutes(players, lead, luck.choice(boards), luck) for _game in range(GAMES)]
            print(
                f"{players} players, head start {lead:2}: "
                f"median {statistics.median(times):.0f} min, "
                f"middle half {percentile(times, 0.25):.0f} to {percentile(times, 0.75):.0f}"
                + " (ours)"
                * (lead == chosen)
            )
