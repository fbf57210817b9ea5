"""What pieces lie on: tables, rugs, marble, checked cloth and paper."""

import cv2
import numpy as np

from kits.image import Image, Random, bgr, filled, mix, random_colour, smooth_noise, to_colour
from kits.scenery.lookalikes import busy_surface
from kits.scenery.tables import random_table


def ground(rng: Random, side: int) -> Image:
    luck = rng.random()
    if luck < 0.56:
        made = (random_table if luck < 0.44 else busy_surface)(rng, side, side)
        return np.ascontiguousarray(made, np.float32)
    large = (_rug, _rug, _marble, _checks, _plain, _plain)[rng.integers(6)](rng, side * 3 // 2)
    turn = cv2.getRotationMatrix2D((side * 0.75,) * 2, rng.uniform(0, 360), 1)
    return cv2.warpAffine(large.astype(np.float32), turn - [0, 0, side / 4], (side, side))


def _pale(rng: Random) -> Image:
    return (rng.uniform(0.6, 0.98) + rng.normal(0, 0.025, 3)).astype(np.float32)


def _rug(rng: Random, side: int) -> Image:
    yarn = rng.uniform(2, 12)
    streaks = smooth_noise(rng, side, side, yarn, rng.uniform(4, 30))
    streaks += smooth_noise(rng, side, side, yarn, 2) * 0.6
    dark = random_colour(rng) * rng.uniform(0.1, 0.8)
    rug = mix(filled(side, side, _pale(rng)), dark, np.clip(streaks * 0.4 + 0.15, 0, 1))
    knots = smooth_noise(rng, side, side, max(yarn * 0.6, 1.5), rng.uniform(0.7, 2))
    return rug * to_colour(1 + knots * np.float32(rng.uniform(0.05, 0.22)))


def _marble(rng: Random, side: int) -> Image:
    flow = smooth_noise(rng, side, side, rng.uniform(60, 250))
    flow += smooth_noise(rng, side, side, rng.uniform(6, 20)) * 0.08
    veins = np.exp(-((flow / rng.uniform(0.015, 0.09)) ** 2)) * rng.uniform(0.2, 0.9)
    return mix(filled(side, side, _pale(rng)), random_colour(rng) * 0.5, veins)


def _checks(rng: Random, side: int) -> Image:
    pitch, folds = rng.uniform(2, 14), smooth_noise(rng, side, side, 110)
    steps = np.arange(side, dtype=np.float32)
    bands = [np.sin((along + folds * 5) / pitch) > 0 for along in (steps[None], steps[:, None])]
    cloth = mix(filled(side, side, _pale(rng)), random_colour(rng), np.mean(bands, 0))
    return cloth * to_colour(1 + folds * np.float32(0.07))


def _plain(rng: Random, side: int) -> Image:
    mat = bgr(0.42, 0.36, 0.3) if rng.random() < 0.5 else bgr(0.26, 0.42, 0.12)
    colours = (_pale(rng), _pale(rng), bgr(1, 1, 1) * rng.uniform(0.03, 0.2), mat)
    return filled(side, side, colours[rng.integers(4)])
