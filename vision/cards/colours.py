"""Tells red, blue, yellow and purple apart, in any typeface and under most lamps."""

import cv2
import numpy as np

from kits.image import Image

_HUES = {"red": (-32, 20), "yellow": (26, 80), "blue": (170, 243), "purple": (250, 322)}
"""In degrees. What falls between them counts for none."""
_FEWEST_COLOURED = 0.02


def lamp_colour(pixels: Image) -> Image:
    """What white looks like among these pixels, or grey if none of them is near white."""
    pixels = pixels.reshape(-1, 3).astype(np.float32)
    paleness = pixels.min(1)
    white = pixels[paleness >= np.percentile(paleness, 92)].mean(0) + 1
    tint: Image = white / white.max()
    return tint if tint.min() > 0.5 else np.ones(3, np.float32)


def colour_of(pixels: Image, lamp: Image) -> tuple[str | None, float]:
    """The commonest of the four colours, and its share of all that is coloured."""
    balanced = pixels.reshape(-1, 1, 3).astype(np.float32) / lamp
    if not len(balanced):
        return None, 0
    hue, saturation, value = cv2.cvtColor(balanced, cv2.COLOR_BGR2HSV).reshape(-1, 3).T
    chroma = saturation * value
    strong = (saturation > 0.28) & (chroma > max(0.45 * np.percentile(chroma, 98), 10))
    if strong.mean() < _FEWEST_COLOURED:
        return None, 0
    shares = {
        name: float(((hue[strong] - low) % 360 <= high - low).mean())
        for name, (low, high) in _HUES.items()
    }
    name = max(shares, key=shares.__getitem__)
    return (name, shares[name]) if shares[name] else (None, 0)
