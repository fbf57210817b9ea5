"""The white patch on which each of the mat's markers stands."""

import cv2
import numpy as np

from kits.image import Image
from kits.mat import marks

_MOST_WRONG_CELLS = 2


def _shares(points: list[tuple[float, float]]) -> Image:
    """Of a marker's four corners, for points on a marker of side 1."""
    return np.array([((1 - x) * (1 - y), x * (1 - y), x * y, (1 - x) * y) for x, y in points])


_STEPS = [(step + 0.5) / marks.CELLS for step in range(marks.CELLS)]
_CELLS = _shares([(x, y) for y in _STEPS for x in _STEPS])
_RING = _shares([at for a in _STEPS for b in (-0.15, 1.15) for at in ((a, b), (b, a))])
_BLURRED = _shares([(-0.1, -0.1), (1.1, -0.1), (1.1, 1.1), (-0.1, 1.1)])


def white_around(image: Image, outline: Image) -> Image:
    white: Image = np.maximum(np.sort(_at(image, _RING @ outline), 0)[len(_RING) // 2], 1.0)
    return white


def paint_out(image: Image, number: int, outline: Image) -> None:
    """A reader would take a marker for a digit or a tile. One that is covered is left alone."""
    cells = _at(image, _CELLS @ outline)[:, 1]
    pale = cells > (int(cells.min()) + int(cells.max())) / 2
    if np.count_nonzero(pale != (marks.cells(number).ravel() > 0)) <= _MOST_WRONG_CELLS:
        corners = (_BLURRED @ outline + 0.5).astype(np.int32)
        cv2.fillConvexPoly(image, corners, white_around(image, outline).tolist())


def _at(image: Image, points: Image) -> Image:
    x, y = (points + 0.5).astype(int).T
    pixels: Image = image.reshape(-1, 3).take(y * image.shape[1] + x, 0, mode="clip")
    return pixels
