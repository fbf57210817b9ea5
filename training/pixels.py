"""Cuts samples out of scenes, and recolours them. Each function serves many samples at once."""

from collections.abc import Iterable

import cv2
import numpy as np

from kits.image import Image, Random

_LUMA = np.array([0.114, 0.587, 0.299])
_FLAGS = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP


def turned(vectors: Image, angles: Image) -> Image:
    x, y = vectors.T
    cos, sin = np.cos(angles), np.sin(angles)
    return np.column_stack([x * cos - y * sin, x * sin + y * cos])


def views(middles: Image, spans: Image, angles: Image) -> Image:
    """For `cut`. `spans` are widths and heights in the scene, and a negative one mirrors."""
    return np.stack([*(turned(spans * axis, angles) for axis in np.eye(2)), middles], 2)


def cut(
    pictures: Iterable[Image],
    view: Image,
    size: tuple[int, int],
    beyond: tuple[int, ...] | None = None,
) -> Image:
    """Past its edge a picture has the colour `beyond`, if that is given, or repeats its edge."""
    linear = view[..., :2] / size
    origins = view[..., 2] - linear @ (np.array(size) - 1) / 2
    border = cv2.BORDER_CONSTANT if beyond else cv2.BORDER_REPLICATE
    return np.array(
        [
            cv2.warpAffine(picture, matrix, size, None, _FLAGS, border, beyond or (0,))
            for picture, matrix in zip(pictures, np.dstack([linear, origins]), strict=True)
        ]
    )


def greyed(matrices: Image, greyness: Image) -> Image:
    share = greyness[:, None, None]
    paler: Image = matrices * (1 - share) + _LUMA * share
    return paler


def tints(rng: Random, keep_hues: Image) -> Image:
    """For `tinted`. `keep_hues` is for scenes with a hand, since skin comes in few colours."""
    count = len(keep_hues)
    swapped = ~keep_hues & (rng.random(count) < 0.4)
    order = np.where(swapped[:, None], rng.random((count, 3)).argsort(1), np.arange(3))
    grey = rng.random(count) < np.where(keep_hues, 0.03, 0.16)
    matrices = greyed(np.eye(3)[order], np.where(grey, 1, rng.uniform(-0.25, 0.3, count)))
    lift = rng.uniform(-10, 25, (count, 1, 1)).repeat(3, 1)
    return np.concatenate([matrices * rng.uniform(0.7, 1.25, (count, 1, 1)), lift], 2)


def tinted(pictures: Iterable[Image], tint: Image) -> Image:
    return np.array([cv2.transform(*pair) for pair in zip(pictures, tint, strict=True)])
