"""Chooses a guess by looking one row ahead, within a fixed amount of work."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from coach.code_breaker.splits import Splitter
from games.code_breaker.codes import Numbers

_PAIRS = 4_000_000
"""Of a guess and a code. A count and not a time, so that every machine gives the same hint."""
_MOST_GUESSES = 17_000
_SAMPLE = 600
_FINALISTS = 12


@cache
def _rows_to_find(most: int, hints: int) -> NDArray[np.float64]:
    """For each size of a set, an estimate of the rows that finding all its codes takes in total.

    It is exact for one code and for two. Beyond those it grows as a tree does in which a guess
    uses half of the hints.
    """
    sizes = np.arange(most + 1, dtype=float)
    perfect = np.maximum(2 * sizes - 1, 0)
    branches = hints / 2
    deeper = np.log1p(np.maximum(sizes - 2, 0) / branches) / np.log(branches)
    estimate: NDArray[np.float64] = perfect + sizes * deeper * 1.1
    return estimate


def costs(
    splitter: Splitter, guesses: Numbers, codes: Numbers, last_but_one: bool = False
) -> NDArray[np.float64]:
    """For each guess, the estimated rows after it, summed over the codes."""
    rows = _rows_to_find(len(splitter.codes.secrets), splitter.hints)
    step = max(1, min(_PAIRS // len(codes), 4096))
    found = []
    for start in range(0, len(guesses), step):
        sizes = splitter.sizes(guesses[start : start + step], codes)
        cost = rows.take(sizes).sum(1) - sizes[:, -1]
        # With one row to follow, each different hint saves one code, and nothing else matters.
        found.append(cost - np.count_nonzero(sizes, 1) * rows[-1] if last_but_one else cost)
    return np.concatenate(found)


def search(splitter: Splitter, codes: Numbers, rows_left: int) -> int:
    """A good guess when the secret is one of `codes`."""
    if len(codes) <= 2 or rows_left == 1:
        return int(codes[0])
    if len(codes) <= splitter.hints:
        apart = splitter.sizes(codes, codes).max(1) == 1
        if apart.any():
            return int(codes[apart.argmax()])
    luck = np.random.default_rng(len(codes))
    sample = _some(codes, _SAMPLE, luck)
    room = min(_PAIRS // len(sample), _MOST_GUESSES)
    guesses = np.concatenate(
        [_some(codes, room // 3, luck), _some(splitter.everything, room, luck)]
    )
    if len(sample) < len(codes):
        finalists = max(_FINALISTS, _PAIRS // 3 // len(codes))
        guesses = guesses[np.argsort(costs(splitter, guesses, sample), kind="stable")[:finalists]]
    # Rounding keeps ties as ties, whatever order a machine adds in.
    return int(guesses[costs(splitter, guesses, codes, rows_left == 2).round(6).argmin()])


def _some(numbers: Numbers, most: int, luck: np.random.Generator) -> Numbers:
    return numbers if len(numbers) <= most else luck.choice(numbers, most, replace=False)
