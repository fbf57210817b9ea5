"""Safe cards of invented designs, which stand in for a box that is not ours."""

from collections.abc import Sequence

import cv2
import numpy as np

from games.code_cracker.state import Safe
from kits import fonts
from kits.dice.faces import segment_face, text_face
from kits.image import Image, Random, filled, mix, random_colour, to_canvas, to_frame
from kits.sheet import Point

DOTS_PER_MM = 5
_GREY = np.array([0.11, 0.59, 0.3])


def foreign_card(rng: Random, safe: Safe, typefaces: Sequence[str]) -> tuple[Image, list[Point]]:
    """The art, and where each digit is in millimetres. The same `rng` gives the same design."""
    paper, ground, ink = (random_colour(rng) for _colour in range(3))
    while abs((ground - ink) @ _GREY) < 0.35:
        ground, ink = random_colour(rng), random_colour(rng)
    font, digital, windows = rng.choice(typefaces), rng.random() < 1 / 3, rng.random() < 0.5
    height = rng.uniform(8, 13) * DOTS_PER_MM
    pitch = height * rng.uniform(1.15 if windows else 0.85, 1.4)
    width = int(max(6 * pitch + 30, 85 * DOTS_PER_MM))
    card = filled(56 * DOTS_PER_MM, width, paper)
    code_y, value_y = rng.permutation([15 * DOTS_PER_MM, 40 * DOTS_PER_MM])
    mask = np.zeros(card.shape[:2], np.uint8)

    def write(face: Image, x: float, y: float, tall: float, half_width: float) -> None:
        card[
            int(y - tall * 0.8) : int(y + tall * 0.8),
            max(int(x - half_width), 0) : int(x + half_width),
        ] = ground
        zoom = tall / 0.6 / len(face)
        place = np.array([[zoom, 0, x - zoom * len(face) / 2], [0, zoom, y - zoom * len(face) / 2]])
        np.maximum(mask, cv2.warpAffine(face, place, mask.shape[::-1]), out=mask)

    places = []
    for position, digit in enumerate(safe.code):
        face = segment_face(int(digit)) if digital else text_face(digit, font)
        x = width / 2 + (position - (len(safe.code) - 1) / 2) * pitch
        write(face, x, code_y, height, pitch * (0.44 if windows else 0.52))
        places.append((x / DOTS_PER_MM, code_y / DOTS_PER_MM))
    x, tall = width * rng.uniform(0.25, 0.6), height * rng.uniform(0.8, 1.2)
    write(text_face(str(safe.value), font), x, value_y, tall, tall * 0.6)
    write(text_face("M", fonts.BODY), x + tall, value_y, tall * 0.7, tall * 0.5)
    return to_frame(mix(card, ink, to_canvas(mask))), places
