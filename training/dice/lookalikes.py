"""Other games' pieces, which are no dice: cards, tiles, printed grids and trays of letter cubes."""

from dataclasses import dataclass, replace
from string import ascii_uppercase

import cv2
import numpy as np

from kits.dice.render import Lamp, Pose, draw_die, draw_shadows, face_up, lean, turn
from kits.dice.style import plain_style, random_style
from kits.image import Image, Random, mix, random_colour
from kits.scenery.tables import random_table
from training.dice.grids import flat_grid
from training.dice.sets import letter_art
from training.eye.pieces import table as tables
from training.eye.pieces.scenes import lay_pieces
from training.eye.pieces.table import Column, Table
from training.fonts import print_fonts
from vision.eye.layout import DIGIT, KINDS, LENGTH, WIDTH, X, Y

NOWHERE = np.zeros((8, 3), np.float32)
_LETTERS = (*ascii_uppercase, *"EEIIISSONB", "Qu", "Th")


@dataclass(frozen=True, eq=False)
class Lookalikes:
    canvas: Image
    places: Image
    """Rows of x, y and size, where a die might be seen. A row whose size is 0 is padding."""
    with_dice: float
    """How often real dice are thrown among them."""


def draw(rng: Random, side: int, lamp: Lamp) -> Lookalikes:
    luck = rng.random()
    if luck < 0.12:
        (canvas, places), with_dice = _letter_cubes(rng, side, lamp), 0.0
    elif luck < 0.54:
        (canvas, places), with_dice = flat_grid(rng, side), 0.12
    else:
        (canvas, places), with_dice = _cards_or_tiles(rng, side), 0.3
    x, y, size = places.T
    fit = (np.minimum(x, y) > 4) & (np.maximum(x, y) < side - 4) & (size > 16) & (size < 80)
    chosen = np.vstack([rng.permutation(places[fit]), NOWHERE])[: len(NOWHERE)]
    canvas = np.ascontiguousarray(canvas, np.float32)
    return Lookalikes(canvas, chosen.astype(np.float32), with_dice)


def _cards_or_tiles(rng: Random, side: int) -> tuple[Image, Image]:
    table, seen = Table(rng), int(rng.uniform(side, tables.SIDE))
    lay_pieces(table, rng)
    first = (tables.SIDE - seen) // 2
    canvas = cv2.resize(table.canvas[first:, first:][:seen, :seen], (side, side))
    rows = table.truth(np.array([first, first, first + seen, first + seen]))
    is_digit = rows[:, Column.KIND] == KINDS.index(DIGIT)
    size = np.where(is_digit, rows[:, LENGTH] * 1.7, rows[:, WIDTH])
    size *= rng.uniform(0.8, 1.25, len(rows))
    return canvas, np.column_stack([rows[:, [X, Y]] - first, size]) * side / seen


def _letter_cubes(rng: Random, side: int, lamp: Lamp) -> tuple[Image, Image]:
    """Packed in their tray. Loose ones are dice, which a player may teach."""
    art = letter_art(rng, print_fonts(), _LETTERS, 18)
    style = random_style(rng, art[:6])
    if rng.random() < 0.6:
        ivory = plain_style().body * rng.uniform((0.65, 0.88, 0.9), 1).astype(np.float32)
        style = replace(style, body=ivory, inks=[random_colour(rng) * 0.5] * 6, translucency=0)
    styles = [replace(style, art=art[first : first + 6], _textures={}) for first in (0, 6, 12)]
    size, count, pitch = rng.uniform(22, 60), rng.integers(4, 6), rng.uniform(2.04, 2.6)
    spin = rng.choice([rng.normal(0, 0.06), rng.uniform(0, 6.3)])
    view = lean(np.radians(rng.uniform(0, 5.5) ** 2), rng.uniform(0, 6.3))
    x, y = side / 2 + rng.normal(0, size * 0.7, 2)
    middle, axes = Pose(x, y, size, np.eye(3), view), turn((0, 0, 1), spin)[:, :2].T
    canvas, colour = random_table(rng, side, side), random_colour(rng)
    for rim in (rng.uniform(0.4, 1), 0.2):
        corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * (count * pitch / 2 + rim)
        outline = middle.project(corners @ axes).astype(np.int32)
        cover = cv2.fillConvexPoly(np.zeros((side, side), np.float32), outline, 1)
        canvas = mix(canvas, colour * rng.uniform(0.3, 1), cover)
    cells = (np.array(list(np.ndindex(count, count))) - (count - 1) / 2) * pitch
    cells = rng.normal(cells, (pitch - 2) / 5) @ axes
    poses = []
    for x, y in middle.project(cells[np.argsort(cells @ view[2])]):
        askew = spin + rng.integers(4) * np.pi / 2 + rng.normal(0, 0.06)
        poses.append(replace(middle, x=x, y=y, rotation=face_up(int(rng.integers(6)), askew)))
    draw_shadows(canvas, poses, lamp)
    for pose in poses:
        draw_die(canvas, styles[rng.integers(3)], pose, lamp)
    return canvas, np.array([[*pose.project(np.array([0, 0, 1])), size] for pose in poses])
