"""Flat square cells side by side: letter and number tiles, dominoes, printed boards and puzzles.

A lone square tile is left out, since from above it is a die.
"""

from string import ascii_uppercase

import cv2
import numpy as np

from kits.dice import faces
from kits.image import Image, Random, mix, random_colour, to_canvas
from training.dice.sets import letter_art
from training.eye.likeness.boards import contrasting
from training.eye.pieces.grounds import ground
from training.eye.pieces.sheet import Sheet, hsv, near_black, off_white
from training.eye.symbols import pictogram, shapes
from training.fonts import print_fonts

_MARKS = 12
_NUMBERS = (*"123456" * 3, *"0789", "10", "12", "15", "24", "36")


def flat_grid(rng: Random, side: int) -> tuple[Image, Image]:
    """The canvas, and rows of x, y and size."""
    # From afar, a block of small cells looks like one die's pips.
    pitch = rng.uniform(21, 62) if rng.random() < 0.8 else rng.uniform(7, 21)
    pixels, most = int(pitch * 1.3), int(side / pitch * 1.3) + 2
    kind = rng.choice(["letters", "numbers", "pips", "shapes"], p=(0.25, 0.3, 0.25, 0.2))
    printed = kind != "pips" and rng.random() < 0.35
    cells = _cells(rng, kind, pixels, printed)
    fewest = 4 if kind in ("pips", "numbers") else 3
    rows, columns = np.minimum(rng.integers(fewest, most * 8 // 5, 2), most)
    sheet, middles = _laid(rng, cells, rows, columns, printed)
    spin = rng.choice([rng.normal(0, 3) + 90 * rng.integers(4), rng.uniform(0, 360)], p=(0.7, 0.3))
    view = cv2.getRotationMatrix2D((0, 0), spin, pitch / pixels)
    view[1] *= rng.choice([1, rng.uniform(0.7, 1.1)])
    view[:, 2] = rng.normal(side / 2, pitch * 0.6, 2) - view[:, :2] @ sheet.shape[1::-1] / 2
    seen = to_canvas(cv2.warpAffine(sheet, view, (side, side)))
    shadow = cv2.blur(np.roll(seen[..., 3], rng.integers(-3, 4, 2).tolist(), (0, 1)), (5, 5))
    canvas = mix(ground(rng, side), np.zeros(3), shadow * rng.uniform(0, 0.7))
    sizes = pitch * rng.uniform(0.8, 1.1, len(middles)) * (1 if pitch > 21 else 3)
    places = np.column_stack([middles @ view[:, :2].T + view[:, 2], sizes])
    return mix(canvas, seen[..., :3], seen[..., 3]), places


def _marks(rng: Random, kind: str) -> list[Image]:
    if kind == "pips":
        layout = faces.PipLayout.random(rng)
        return [faces.pip_face(count, layout) for count in range(1, 7)] * 2 + [faces.blank()]
    if kind == "shapes":
        disc = cv2.circle(np.zeros((80, 80), np.uint8), (40, 40), 38, 255, -1)
        margin = int(rng.uniform(5, 30))
        return [np.pad(mark, margin) for mark in (disc, pictogram(rng), *shapes(rng, 5))]
    return letter_art(
        rng, print_fonts(), _NUMBERS if kind == "numbers" else ascii_uppercase, _MARKS
    )


def _cells(rng: Random, kind: str, pixels: int, printed: bool) -> list[Image]:
    """B, G, R, A. Printed ones fill their squares, and some of those are blank or framed."""
    wood = hsv(rng.uniform(25, 55), rng.uniform(0.1, 0.45), rng.uniform(0.6, 0.95))
    body = (off_white(rng), off_white(rng), wood, near_black(rng), random_colour(rng))[
        rng.integers(5)
    ]
    ink, many_inks = contrasting(rng, body), kind == "shapes" and rng.random() < 0.4
    ink = near_black(rng) if body.mean() > 0.5 and rng.random() < 0.5 else ink
    rim = np.clip(body * rng.uniform(0.5, 1.15), 0, 1) if rng.random() < 0.7 else random_colour(rng)
    inner = rng.choice([1.1, rng.uniform(0.84, 0.98)], p=(0.3, 0.7))
    zoom, radius = rng.uniform(0.85, 1.1), 0.0 if printed else rng.uniform(0.01, 0.14)
    scored, shading = kind == "letters" and rng.random() < 0.4, rng.uniform(0, 0.07) * (not printed)
    blanks = rng.choice([0, 4, 20]) * printed
    cells = []
    for mark in [*_marks(rng, kind), *[faces.blank()] * blanks]:
        sheet, light = Sheet(pixels, 1, rim), np.exp(rng.normal(0, shading))
        fill = ink if printed and not mark.any() and rng.random() < 0.2 else body * light
        sheet.box((0, 0), (inner, inner), np.clip(fill, 0, 1), radius)
        sheet.stamp(mark, (0, 0), zoom, contrasting(rng, body) if many_inks else ink)
        if scored:
            score = faces.text_face(str(rng.integers(1, 9)), print_fonts()[1])
            sheet.stamp(score, (0.33, 0.3), 0.33, ink)
        if kind == "pips" and rng.random() < 0.6:
            sheet.box((0, 0.47), (0.85, 0.06), ink)
        cells.append(sheet.finish(radius))
    return cells


def _laid(
    rng: Random, cells: list[Image], rows: int, columns: int, printed: bool
) -> tuple[Image, Image]:
    """The cells in rows, and the middle of each."""
    pixels = len(cells[0])
    play = 0 if printed else int(pixels * rng.uniform(0, 0.1))
    pitch, turns = pixels + int(play * rng.uniform(0, 1.5)), rng.choice([1, 4])
    sheet = np.zeros((rows * pitch + 2 * play, columns * pitch + 2 * play, 4), np.uint8)
    if printed or rng.random() < 0.5:
        sheet[:] = (*(cells[0][1, 1, :3] if printed else random_colour(rng) * 200), 255)
    corners = np.array(list(np.ndindex(columns, rows))) * pitch
    corners += rng.integers(2 * play + 1, size=corners.shape)
    for left, top in rng.permutation(corners):
        cell = np.rot90(cells[rng.integers(len(cells))], rng.integers(turns))
        np.copyto(sheet[top : top + pixels, left : left + pixels], cell, where=cell[..., 3:] > 127)
    return sheet, corners + (pixels - 1) / 2
