"""Tiles lying in the tray under the drawn camera."""

from collections.abc import Sequence

import numpy as np

from games.da_vinci.dealing import Face
from kits import mat
from kits.da_vinci import art
from kits.da_vinci.art import OUR_STYLE, TileStyle
from kits.image import Image, Random
from kits.scenery.laying import lay
from kits.tabletop import Painter

TilePose = tuple[float, float, float]
"""Millimetres on the mat, and degrees clockwise."""
_CELLS = (3, 5)
_PER_ROW = 5


def scattered(count: int, rng: Random) -> list[TilePose]:
    """Anywhere in the tray and at any angle, for up to 15 tiles."""
    cell = np.array([mat.TRAY.width, mat.TRAY.height]) / _CELLS
    poses: list[TilePose] = []
    for index in rng.permutation(_CELLS[0] * _CELLS[1])[:count]:
        x, y = (np.array(divmod(index, _CELLS[1])) + 0.5) * cell + mat.TRAY[:2]
        poses.append((x + rng.uniform(-3, 3), y + rng.uniform(-1, 1), rng.uniform(0, 360)))
    return poses


def in_rows(count: int, rng: Random) -> list[TilePose]:
    """Side by side as a winner lays them down, touching or nearly so."""
    pitch, turned = art.WIDTH + rng.uniform(0, 2.5), 180 * rng.integers(2)
    poses: list[TilePose] = []
    for index in range(count):
        row, column = divmod(index, _PER_ROW)
        x = mat.TRAY.middle[0] + (column - (_PER_ROW - 1) / 2) * pitch
        y = mat.TRAY.top + 50 + row * (art.HEIGHT + 16) + rng.normal(0, 1)
        poses.append((x, y, turned + rng.normal(0, 1.5)))
    return poses


def laid(faces: Sequence[Face], poses: Sequence[TilePose], style: TileStyle = OUR_STYLE) -> Painter:
    def paint(canvas: Image) -> None:
        for (colour, value), (x, y, angle) in zip(faces, poses, strict=True):
            lay(canvas, art.face(colour, value, style), (x, y), art.WIDTH, angle, thickness=2)

    return paint
