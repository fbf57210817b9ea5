"""Reads codes as rows of digits, and a safe's value as the nearest lone digit."""

from collections.abc import Sequence

import cv2

from games.code_cracker.rules import CODE_LENGTHS, VALUES
from kits import mat
from kits.image import Image
from table.sights.safes import CodeSeen
from vision.glyphs.reader import GlyphReader
from vision.safes.digits import Digit, in_reading_order, lined_up, parallel
from vision.safes.marks import Ink, both_inks, find_marks
from vision.safes.strip import read_along

_SURE = 0.75
_VALUE_WITHIN = 5.0
"""Digit heights from the middle of the code."""

Row = list[Digit]


class SafeReader:
    def __init__(self) -> None:
        self._glyphs = GlyphReader()

    def read(self, image: Image) -> tuple[CodeSeen, ...]:
        """`image` shows about as much of the table as our camera does."""
        if (zoom := mat.FRAME_WIDTH / max(image.shape[:2])) != 1:
            image = cv2.resize(image, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
        digits: list[Digit] = []
        candidates: list[Row] = []
        for ink in both_inks(image):
            found = self._digits(image, ink)
            candidates += [read_along(self._glyphs, ink, group) for group in lined_up(found)]
            digits += found
        rows = _without_overlaps(candidates)
        lone = [digit for digit in digits if not any(map(digit.among, rows))]
        codes = [row for row in rows if len(row) in CODE_LENGTHS]
        codes.sort(key=lambda row: _middle(row).real + _middle(row).imag)
        return tuple(_code(row, _value(row, lone)) for row in codes)

    def _digits(self, image: Image, ink: Ink) -> list[Digit]:
        places = find_marks(ink)
        return [
            digit
            for (x, y, height), glyph in zip(places, self._glyphs.read(image, places), strict=True)
            if (digit := Digit.of(glyph, complex(x, y), height))
        ]


def _middle(row: Row) -> complex:
    return (row[0].at + row[-1].at) / 2


def _without_overlaps(candidates: Sequence[Row]) -> list[Row]:
    """The gaps between digits pass for a row of 1s, and so does a ribbed cloth."""
    rows: list[Row] = []
    for row in sorted(candidates, key=_evidence, reverse=True):
        overlaps = any(
            abs(digit.at - other.at) < other.height
            for digit in row
            for kept in rows
            for other in kept
        )
        if len(row) > 1 and _evidence(row) > 0.8 and not overlaps:
            rows.append(row)
    return rows


def _evidence(row: Row) -> float:
    return sum(digit.confidence * (0.1 if digit.label == "1" else 1) for digit in row)


def _value(row: Row, lone: Sequence[Digit]) -> Digit | None:
    axis = row[-1].at - row[0].at
    near = [
        digit
        for digit in lone
        if int(digit.label) in VALUES
        and parallel(axis, digit.across)
        and abs(digit.at - _middle(row)) < _VALUE_WITHIN * row[0].height
        and not any(abs(digit.at - other.at) < other.height for other in row)
    ]
    return min(near, key=lambda digit: abs(digit.at - _middle(row)), default=None)


def _code(row: Row, value: Digit | None) -> CodeSeen:
    row = in_reading_order(row, value) if value else row
    sure = all(digit.confidence >= _SURE for digit in (*row, value) if digit)
    return CodeSeen(
        "".join(digit.label for digit in row), int(value.label) if value else None, sure
    )
