"""Hides a die's outline in a crop. `middle` and `size` are those of its top face."""

import cv2
import numpy as np

from kits.image import Image, Random, mix
from vision.dice.layout import CROP

_STEPS = np.arange(CROP, dtype=np.float32)


def in_a_cup(crop: Image, rng: Random, middle: Image, size: float) -> Image:
    radius, canvas = _radius(rng.normal(middle, 0.1 * size), size), crop.astype(np.float32)
    body = np.array(cv2.mean(crop, ((radius > 0.3) & (radius < 0.46)).astype(np.uint8))[:3])
    likeness = np.full_like(radius, rng.uniform(0.5, 0.95))
    floor = mix(cv2.blur(canvas, (5, 5)), body * rng.uniform(0.7, 1.5), likeness)
    canvas = mix(canvas, floor, np.clip((radius - 0.48) * 20, 0, 1))
    for edge in sorted(rng.uniform(0.72, 1.2, rng.integers(1, 5))):
        rim = np.clip((radius - edge) * rng.uniform(8, 30), 0, 1) * rng.uniform(0.3, 1)
        canvas = mix(canvas, np.full(3, rng.uniform(20, 200)), rim)
    return cv2.convertScaleAbs(canvas)


def with_clear_corners(crop: Image, rng: Random, middle: Image, size: float) -> Image:
    radius, (inner, outer) = _radius(middle, size), rng.uniform((0.4, 0.56), (0.47, 0.66))
    corners = np.clip((radius - inner) * 25, 0, 1) * np.clip((outer - radius) * 14, 0, 1)
    pale = mix(crop.astype(np.float32), np.full(3, 240), corners * rng.uniform(0.3, 0.95))
    return cv2.convertScaleAbs(pale)


def _radius(middle: Image, size: float) -> Image:
    radius: Image = np.hypot(_STEPS - middle[0], _STEPS[:, None] - middle[1]) / size
    return radius
