"""Finds the blots of ink that could be digits."""

from dataclasses import dataclass

import cv2
import numpy as np

from kits.image import Image
from vision.glyphs.reader import Place

_SHORTEST, _TALLEST = 13, 50
"""Pixels in a frame of the standard width: digits of 6 to 22 mm."""
_FAINTEST = 20
_MOST = 70


@dataclass(frozen=True)
class Ink:
    """The narrow strokes of a picture: either the dark ones, or the light ones."""

    strength: Image
    mask: Image


def both_inks(image: Image) -> list[Ink]:
    grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
    inks = []
    for operation in (cv2.MORPH_BLACKHAT, cv2.MORPH_TOPHAT):
        strength = cv2.morphologyEx(grey, operation, np.ones((11, 11), np.uint8))
        strongest_near = cv2.dilate(strength, np.ones((11, 11), np.uint8))
        mask = (strength > strongest_near // 2) & (strongest_near > _FAINTEST)
        inks.append(Ink(strength, mask.astype(np.uint8)))
    return inks


def find_marks(ink: Ink) -> list[Place]:
    # Closing joins the segments of a digital digit, but also digits that stand close.
    closed = cv2.morphologyEx(ink.mask, cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    found = sorted(_blots(ink.mask, ink.strength) + _blots(closed, ink.strength), reverse=True)
    marks: list[Place] = []
    for _strength, place in found:
        if len(marks) < _MOST and not any(_same(place, other) for other in marks):
            marks.append(place)
    return marks


def _blots(mask: Image, strength: Image) -> list[tuple[float, Place]]:
    contours, nesting = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    blots = []
    for index, contour in enumerate(contours):
        is_hole = nesting[0, index, 3] >= 0
        if is_hole or len(contour) < 4:
            continue
        (x, y), sides, _angle = cv2.minAreaRect(contour)
        if _SHORTEST <= max(sides) + 1 <= _TALLEST and min(sides) >= 1.5:
            columns, rows = contour[:, 0].astype(np.intp).T
            contrast = float(strength[rows, columns].mean())
            blots.append((contrast, (x, y, max(sides) + 1)))
    return blots


def _same(one: Place, other: Place) -> bool:
    return max(abs(a - b) for a, b in zip(one, other, strict=True)) < 0.2 * one[2]
