"""A digit of a safe. Points and directions are complex numbers, x + iy, with y running down."""

import cmath
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from kits import mat
from kits.image import Image
from vision.eye.layout import DIGIT
from vision.eye.pieces import Piece, likeliest, look_for, survey
from vision.pyramid import Pyramid

_NEAREST, _FURTHEST = 0.4, 2.0
"""In digit heights. Two digits that are further apart have a marker between them."""
_ON_TOP, _SQUEEZED, _ROOM = 0.58, 0.8, 0.7
"""In digit heights too."""
_CLEAR = 0.95
_USUAL_MM, _SMALL_MM, LARGE_MM = (8.5, 16.0), (6.5, 12.0), (16.0, 22.0)
"""The heights that one look finds."""
_OFTEN_MISSED_MM = 10.3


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


def digits_in(image: Image, shortest: float, longest: float) -> list[Digit]:
    pieces = survey(Pyramid(image), DIGIT, shortest, longest).pieces
    digits = [digit for piece in pieces if (digit := Digit.of(piece))]
    return [digit for digit in digits if not _is_squeezed(digit, digits)]


def _is_squeezed(mark: Digit, digits: Sequence[Digit]) -> bool:
    """A look between two digits may take one of them for a third. Only 1s stand so close."""
    near = [each for each in digits if 0 < abs(each.at - mark.at) < _SQUEEZED * mark.height]
    surer = [each for each in near if each.confidence > mark.confidence]
    wide = (each for each in surer if "1" not in (each.label, mark.label))
    if any(abs(each.at - mark.at) < _ON_TOP * mark.height for each in wide):
        return True
    return len(surer) > 1 and any(each.label != "1" for each in (mark, *surer))


def look(image: Image, heights_mm: tuple[float, float]) -> list[Digit]:
    """`image` shows about as much of the table as our camera does."""
    digits = digits_in(image, *(mm * _per_mm(image) for mm in heights_mm))
    gaps = [gap for row in lined_up(digits) for gap in _gaps(row, digits)]
    poses = [(at.real, at.imag, like.height, cmath.phase(like.across)) for at, like in gaps]
    # The finder may pass over a digital 4, but its row says where to look.
    for (_at, like), piece in zip(gaps, look_for(Pyramid(image), DIGIT, poses), strict=True):
        digit = Digit.of(piece)
        clear = digit and digit.confidence > _CLEAR and digit.lines_up_with(like)
        if digit and clear and _has_room(digit.at, digit.height, digits):
            digits.append(digit)
    return digits


def _gaps(row: Sequence[Digit], digits: Sequence[Digit]) -> Iterator[tuple[complex, Digit]]:
    """Empty places within a row and at its ends, each with the digit beside it."""
    step = min((after.at - before.at for before, after in pairwise(row)), key=abs)
    places = [(row[0].at - step, row[0]), *((digit.at + step, digit) for digit in row)]
    return ((at, like) for at, like in places if _has_room(at, like.height, digits))


def _has_room(at: complex, height: float, digits: Sequence[Digit]) -> bool:
    return all(abs(at - other.at) > _ROOM * height for other in digits)


def looks_for_digits(image: Image) -> Iterator[list[Digit]]:
    """The usual look, unless the digits are too small for it. Then that with a closer one."""
    digits = look(image, _USUAL_MM)
    if digits and median(digit.height for digit in digits) > _OFTEN_MISSED_MM * _per_mm(image):
        yield digits
    both: list[Digit] = []
    for digit in sorted([*digits, *look(image, _SMALL_MM)], key=lambda each: -each.confidence):
        if all(abs(digit.at - other.at) > other.height / 2 for other in both):
            both.append(digit)
    yield both


def _per_mm(image: Image) -> float:
    return float(max(image.shape[:2]) / mat.VIEW.width)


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
