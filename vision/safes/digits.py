"""A digit of a safe. Points and directions are complex numbers, x + iy, with y running down."""

import cmath
from collections.abc import Sequence
from dataclasses import dataclass

from vision.eye.pieces import Piece, likeliest

_NEAREST, _FURTHEST = 0.4, 2.0
"""In digit heights. Two digits that are further apart have a marker between them."""


@dataclass(frozen=True, eq=False)
class Digit:
    label: str
    confidence: float
    at: complex
    height: float
    across: complex
    """The direction of reading."""
    upright: float
    """From 0, for a digit that looks the same upside down, to 1."""

    @staticmethod
    def of(piece: Piece) -> "Digit | None":
        """None unless it is 1 to 5."""
        label, chance = likeliest(piece.faces)
        if label not in ("1", "2", "3", "4", "5"):
            return None
        at, across = complex(piece.x, piece.y), cmath.rect(1, piece.turn)
        return Digit(label, chance * piece.belief, at, piece.length, across, 2 * piece.upright - 1)

    def lines_up_with(self, other: "Digit") -> bool:
        step = self.at - other.at
        return (
            _NEAREST < abs(step) / self.height < _FURTHEST
            and 0.75 < self.height / other.height < 1.33
            and parallel(step, self.across)
            and parallel(step, other.across)
        )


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
    votes = sum((digit.across / axis).real * digit.upright for digit in voters)
    return sorted(group, key=lambda digit: (digit.at / axis).real, reverse=votes < 0)
