"""Safe cards: our own, and invented ones in other art."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np

from bench.drawn.scenes import Scenes
from games.code_cracker.deck import STAND_IN_DECK
from games.code_cracker.state import Safe
from kits import mat
from kits.code_cracker.foreign_safes import DOTS_PER_MM, foreign_card
from kits.code_cracker.scene import lay_safe, slot_middle
from kits.image import Image, Random
from kits.scenery.laying import lay
from kits.scenery.optics import photograph
from kits.scenery.tables import random_table
from kits.tabletop import draw_mat
from table.sights import SAFES
from training.fonts import held_out_fonts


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
        card, _places = foreign_card(np.random.default_rng(design), safe, typefaces)
        lay(canvas, card, middle, card.shape[1] / DOTS_PER_MM, angle)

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
