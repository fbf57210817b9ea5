"""What uneven light and a cheap camera do to a clean drawing."""

import cv2
import numpy as np

from kits.image import Image, Random, filled, smooth_noise, to_colour, to_frame


def photograph(canvas: Image, rng: Random, blur: float = 1.5, harshness: float = 1) -> Image:
    """A frame of `canvas` in random light. `blur` is the widest blur's sigma, in pixels."""
    frame = to_frame(_relight(canvas, rng, harshness))
    frame = cv2.GaussianBlur(frame, (0, 0), 0.45 + max(0, blur - 0.45) * rng.random() ** 2)
    if rng.random() < 0.2 * harshness:
        soft = cv2.GaussianBlur(frame, (0, 0), rng.uniform(1, 2.5))
        sharpening = rng.uniform(0.3, 1.2)
        frame = cv2.addWeighted(frame, 1 + sharpening, soft, -sharpening, 0)
    frame = add_noise(frame, rng, rng.uniform(0.5, 3 + 7 * harshness * rng.random() ** 2))
    if rng.random() < 0.6:
        frame = compress(frame, int(rng.uniform(90 - 55 * harshness, 95)))
    return frame


def compress(frame: Image, quality: int) -> Image:
    jpeg = cv2.imencode(".jpg", frame, [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
    decoded = cv2.imdecode(jpeg, cv2.IMREAD_COLOR)
    return frame if decoded is None else decoded


def add_noise(frame: Image, rng: Random, sigma: float) -> Image:
    reach = max(1, round(sigma * 1.73))
    noise = rng.integers(0, 2 * reach + 1, frame.shape, dtype=np.uint8)
    return cv2.addWeighted(frame, 1, noise, 1, -reach)


def _relight(canvas: Image, rng: Random, harshness: float) -> Image:
    height, width = canvas.shape[:2]
    extent = max(height, width)
    light = 1 + smooth_noise(rng, height, width, extent) * (rng.uniform(0, 0.2) * harshness)
    if rng.random() < 0.25:
        edge = smooth_noise(rng, height, width, extent * 0.7) * rng.uniform(2, 25)
        light *= 1 - np.clip(edge, 0, 1) * (rng.uniform(0.15, 0.65) * harshness)
    exposure = rng.uniform(0.8, 1.25) if rng.random() < 0.7 else rng.uniform(1 - 0.7 * harshness, 1)
    warmth = rng.normal(0, 0.09)
    tint = np.array([1 - warmth, 1 + rng.normal(0, 0.04), 1 + warmth]) * exposure
    lit: Image = canvas * to_colour(light.astype(np.float32)) * filled(height, width, tint)
    if rng.random() < 0.2:
        glare = np.clip(smooth_noise(rng, height, width, extent * 0.4), 0, 2)
        lit += to_colour(glare * np.float32(rng.uniform(0, 0.22) * harshness))
    return lit
