"""What the searches for hard negatives share."""

from collections.abc import Iterator

import cv2
import numpy as np

from kits.image import Image
from training.pool import Pool
from vision.pyramid import Pyramid

_BATCH = 8


def batches(pool: Pool) -> Iterator[range]:
    return (range(pool.count)[first : first + _BATCH] for first in range(0, pool.count, _BATCH))


def shrunk(pool: Pool, scenes: range, side: int) -> Image:
    return np.array([Pyramid(frame).scaled(side / len(frame)) for frame in pool.frames(scenes)])


def peaks(cells: Image, stride: int, least_heat: float) -> tuple[Image, ...]:
    """A finder's planes start with the heat and the offset.

    Gives each peak's picture, its heat, its place in pixels, and its values in the other planes.
    """
    logits = cells[:, 0]
    highest = np.array([cv2.dilate(plane, np.ones((3, 3), np.uint8)) for plane in logits])
    hot = (logits > np.log(least_heat / (1 - least_heat))) & (logits == highest)
    picture, row, column = hot.nonzero()
    found = cells[picture, :, row, column]
    places = (np.column_stack([column, row]) + found[:, 1:3] + 0.5) * stride
    return picture, 1 / (1 + np.exp(-found[:, 0])), places, found[:, 3:]
