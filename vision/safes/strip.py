"""Reads along the line on which a few digits were found, to get the whole code."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import cv2
import numpy as np

from kits.image import Image
from vision.glyphs.reader import GlyphReader
from vision.safes.digits import Digit, in_reading_order, parallel
from vision.safes.marks import Ink

_DIGIT = 24
"""A digit's height in the straightened strip."""
_WIDTH, _HEIGHT = 16 * _DIGIT, 2 * _DIGIT
_WIDEST_GAP = 1.3 * _DIGIT
_WIDEST_DIGIT, _USUAL_DIGIT = 1.05 * _DIGIT, 0.72 * _DIGIT
_TALLEST = 1.25 * _DIGIT
_FAINTEST, _HAIRLINE = 0.55, 0.22
"""Shares of the known digits' contrast and ink, below which a stroke is a card's edge."""

Span = tuple[int, int]


def read_along(glyphs: GlyphReader, ink: Ink, found: Sequence[Digit]) -> list[Digit]:
    """The longest unbroken run of digits that includes one of `found`."""
    height = sorted(digit.height for digit in found)[len(found) // 2]
    axis = found[-1].at - found[0].at
    step = axis / abs(axis) * height / _DIGIT
    corner = (found[0].at + found[-1].at) / 2 - step * complex(_WIDTH, _HEIGHT) / 2
    to_picture = np.array(
        [[step.real, -step.imag, corner.real], [step.imag, step.real, corner.imag]]
    )
    strength, mask = (
        cv2.warpAffine(
            plane, to_picture, (_WIDTH, _HEIGHT), flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
        )
        for plane in (ink.strength, ink.mask * np.uint8(255))
    )
    columns = [round(((digit.at - corner) / step).real) for digit in found]
    mask = _digits_ink(mask > 127, strength, columns)
    strength[cv2.dilate(mask, np.ones((3, 3), np.uint8)) == 0] = 0
    usual_ink = np.median([_around(mask, column, _DIGIT // 3).sum() for column in columns])
    usual_height = np.median([_around(mask, at, _DIGIT // 3).any(1).sum() for at in columns])
    runs: list[list[Digit]] = [[]]
    last_right = -np.inf
    for left, right in _spans(mask, least_ink=_HAIRLINE * usual_ink):
        glyph = glyphs.read(_alone(strength[:, left:right]), [(_DIGIT, _DIGIT, _DIGIT)])[0]
        at = corner + step * complex(left + right, _HEIGHT) / 2
        digit = Digit.of(glyph, at, height, turn=step / abs(step))
        if digit and digit.label == "4":
            # The network cannot tell which way up an open 4 is, but every 4 has its stem right.
            upright = mask[:, left:right].sum(0).argmax() >= (right - left) / 2
            digit = replace(digit, across=step / abs(step) * (1 if upright else -1))
        if left - last_right > _WIDEST_GAP:
            runs.append([])
        is_marker = right - left > _DIGIT / 2 and _filled(mask[:, left:right]) > 0.8
        is_edge = mask[:, left:right].any(1).sum() > 1.5 * usual_height
        if digit and parallel(axis, digit.across) and not (is_marker or is_edge):
            runs[-1].append(digit)
        else:
            runs.append([])
        last_right = right
    rows = [run for run in runs if any(digit.among(found) for digit in run)]
    return in_reading_order(max(rows, key=len)) if rows else []


def _around(strip: Image, column: int, reach: int) -> Image:
    return strip[:, max(column - reach, 0) : column + reach]


def _digits_ink(mask: Image, strength: Image, columns: Sequence[int]) -> Image:
    """Frames and edges are fainter than the digits known to be at `columns`, or reach further."""
    count, numbered, stats, _middles = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    labels = numbered.astype(np.intp)
    area, top = stats[:, cv2.CC_STAT_AREA], stats[:, cv2.CC_STAT_TOP]
    height, margin = stats[:, cv2.CC_STAT_HEIGHT], 0.27 * _DIGIT
    contrast = np.bincount(labels.ravel(), strength.ravel(), count) / np.maximum(area, 1)
    kept = (top >= margin) & (top + height <= _HEIGHT - margin) & (area > 5)
    kept &= height <= _TALLEST
    known = np.hstack([_around(labels, column, _DIGIT // 4) for column in columns])
    if (known := known[kept[known]]).size:
        kept &= contrast >= _FAINTEST * np.median(contrast[known])
    ink: Image = kept.astype(np.uint8)[labels]
    return ink


def _spans(mask: Image, least_ink: float) -> list[Span]:
    """The columns of each digit. Digits that touch are cut into equal parts."""
    edges = np.flatnonzero(np.diff(mask.any(0), prepend=False, append=False)).tolist()
    pieces: list[Span] = []
    for left, right in zip(edges[::2], edges[1::2], strict=True):
        # The segments of one digital digit may have a thin gap between them.
        if pieces and left - pieces[-1][1] <= 2 and right - pieces[-1][0] <= _USUAL_DIGIT:
            left = pieces.pop()[0]
        pieces.append((left, right))
    spans: list[Span] = []
    for left, right in pieces:
        piece = mask[:, left:right]
        if np.count_nonzero(piece.any(1)) >= 0.45 * _DIGIT and piece.sum() >= least_ink:
            parts = (
                1 if right - left <= _WIDEST_DIGIT else max(2, round((right - left) / _USUAL_DIGIT))
            )
            spans += pairwise(np.linspace(left, right, parts + 1).astype(int).tolist())
    return spans


def _filled(columns: Image) -> float:
    return float(columns[columns.any(1)].mean()) if columns.any() else 0


def _alone(columns: Image) -> Image:
    """One digit's ink in the middle of a blank square, where no neighbour can mislead."""
    square = np.zeros((_HEIGHT, _HEIGHT), np.uint8)
    left = (_HEIGHT - columns.shape[1]) // 2
    square[:, left : left + columns.shape[1]] = columns
    return cv2.cvtColor(square, cv2.COLOR_GRAY2BGR)
