"""Number tiles in a tray, alone and side by side."""

from collections.abc import Sequence
from itertools import product
from pathlib import Path

import numpy as np

from bench.drawn.scenes import Scenes
from games.da_vinci.dealing import Face
from games.da_vinci.moves import COLOURS, VALUES
from kits import mat
from kits.da_vinci.art import TileStyle
from kits.da_vinci.scene import TilePose, in_rows, laid, scattered
from kits.image import Image, Random, filled, random_colour
from kits.scenery.optics import photograph
from kits.scenery.tables import random_table
from kits.tabletop import in_pixels
from training.fonts import held_out_fonts

_FACES: list[Face] = [(colour, value) for colour in COLOURS for value in VALUES]
_TRAY = in_pixels(mat.Area(0, 20, 190, 270))


def draw_tray(rng: Random, font: str, faces: Sequence[Face], poses: Sequence[TilePose]) -> Image:
    """On felt of any colour or on a patterned table, in uneven light, with blur and noise."""
    size = (_TRAY[0].stop, _TRAY[1].stop)
    canvas = random_table(rng, *size) if rng.random() < 0.5 else filled(*size, random_colour(rng))
    style = TileStyle(font, rng.uniform(11, 17), rng.uniform(0, 3), dots=rng.random() < 0.3)
    laid(faces, poses, style)(canvas)
    return photograph(canvas, rng, blur=1.3, harshness=0.7)


def scenes(count: int, seed: int, _folder: Path) -> Scenes:
    typefaces = held_out_fonts()
    for rows, index in product((False, True), range(count)):
        rng = np.random.default_rng([seed, rows, index])
        faces = [_FACES[at] for at in rng.permutation(26)[: rng.integers(3, 9) if rows else 1]]
        poses = (in_rows if rows else scattered)(len(faces), rng)
        pieces = [
            {"name": f"{colour}{value}", "x": x * mat.PIXELS_PER_MM, "y": y * mat.PIXELS_PER_MM}
            for (colour, value), (x, y, _angle) in zip(faces, poses, strict=True)
        ]
        image = draw_tray(rng, typefaces[index % len(typefaces)], faces, poses)
        yield "side by side" if rows else "alone", image, {"pieces": pieces}
