"""Drawn photos of rows on the strip, over a wide range of printers, pieces, lamps and cameras."""

import cv2
import numpy as np

from games.code_breaker.levels import COLOURS, Pegs
from kits import mat
from kits.code_breaker import strip
from kits.code_breaker.scene import PLASTIC, Pieces, PieceType, StripPose, draw_row
from kits.image import Image, Random
from kits.scenery.hands import draw_hand
from kits.scenery.optics import photograph
from kits.scenery.tables import random_table

LAMPS = {
    "very warm": (0.55, 0.85, 1.15),
    "warm": (0.75, 0.93, 1.08),
    "neutral": (1, 1, 1),
    "cool": (1.1, 0.98, 0.8),
    "very cool": (1.15, 0.92, 0.62),
}
"""Gains for blue, green and red that the camera's white balance has left uncorrected."""


def random_pieces(rng: Random, kind: PieceType) -> Pieces:
    shades = np.linspace(0, 1, 256)[:, None] ** (rng.uniform(0.85, 1.2) + rng.normal(0, 0.04, 3))
    darkest = rng.uniform(0, 35)
    inks = (darkest + shades * (rng.uniform(225, 255) - darkest)).astype(np.uint8)
    plastic = {}
    for colour, usual in PLASTIC.items():
        red, green, blue = np.clip(rng.normal(usual, 6), 0, 255).astype(int).tolist()
        plastic[colour] = (red, green, blue)
    if rng.random() < 0.4:
        # Many boxes have white and black pegs instead.
        plastic |= {"violet": (246, 246, 240), "brown": (30, 30, 34)}
    return Pieces(kind, 16 if kind is PieceType.BRICK else rng.uniform(9, 16), plastic, inks)


def random_row(rng: Random) -> Pegs:
    """A third of the rows hold only red, orange and brown."""
    palette = ("red", "orange", "brown") if rng.random() < 1 / 3 else COLOURS
    places = rng.integers(3, strip.PLACES + 1)
    return tuple(
        str(rng.choice(palette)) if place < places and rng.random() > 0.12 else None
        for place in range(strip.PLACES)
    )


def random_photo(
    rng: Random, row: Pegs, pieces: Pieces, lamp: str, harshness: float = 1, hand: bool = False
) -> Image:
    size = (mat.FRAME_WIDTH, mat.FRAME_HEIGHT)
    canvas = cv2.resize(random_table(rng, size[1] // 4, size[0] // 4), size)
    x, y = np.array(mat.PLAY.middle) + rng.uniform(-30, 30, 2)
    pose = StripPose((x, y), rng.normal(0, 8) + 90 * rng.choice([0, 0, 0, 1, 2]))
    draw_row(canvas, row, pieces, pose, rng)
    if hand:
        x, y = pose.on_mat(*strip.place_middle(int(rng.integers(strip.PLACES))))
        tip = (x * mat.PIXELS_PER_MM, y * mat.PIXELS_PER_MM)
        heading = np.radians(pose.angle - 90 + rng.uniform(-50, 50))
        draw_hand(canvas, rng, tip, heading, rng.uniform(13, 19) * mat.PIXELS_PER_MM)
    # A sensor's channels overlap, so a lamp's tint is more than a gain on each.
    bleed = rng.uniform(0, 0.12)
    sensor = np.eye(3) * (1 - 2 * bleed) + bleed * (1 - np.eye(3))
    canvas = cv2.transform(canvas, sensor @ np.diag(LAMPS[lamp]))
    return photograph(canvas, rng, harshness=harshness)
