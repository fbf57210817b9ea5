"""A digit of a safe. Points and directions are complex numbers, x + iy, with y running down."""

import cmath
from collections.abc import Sequence
from dataclasses import dataclass

from vision.glyphs.layout import DASH
from vision.glyphs.reader import Glyph

_LIKELY = 0.5
_NEAREST, _FURTHEST = 0.4, 3.0
"""In digit heights. Two digits that far apart have a missed one between them."""
_SHOWS_ITS_TOP = {"1": 0.1, "2": 0.3, "3": 1.0, "4": 1.0, "5": 0.3}
"""Digital 1s, 2s and 5s look the same upside down, so their word on it counts for less."""


@dataclass(frozen=True, eq=False)
class Digit:
    label: str
    confidence: float
    at: complex
    height: float
    across: complex
    """The direction of reading."""

    @staticmethod
    def of(glyph: Glyph, at: complex, height: float, turn: complex = 1) -> "Digit | None":
        """None unless it is 1 to 5. `turn` is the direction of its crop's rows."""
        chances = {label: glyph.probabilities[label] for label in _SHOWS_ITS_TOP}
        chances["1"] += glyph.probabilities[DASH]
        label = max(chances, key=chances.__getitem__)
        if chances[label] < _LIKELY:
            return None
        return Digit(label, chances[label], at, height, cmath.rect(1, glyph.pointing) * turn)

    def lines_up_with(self, other: "Digit") -> bool:
        step = self.at - other.at
        return (
            _NEAREST < abs(step) / self.height < _FURTHEST
            and 0.75 < self.height / other.height < 1.33
            and parallel(step, self.across)
            and parallel(step, other.across)
        )

    def among(self, others: Sequence["Digit"]) -> bool:
        return any(abs(self.at - other.at) < _NEAREST * other.height for other in others)


def parallel(one: complex, other: complex) -> bool:
    return abs((one / other).real) > 0.92 * abs(one / other)


def lined_up(digits: Sequence[Digit]) -> list[list[Digit]]:
    """Groups of two or more that could belong to one code."""
    groups: list[list[Digit]] = []
    for digit in digits:
        joined = [group for group in groups if any(map(digit.lines_up_with, group))]
        groups = [group for group in groups if group not in joined]
        groups.append([digit, *(other for group in joined for other in group)])
    return [in_reading_order(group) for group in groups if len(group) > 1]


def in_reading_order(group: Sequence[Digit], *beside: Digit) -> list[Digit]:
    """Digits `beside` the group, on the same card, help to tell which way up it lies."""
    axis = group[0].across
    voters = [*group, *beside]
    votes = sum((digit.across / axis).real * _SHOWS_ITS_TOP[digit.label] for digit in voters)
    return sorted(group, key=lambda digit: (digit.at / axis).real, reverse=votes < 0)
