"""The best guess that we know: a stored opening, or else a search."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable
from functools import cache
from importlib.resources import files

from coach.code_breaker.search import search
from coach.code_breaker.splits import Splitter, splitter_of
from games.code_breaker.codes import Numbers
from games.code_breaker.levels import Level

OPENINGS = files("coach.code_breaker") / "openings.json"
Chooser = Callable[[Numbers, int], int]
"""From the codes that still fit and the rows that are left, to a guess."""


def position_key(codes: Numbers) -> str:
    """Names a position by the codes that fit, so that it does not matter which rows led there."""
    return f"{len(codes)}-{hashlib.sha256(codes.astype('<u4').tobytes()).hexdigest()[:10]}"


@cache
def _openings() -> dict[str, dict[str, str]]:
    openings: dict[str, dict[str, str]] = json.loads(OPENINGS.read_text(encoding="utf-8"))
    return openings


def best_guess(level: Level, codes: Numbers, rows_left: int) -> int:
    splitter = splitter_of(level)
    stored = _openings()[level.name].get(position_key(codes))
    # An opening saves rows on average. Near the end it matters more to finish at all.
    if stored and rows_left > 2:
        return splitter.codes.number(tuple(stored.split()))
    return search(splitter, codes, rows_left)


def play_all(splitter: Splitter, choose: Chooser, codes: Numbers, row: int = 1) -> Counter[int]:
    """Plays against each of `codes` from this row on, and counts how many are found in each."""
    guess = choose(codes, splitter.codes.level.rows - row + 1)
    found = Counter({row: int(guess in codes)})
    for part in splitter.parts(guess, codes):
        found += play_all(splitter, choose, part, row + 1) if len(part) > 1 else Counter([row + 1])
    return found


def total_rows(found: Counter[int]) -> int:
    return sum(row * count for row, count in found.items())
