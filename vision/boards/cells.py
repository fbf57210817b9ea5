"""Cuts a slanted grid into square pictures of its cells."""

import cv2
import numpy as np

from games.errors import DataError
from games.text import _
from kits.codeknacker.geometry import square
from kits.image import Image

SIZE = 48
"""Of a cell's picture, in pixels."""
_FEWEST_PIXELS = 10
_OVERHANG = 0.3
"""How far a corner may lie outside the picture, in cells."""

Grid = tuple[int, int]
"""Rows and columns."""


def check_corners(image: Image, corners: Image, grid: Grid) -> None:
    """Raises DataError unless `corners` go clockwise round a grid that can be read."""
    sides = np.roll(corners, -1, 0) - corners
    following = np.roll(sides, -1, 0)
    if not (sides[:, 0] * following[:, 1] - sides[:, 1] * following[:, 0] > 0).all():
        raise DataError(_("Give the grid's four corners clockwise, starting at the top left."))
    cell = cell_sides(corners, grid)
    slack = _OVERHANG * cell.mean()
    if (corners < -slack).any() or (corners > np.array(image.shape[1::-1]) + slack).any():
        raise DataError(_("Part of the board is out of view. Move all of it under the camera."))
    if cell.min() < _FEWEST_PIXELS:
        raise DataError(_("The cells are too small to read. Check the grid's size, or go closer."))


def cell_sides(corners: Image, grid: Grid) -> Image:
    """In pixels, along the top, right, bottom and left."""
    lengths = np.linalg.norm(np.roll(corners, -1, 0) - corners, axis=1)
    sides: Image = lengths / (grid[1], grid[0], grid[1], grid[0])
    return sides


def to_picture(corners: Image, grid: Grid) -> Image:
    """The homography from the grid, measured in cells, to the picture."""
    outline = np.array(square(0, 0, 1)) * grid[::-1]
    return cv2.getPerspectiveTransform(outline.astype(np.float32), corners.astype(np.float32))


def flatten(image: Image, corners: Image, grid: Grid, size: int = SIZE, rim: int = 0) -> Image:
    """The grid as seen from straight above, with `rim` pixels of its surroundings."""
    shrink = int(cell_sides(corners, grid).mean() / size / 0.9)
    if shrink > 1:
        # Warping alone would skip pixels, and fine lines with them.
        image = cv2.resize(image, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
        corners = corners / shrink
    to_cells = np.array([[1, 0, 0.5 - rim], [0, 1, 0.5 - rim], [0, 0, size]]) / size
    return cv2.warpPerspective(
        image,
        to_picture(corners - 0.5, grid) @ to_cells,
        (grid[1] * size + 2 * rim, grid[0] * size + 2 * rim),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )


def cut(image: Image, corners: Image, grid: Grid, rim: int = 0) -> Image:
    """One picture per cell, row by row. A `rim` keeps a symbol whole that lies off its middle."""
    pitch = SIZE - 2 * rim
    flat = flatten(image, corners, grid, pitch, rim)
    return np.array([flat[y * pitch :, x * pitch :][:SIZE, :SIZE] for y, x in np.ndindex(grid)])
