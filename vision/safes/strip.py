"""Reads along the line on which a few digits were found, to get the whole code."""

from collections.abc import Sequence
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

Span = tuple[int, int]


def read_along(glyphs: GlyphReader, ink: Ink, found: Sequence[Digit]) -> list[Digit]:
    """The longest unbroken run of digits that includes one of `found`."""
    height = sorted(digit.height for digit in found)[len(found) // 2]
    axis = found[-1].at - found[0].at
    step = axis / abs(axis) * height / _DIGIT
    corner = (found[0].at + found[-1].at) / 2 - step * complex(_WIDTH, _HEIGHT) / 2
    to_picture = np.array([[step.real, -step.imag, corner.real], [step.imag, step.real, corner.imag]])
    strength, mask = (
        cv2.warpAffine(plane, to_picture, (_WIDTH, _HEIGHT), flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR)
        for plane in (ink.strength, ink.mask * np.uint8(255))
    )
    mask = _within_the_line(mask > 127)
    strength *= cv2.dilate(mask, np.ones((3, 3), np.uint8))
    runs: list[list[Digit]] = [[]]
    last_right = -np.inf
    for left, right in _spans(mask):
        glyph = glyphs.read(_alone(strength[:, left:right]), [(_DIGIT, _DIGIT, _DIGIT)])[0]
        at = corner + step * complex(left + right, _HEIGHT) / 2
        digit = Digit.of(glyph, at, height, turn=step / abs(step))
        if left - last_right > _WIDEST_GAP:
            runs.append([])
        if digit and parallel(axis, digit.across):
            runs[-1].append(digit)
        else:
            runs.append([])
        last_right = right
    rows = [run for run in runs if any(digit.among(found) for digit in run)]
    return in_reading_order(max(rows, key=len)) if rows else []


def _within_the_line(mask: Image) -> Image:
    """Frames, windows and the card's edge reach higher or lower than digits do."""
    _count, labels, stats, _middles = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    top, margin = stats[:, cv2.CC_STAT_TOP], 0.27 * _DIGIT
    inside = (top >= margin) & (top + stats[:, cv2.CC_STAT_HEIGHT] <= _HEIGHT - margin)
    kept: Image = (inside & (stats[:, cv2.CC_STAT_AREA] > 5)).astype(np.uint8)[labels]
    return kept


def _spans(mask: Image) -> list[Span]:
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
        if np.count_nonzero(mask[:, left:right].any(1)) >= 0.6 * _DIGIT:
            parts = 1 if right - left <= _WIDEST_DIGIT else max(2, round((right - left) / _USUAL_DIGIT))
            spans += pairwise(np.linspace(left, right, parts + 1).astype(int).tolist())
    return spans


def _alone(columns: Image) -> Image:
    """One digit's ink in the middle of a blank square, where no neighbour can mislead."""
    square = np.zeros((_HEIGHT, _HEIGHT), np.uint8)
    left = (_HEIGHT - columns.shape[1]) // 2
    square[:, left : left + columns.shape[1]] = columns
    return cv2.cvtColor(square, cv2.COLOR_GRAY2BGR)
