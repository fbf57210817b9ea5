"""Picture types and the small helpers that all drawing shares."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Image = NDArray[Any]
"""Rows first, channels in B, G, R order. Frames are uint8; canvases are float32 from 0 to 1."""

Random = np.random.Generator


def random_colour(rng: Random) -> Image:
    """Any colour, with greys, darks and strong hues all common."""
    saturation = rng.choice([rng.uniform(0, 0.15), rng.uniform(0.15, 0.6), rng.uniform(0.6, 1)])
    hsv = np.array([[[rng.uniform(0, 360), saturation, rng.uniform(0.06, 1)]]], np.float32)
    colour: Image = cv2.cvtColor(hsv, cv2.COLOR_HSV2BGR)[0, 0]
    return colour


def bgr(blue: float, green: float, red: float) -> Image:
    return np.array([blue, green, red], np.float32)


def smooth_noise(rng: Random, height: int, width: int, cell: float, stretch: float = 1) -> Image:
    """Noise of about unit spread whose blobs are `cell` pixels high and `stretch` times as wide."""
    shape = (int(height / cell) + 2, int(width / (cell * stretch)) + 2)
    coarse = rng.standard_normal(shape, dtype=np.float32)
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def to_colour(plane: Image) -> Image:
    """Repeat one plane three times: NumPy is slow to broadcast along so short an axis."""
    return cv2.merge([plane, plane, plane])


def filled(height: int, width: int, colour: Image) -> Image:
    return np.tile(colour.astype(np.float32), width)[None].repeat(height, 0).reshape(height, -1, 3)


def mix(under: Image, over: Image, share: Image) -> Image:
    """Lay `over` (a picture or one colour) on `under`, by the plane `share`."""
    if over.ndim == 1:
        over = filled(under.shape[0], under.shape[1], over)
    mixed: Image = under + (over - under) * to_colour(share.astype(np.float32, copy=False))
    return mixed


def to_frame(canvas: Image) -> Image:
    return cv2.convertScaleAbs(np.maximum(canvas, 0), alpha=255)


def to_canvas(frame: Image) -> Image:
    return frame.astype(np.float32) * np.float32(1 / 255)
