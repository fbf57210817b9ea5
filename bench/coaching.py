"""What the benchmarks of every coach share: duels, intervals, and the cost of a hint."""

import math
import random
import resource
import statistics
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from bench.timing import percentile
from coach.advice import hint_for
from games.match import Match

_Z_95 = 1.96


class Estimate(NamedTuple):
    """A figure with its 95% confidence interval."""

    value: float
    low: float
    high: float
    samples: int

    def __format__(self, spec: str) -> str:
        value, low, high = (format(number, spec or ".3f") for number in self[:3])
        return f"{value} (95%: {low} to {high}, n={self.samples})"


def rate(successes: float, trials: int) -> Estimate:
    """With Wilson's interval, which holds near 0 and 1 too."""
    share, pull = successes / trials, _Z_95**2 / trials
    middle = (share + pull / 2) / (1 + pull)
    half = _Z_95 * math.sqrt((share * (1 - share) + pull / 4) / trials) / (1 + pull)
    return Estimate(share, middle - half, middle + half, trials)


def mean(values: Sequence[float]) -> Estimate:
    middle = statistics.fmean(values)
    half = _Z_95 * statistics.stdev(values) / math.sqrt(len(values))
    return Estimate(middle, middle - half, middle + half, len(values))


def duel(play: Callable[[random.Random, int], Sequence[int]], games: int, seed: int) -> Estimate:
    """How often the challenger wins alone; a shared win counts as a loss.

    `play(luck, challenger's seat)` plays one two-player game and returns its winners. Seats
    alternate, and every game has luck of its own, so that the games are independent.
    """
    wins = sum(
        tuple(play(random.Random(f"{seed}/{game}"), game % 2)) == (game % 2,)
        for game in range(games)
    )
    return rate(wins, games)


def hint_ms(matches: Iterable[Match[Any]]) -> list[float]:
    """Processor time of each hint, taken once: a second try would only time the coach's cache."""
    times = []
    for match in matches:
        started = time.process_time()
        hint_for(match)
        times.append((time.process_time() - started) * 1000)
    return times


def peak_megabytes() -> float:
    """The most memory that this whole process has held."""
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_per_unit / 1e6


def hint_costs(times: Sequence[float]) -> str:
    return (
        f"{len(times)} hints: median {percentile(times, 0.5):.1f} ms, "
        f"99th percentile {percentile(times, 0.99):.1f} ms, slowest {max(times):.1f} ms; "
        f"process peak {peak_megabytes():.0f} MB"
    )
