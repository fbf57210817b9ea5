"""Colour changes that make one drawn scene count as several."""

import cv2
import numpy as np

from kits.image import Image, Random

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
