"""The first two guesses on hard and extreme, where a proof is out of reach."""

from functools import partial

import numpy as np

from coach.code_breaker.search import costs, search
from coach.code_breaker.solver import play_all, position_key, total_rows
from coach.code_breaker.splits import Splitter
from games.code_breaker.codes import Numbers


def openings_by_trial(splitter: Splitter, trials: int) -> dict[str, int]:
    """Weighs every guess, and plays the best `trials` out against every code."""
    secrets = splitter.codes.secrets
    # Before any hint, guesses differ only in how often they repeat their colours.
    _shapes, firsts = np.unique(np.sort(splitter.codes.tallies, 0), axis=1, return_index=True)
    first = _best(splitter, firsts, secrets, 1, min(trials, 3))
    openings = {position_key(secrets): first}
    for codes in splitter.parts(first, secrets):
        if len(codes) > 2:
            openings[position_key(codes)] = _best(splitter, splitter.everything, codes, 2, trials)
    return openings


def _best(splitter: Splitter, guesses: Numbers, codes: Numbers, row: int, trials: int) -> int:
    def total_after(guess: int) -> int:
        return sum(
            total_rows(play_all(splitter, partial(search, splitter), part, row + 1))
            for part in splitter.parts(guess, codes)
        ) + row * (guess in codes)

    # Guesses of equal cost are nearly always mirror images, so one of each is enough.
    _costs, ranked = np.unique(costs(splitter, guesses, codes).round(6), return_index=True)
    finalists = [int(guess) for guess in guesses[ranked[:trials]]]
    return min(finalists, key=total_after) if trials > 1 else finalists[0]
