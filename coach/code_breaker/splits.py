"""How guesses split a set of codes by the hint that each code would give."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from games.code_breaker.codes import Numbers, codes_of
from games.code_breaker.levels import Hint, Level

_PAIRS_AT_ONCE = 120_000
"""Small enough to stay in the processor's cache."""


def hint_number(hint: Hint) -> int:
    """Numbers hints without gaps, so that the winning one comes last."""
    shared = sum(hint)
    return shared * (shared + 1) // 2 + hint.black


class Splitter:
    """A hint's number is the sum of three look-ups: black pegs in each half, and shared colours."""

    def __init__(self, level: Level) -> None:
        self.codes = codes = codes_of(level)
        self.hints = hint_number(Hint(level.places, 0)) + 1
        self.everything: Numbers = np.arange(codes.digits.shape[1])
        back = len(level.colours) ** (level.places // 2)
        # Rows that hold the same colours in any order share a line of the third table.
        stock = np.zeros(len(self.everything), np.intp)
        for tally in codes.tallies:
            stock *= level.places + 1
            stock += tally
        _stocks, examples, stock = np.unique(stock, return_index=True, return_inverse=True)
        shared = np.zeros((len(examples),) * 2, np.uint8)
        for tally in np.ascontiguousarray(codes.tallies[:, examples]):
            shared += np.minimum.outer(tally, tally)
        split = level.places - level.places // 2
        self._tables = (
            (self.everything // back, _agreements(codes.digits[:split, ::back])),
            (self.everything % back, _agreements(codes.digits[split:, :back])),
            (stock, shared * (shared + 1) // 2),
        )

    def hint_numbers(self, guesses: Numbers, codes: Numbers) -> NDArray[np.uint8]:
        """A line per guess, and a column per code."""
        numbers = np.zeros((len(guesses), len(codes)), np.uint8)
        for line_of, table in self._tables:
            if len(guesses) < len(table):
                numbers += table[line_of[guesses]].take(line_of[codes], 1)
            else:
                numbers += table.take(line_of[codes], 1).take(line_of[guesses], 0)
        return numbers

    def sizes(self, guesses: Numbers, codes: Numbers) -> NDArray[np.intp]:
        """A line per guess: how many of the codes give each hint."""
        numbers = self.hint_numbers(guesses, codes)
        sizes = np.empty((len(guesses), self.hints), np.intp)
        step = max(1, _PAIRS_AT_ONCE // (len(codes) + self.hints))
        offsets = np.arange(step)[:, None] * self.hints
        for start in range(0, len(guesses), step):
            some = numbers[start : start + step]
            counts = np.bincount(
                (some + offsets[: len(some)]).ravel(), None, len(some) * self.hints
            )
            sizes[start : start + step] = counts.reshape(-1, self.hints)
        return sizes

    def parts(self, guess: int, codes: Numbers) -> list[Numbers]:
        """The codes that are left after each hint but the winning one, the most first."""
        numbers = self.hint_numbers(np.array([guess]), codes)[0]
        given = np.flatnonzero(np.bincount(numbers)[: self.hints - 1])
        return sorted((codes[numbers == number] for number in given), key=len, reverse=True)


def _agreements(digits: NDArray[np.uint8]) -> NDArray[np.uint8]:
    agreements: NDArray[np.uint8] = (digits[:, :, None] == digits[:, None, :]).sum(0, np.uint8)
    return agreements


@cache
def splitter_of(level: Level) -> Splitter:
    return Splitter(level)
