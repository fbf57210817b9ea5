"""Changes that make one drawn scene count as several."""

import cv2
import numpy as np

from kits.image import Image, Random, mix
from kits.scenery.optics import add_noise, compress

_LUMA = np.array([0.114, 0.587, 0.299])


def recolour(image: Image, rng: Random, keep_hues: bool) -> Image:
    """`keep_hues` is for scenes with a hand, since skin comes in few colours."""
    matrix = np.eye(3)
    if not keep_hues and rng.random() < 0.4:
        matrix = matrix[rng.permutation(3)]
    greyness = 1 if rng.random() < (0.03 if keep_hues else 0.16) else rng.uniform(-0.25, 0.3)
    matrix = (matrix * (1 - greyness) + _LUMA * greyness) * rng.uniform(0.7, 1.25)
    lift = np.full(3, rng.uniform(-10, 25))
    return cv2.transform(image, np.column_stack([matrix, lift]))


def develop(frame: Image, rng: Random, die_size: float) -> Image:
    """A camera's tone curve, and at times a shaking hand."""
    if rng.random() < 0.05:
        reach = int(min(die_size, 70) * rng.uniform(0.03, 0.07)) + 1
        streak = np.zeros((2 * reach + 1,) * 2, np.float32)
        x, y = rng.integers(0, 2 * reach + 1, 2).tolist()
        cv2.line(streak, (x, y), (2 * reach - x, 2 * reach - y), 1)
        frame = cv2.filter2D(frame, -1, streak / streak.sum())
    if rng.random() < 0.4:
        curve = 255 * np.linspace(0, 1, 256) ** np.exp(rng.uniform(-0.4, 0.5))
        frame = cv2.LUT(frame, curve.astype(np.uint8))
    return frame


def coarsen(image: Image, rng: Random, die_size: float) -> Image:
    """As if a die were only 11 to 19 pixels wide, sharpened and compressed by the camera."""
    side = int(rng.uniform(11, 19) / die_size * len(image))
    shrinking = cv2.INTER_AREA if rng.random() < 0.6 else cv2.INTER_LINEAR
    small = cv2.resize(image, (side, side), interpolation=shrinking)
    sharpening = rng.uniform(0, 1)
    small = cv2.addWeighted(small, 1 + sharpening, cv2.blur(small, (3, 3)), -sharpening, 0)
    small = compress(add_noise(small, rng, rng.uniform(1, 5)), int(rng.uniform(45, 95)))
    growing = rng.choice([cv2.INTER_LINEAR, cv2.INTER_CUBIC, cv2.INTER_NEAREST_EXACT])
    return cv2.resize(small, image.shape[:2], interpolation=int(growing))


def disguise(crop: Image, rng: Random, middle: Image, size: float) -> Image:
    """A faint outline within the rims of a cup, or the pale corners of a clear die."""
    rows, columns = np.indices(crop.shape[:2], dtype=np.float32)
    in_a_cup = rng.random() < 0.55
    x, y = middle + rng.normal(0, 0.1 * size if in_a_cup else 0.01, 2)
    radius = (np.hypot(columns - x, rows - y) / size).astype(np.float32)
    canvas = crop.astype(np.float32)
    if in_a_cup:
        body = np.median(canvas[(radius > 0.3) & (radius < 0.46)], 0) * rng.uniform(0.7, 1.5)
        ground = mix(cv2.blur(canvas, (5, 5)), body, np.full(radius.shape, rng.uniform(0.5, 0.95)))
        canvas = mix(canvas, ground, np.clip((radius - 0.48) * 20, 0, 1))
        for edge in np.sort(rng.uniform(0.72, 1.2, rng.integers(1, 5))):
            beyond = np.clip((radius - edge) * rng.uniform(8, 30), 0, 1) * rng.uniform(0.3, 1)
            canvas = mix(canvas, np.full(3, rng.uniform(20, 200)), beyond)
    else:
        beyond = np.clip((radius - rng.uniform(0.4, 0.47)) * 25, 0, 1)
        corners = beyond * np.clip((rng.uniform(0.56, 0.66) - radius) * 14, 0, 1)
        canvas = mix(canvas, np.full(3, 240), corners * rng.uniform(0.3, 0.95))
    return np.clip(canvas, 0, 255).astype(np.uint8)
