"""Measures and compares colours, as tones from `light`: black is 0 and the strip's grey is 1."""

import numpy as np

from kits.code_breaker import strip
from kits.image import Image

_FLOOR = 0.6
"""Keeps noise in dark channels from counting."""
_BRIGHTNESS_WEIGHT = 0.5
"""Shading changes a piece's brightness more than its hue."""
_ALIKE = 0.25
_MOST_COMPARED = 160


def as_tones(shades: Image) -> Image:
    """For shades as they are on the strip's own drawing."""
    return (shades.astype(np.float32) - strip.BLACK) / (strip.GREY - strip.BLACK)


def as_shades(tones: Image) -> Image:
    shades = np.clip(tones * (strip.GREY - strip.BLACK) + strip.BLACK, 0, 255)
    rounded: Image = shades.round().astype(np.uint8)
    return rounded


def as_example(tones: Image) -> Image:
    """A picture of one pixel, as a taught set keeps a colour."""
    return as_shades(tones).reshape(1, 1, 3)


def distance(one: Image, other: Image) -> Image:
    """Between colours along the last axis."""
    gap: Image = np.linalg.norm(_coordinates(one) - _coordinates(other), axis=-1)
    return gap


def stands_out(tones: Image, slack: Image | float) -> Image:
    """Which pixels are neither the ground nor a piece's shadow on it."""
    brightness = tones.mean(-1)
    hue = distance(tones, np.repeat(brightness[..., None], 3, -1))
    unlike: Image = (hue > 0.16) | (brightness < 0.3) | (brightness > 1.2 * slack)
    return unlike


def commonest(pixels: Image) -> tuple[Image, float]:
    """The colour that most of these pixels have, and their share. Glints and symbols drop out."""
    some = pixels[:: len(pixels) // _MOST_COMPARED + 1]
    near = distance(some[:, None], some[None]) < _ALIKE
    members = near[near.sum(1).argmax()]
    return np.median(some[members], 0), float(members.mean())


def _coordinates(tones: Image) -> Image:
    logs = np.log(np.maximum(tones, -_FLOOR / 3) + _FLOOR)
    coordinates: Image = logs - logs.mean(-1, keepdims=True) * (1 - _BRIGHTNESS_WEIGHT)
    return coordinates
