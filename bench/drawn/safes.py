"""Safe cards: our own, and invented ones in other art."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path

import cv2
import numpy as np

from bench.drawn.scenes import Scenes
from games.code_cracker.deck import STAND_IN_DECK
from games.code_cracker.state import Safe
from kits import fonts, mat
from kits.code_cracker.scene import lay_safe, slot_middle
from kits.dice.faces import segment_face, text_face
from kits.image import Image, Random, filled, mix, random_colour, to_canvas, to_frame
from kits.scenery.laying import lay
from kits.scenery.optics import photograph
from kits.scenery.tables import random_table
from kits.tabletop import draw_mat
from table.sights import SAFES
from training.fonts import held_out_fonts

_DOTS_PER_MM = 5
_GREY = np.array([0.11, 0.59, 0.3])


@dataclass(frozen=True)
class Scene:
    frame: Image
    others: tuple[Safe, ...]
    new: Safe


def our_scene(rng: Random) -> Scene:
    """A bare safe beside two that have markers on them."""
    new, *others = random.Random(int(rng.integers(2**32))).sample(STAND_IN_DECK, 3)
    marked = [
        Safe(
            safe.code,
            safe.value,
            frozenset(np.flatnonzero(rng.random(len(safe.code)) < 0.3).tolist()),
        )
        for safe in others
    ]
    return _scene(rng, new, marked, lay_safe)


def foreign_scene(rng: Random, typefaces: Sequence[str]) -> Scene:
    """Three bare safes of one invented design. A third of the designs have digital digits."""
    new, *others = (
        Safe("".join(map(str, rng.integers(1, 6, rng.integers(3, 7)))), int(rng.integers(2, 6)))
        for _slot in range(3)
    )
    design = int(rng.integers(2**32))

    def lay_card(canvas: Image, safe: Safe, middle: tuple[float, float], angle: float) -> None:
        card = _foreign_card(np.random.default_rng(design), safe, typefaces)
        lay(canvas, card, middle, card.shape[1] / _DOTS_PER_MM, angle)

    return _scene(rng, new, others, lay_card)


def _scene(
    rng: Random,
    new: Safe,
    others: Sequence[Safe],
    lay_card: Callable[[Image, Safe, tuple[float, float], float], None],
) -> Scene:
    on_mat = rng.random() < 0.5
    canvas = draw_mat() if on_mat else random_table(rng, mat.FRAME_HEIGHT, mat.FRAME_WIDTH)
    turn = rng.choice([0, 90, 180, 270])
    for slot, safe in zip(rng.permutation(3), (new, *others), strict=True):
        x, y = slot_middle(slot)
        if turn % 180:
            x, y = x + y - mat.PLAY.middle[1], mat.PLAY.middle[1]
        lay_card(
            canvas, safe, (x + rng.normal(0, 3), y + rng.normal(0, 3)), turn + rng.normal(0, 6)
        )
    return Scene(photograph(canvas, rng, blur=1.2, harshness=0.7), tuple(others), new)


def _foreign_card(rng: Random, safe: Safe, typefaces: Sequence[str]) -> Image:
    paper, ground, ink = (random_colour(rng) for _colour in range(3))
    while abs((ground - ink) @ _GREY) < 0.35:
        ground, ink = random_colour(rng), random_colour(rng)
    font, digital, windows = rng.choice(typefaces), rng.random() < 1 / 3, rng.random() < 0.5
    height = rng.uniform(8, 13) * _DOTS_PER_MM
    pitch = height * rng.uniform(1.15 if windows else 0.85, 1.4)
    width = int(max(6 * pitch + 30, 85 * _DOTS_PER_MM))
    card = filled(56 * _DOTS_PER_MM, width, paper)
    code_y, value_y = rng.permutation([15 * _DOTS_PER_MM, 40 * _DOTS_PER_MM])
    mask = np.zeros(card.shape[:2], np.uint8)

    def write(face: Image, x: float, y: float, tall: float, half_width: float) -> None:
        card[
            int(y - tall * 0.8) : int(y + tall * 0.8),
            max(int(x - half_width), 0) : int(x + half_width),
        ] = ground
        zoom = tall / 0.6 / len(face)
        place = np.array([[zoom, 0, x - zoom * len(face) / 2], [0, zoom, y - zoom * len(face) / 2]])
        np.maximum(mask, cv2.warpAffine(face, place, mask.shape[::-1]), out=mask)

    for position, digit in enumerate(safe.code):
        face = segment_face(int(digit)) if digital else text_face(digit, font)
        x = width / 2 + (position - (len(safe.code) - 1) / 2) * pitch
        write(face, x, code_y, height, pitch * (0.44 if windows else 0.52))
    x, tall = width * rng.uniform(0.25, 0.6), height * rng.uniform(0.8, 1.2)
    write(text_face(str(safe.value), font), x, value_y, tall, tall * 0.6)
    write(text_face("M", fonts.BODY), x + tall, value_y, tall * 0.7, tall * 0.5)
    return to_frame(mix(card, ink, to_canvas(mask)))


def scenes(count: int, seed: int, _folder: Path) -> Scenes:
    foreign = partial(foreign_scene, typefaces=held_out_fonts())
    for name, number in product(("ours", "other"), range(count)):
        scene = (our_scene if name == "ours" else foreign)(np.random.default_rng([seed, number]))
        label = {
            "kind": SAFES,
            "pieces": [{"name": digit} for digit in scene.new.code],
            "value": scene.new.value,
            "others": [safe.code for safe in scene.others],
        }
        yield name, scene.frame, label
