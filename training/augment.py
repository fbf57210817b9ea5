"""What some cameras do to a picture."""

import cv2
import numpy as np

from kits.image import Image, Random
from kits.scenery.optics import add_noise, compress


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


def coarsen(image: Image, rng: Random, share: float) -> Image:
    """As if the camera had only `share` of the pixels each way, and sharpened and compressed."""
    size = [int(side * share) for side in image.shape[1::-1]]
    shrinking = cv2.INTER_AREA if rng.random() < 0.6 else cv2.INTER_LINEAR
    small = cv2.resize(image, size, interpolation=shrinking)
    sharpening = rng.uniform(0, 1)
    small = cv2.addWeighted(small, 1 + sharpening, cv2.blur(small, (3, 3)), -sharpening, 0)
    small = compress(add_noise(small, rng, rng.uniform(1, 5)), int(rng.uniform(45, 95)))
    growing = rng.choice([cv2.INTER_LINEAR, cv2.INTER_CUBIC, cv2.INTER_NEAREST_EXACT])
    return cv2.resize(small, image.shape[1::-1], interpolation=int(growing))
