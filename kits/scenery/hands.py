"""A hand that reaches into the picture."""

import cv2
import numpy as np

from kits.image import Image, Random, bgr, filled, mix, smooth_noise, to_colour

_PALE, _DARK = bgr(0.7, 0.78, 0.96), bgr(0.14, 0.21, 0.35)


def draw_hand(
    canvas: Image, rng: Random, tip: tuple[float, float], heading: float, finger: float
) -> Image:
    """Draw a hand whose forefinger, `finger` pixels wide, ends at `tip`. Returns its mask."""
    height, width = canvas.shape[:2]
    forward = np.array([np.cos(heading), np.sin(heading)])
    sideways = np.array([-forward[1], forward[0]]) * rng.choice([-1, 1])
    mask = np.zeros((height, width), np.uint8)
    marks = np.zeros_like(mask)

    def at(back: float, aside: float) -> list[int]:
        return [int(value) for value in tip + (sideways * aside - forward * back) * finger]

    fan = rng.uniform(0, 0.55)
    curled = rng.random() < 0.35
    for index, shorter in enumerate((0, -0.35, 0, 0.9)):
        back = rng.uniform(2, 3) if curled and index else shorter + rng.uniform(-0.1, 0.3)
        aside, thickness = index * (0.98 + fan), max(1, int(finger * rng.uniform(0.85, 1)))
        root = at(4.4, index * 0.98 + fan)
        cv2.line(mask, at(back + 0.5, aside), root, 0, thickness + 2)
        cv2.line(mask, at(back + 0.5, aside), root, 255, thickness)
        cv2.line(marks, at(back + 0.4, aside), at(back + 0.65, aside), 255, thickness // 2 + 1)
    cv2.line(mask, at(5.8, 1.5 + fan), at(6.8, 1.5 + fan), 255, int(finger * 4.3))
    cv2.line(mask, at(7, 1.5 + fan), at(40, 2.5), 255, int(finger * 3.2))
    cv2.line(mask, at(6.5, 0), at(3.6, -rng.uniform(1.1, 2.4)), 255, int(finger * 1.15))

    depth = cv2.distanceTransform(mask, cv2.DIST_L2, 3) / (finger / 2)
    roundness = np.sqrt(np.clip(depth, 0, 1))
    blotches = smooth_noise(rng, height, width, finger) * rng.uniform(0.01, 0.06)
    blotches += smooth_noise(rng, height, width, 2, 3) * rng.uniform(0, 0.03)
    relief = rng.uniform(0.15, 0.5)
    tone = _DARK + (_PALE - _DARK) * rng.beta(1.6, 1) + rng.normal(0, 0.015, 3)
    skin = mix(filled(height, width, tone), bgr(0.75, 0.74, 0.93), marks * np.float32(0.0015))
    skin *= to_colour((1 - relief + relief * roundness + blotches).astype(np.float32))

    cover = mask.astype(np.float32) / 255
    drift = np.array([[1, 0, finger * rng.normal(0, 0.5)], [0, 1, finger * rng.normal(0, 0.5)]])
    shade = cv2.blur(cv2.warpAffine(cover, drift, (width, height)), (int(finger * 0.7) | 1,) * 2)
    canvas *= to_colour(1 - shade * np.float32(rng.uniform(0.1, 0.5)))
    canvas[:] = mix(canvas, skin, cv2.blur(cover, (2, 2)))
    return mask
