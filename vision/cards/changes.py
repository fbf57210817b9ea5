"""Where two pictures of a pile differ. A change of light, or a soft shadow, is no difference."""

import cv2
import numpy as np

from kits.image import Image
from vision.stillness import LOG

_OTHER_HUE, _OTHER_DETAIL = 0.3, 0.28
_FAINT_EDGE, _SHAKE = 0.025, 0.2
_STIRRED = 0.002
_INK, _LEAST_INK = 0.4, 0.015


def differences(before: Image, after: Image) -> Image:
    """Where hue or detail has changed."""
    change = _levels(after) - _levels(before)
    blue, green, red = (plane - np.median(plane[::4, ::4]) for plane in cv2.split(change))
    light = (blue + green + red) / 3
    hue = np.maximum(np.maximum(np.abs(blue - light), np.abs(green - light)), np.abs(red - light))
    detail = np.abs(light - cv2.blur(light, (25, 25)))
    changed: Image = (hue > _OTHER_HUE) | (detail > _OTHER_DETAIL)
    return changed


def ink_has_gone(before: Image, changed: Image, card: Image) -> bool:
    """Where a white card has left a white one, little but its digits shows that."""
    levels = _levels(before)[card]
    ink = np.abs(levels - np.median(levels, axis=0)).max(1) > _INK
    return bool(ink.sum() > _LEAST_INK * ink.size and changed[card][ink].mean() > 0.5)


def is_stirred(before: Image, after: Image) -> bool:
    return bool(moved_edges(before, after).mean() > _STIRRED)


def moved_edges(before: Image, after: Image) -> Image:
    """Even those of a white card on white. The camera may shake a little."""
    one, other = (_levels(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)) for image in (before, after))
    steep = cv2.morphologyEx(one + other, cv2.MORPH_GRADIENT, np.ones((5, 5), np.uint8)) / 2
    moved = np.abs(other - one - cv2.blur(other - one, (9, 9)))
    # Noise is a few levels, which is a larger share of a dark pixel.
    noise = _FAINT_EDGE * np.exp((LOG[-1] - np.minimum(one, other)) / 2)
    edges: Image = moved > noise + _SHAKE * steep
    return edges


def _levels(image: Image) -> Image:
    return cv2.LUT(cv2.GaussianBlur(image, (0, 0), 1.1), LOG)
