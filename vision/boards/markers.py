"""Finds our own board by the markers in its corners."""

from collections.abc import Iterator

import cv2
import numpy as np

from games.errors import DataError
from games.text import _
from kits.codeknacker import geometry
from kits.codeknacker.pieces import SIDE
from kits.image import Image
from table.sights.boards import Outline
from vision.boards.cells import Grid
from vision.fiducials import find_marks

KIT_GRID = (SIDE, SIDE)
_WIDEST = 1600
_FEWEST = 3
"""A pawn or a thumb may hide one."""


def find_grid(image: Image) -> Image:
    """The grid's corners, from the board's own top left. Raises DataError."""
    shrink = max(1.0, max(image.shape[:2]) / _WIDEST)
    grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
    if shrink > 1:
        size = [max(1, round(side / shrink)) for side in grey.shape[::-1]]
        grey = cv2.resize(grey, size, interpolation=cv2.INTER_AREA)
    found = find_marks(_versions(grey), geometry.MARKER_IDS)
    if not found:
        raise DataError(
            _("I see no board. Lay it face up under the camera, with its corners clear.")
        )
    if len(found) < _FEWEST:
        raise DataError(_("Some of the board's corners are covered or out of view. Show all four."))
    printed = np.vstack([geometry.marker_corners(geometry.MARKER_IDS.index(n)) for n in found])
    homography = cv2.findHomography(printed, np.concatenate(list(found.values())))[0]
    corners = cv2.perspectiveTransform(np.array([geometry.GRID_CORNERS]), homography)[0]
    scaled: Image = (corners + 0.5) * shrink
    return scaled


def locate(image: Image, outline: Outline | None) -> tuple[Image, Grid]:
    """The corners and the size of a box's grid, or with no `outline` of ours."""
    if outline is None:
        return find_grid(image), KIT_GRID
    return np.array(outline.corners) * image.shape[1::-1], (outline.rows, outline.columns)


def _versions(grey: Image) -> Iterator[Image]:
    """The picture as it is, then evenly lit, then sharpened."""
    yield grey
    paper = cv2.morphologyEx(
        grey, cv2.MORPH_CLOSE, np.ones((max(grey.shape) // 28 + 1,) * 2, np.uint8)
    )
    even = cv2.divide(grey, paper, scale=230)
    yield even
    yield cv2.addWeighted(even, 2.5, cv2.GaussianBlur(even, (0, 0), 2), -1.5, 0)
