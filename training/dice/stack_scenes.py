"""Small scenes of one die, which lies on another or among others."""

from dataclasses import replace
from functools import cache

import cv2
import numpy as np

from kits.dice.render import Pose, draw_die, draw_shadows, face_up, silhouette
from kits.dice.style import DieStyle
from kits.image import Image, Random
from kits.scenery.optics import photograph
from kits.scenery.tables import add_clutter, random_table
from training.dice import grounds
from training.dice.scenes import random_lamp
from training.dice.sets import random_set
from training.dice.throws import meet, random_ground
from training.fonts import training_fonts
from vision.dice.stacks import BENEATH, ITSELF, NEIGHBOUR, wide_aim

SIDE, _DIE = 96, 22
_STYLES, _AIMS = 1_200, 24


def _poses(rng: Random) -> list[tuple[Pose, int]]:
    """In the order of painting, and with the die in question in the middle."""
    middle = random_ground(rng, SIDE / 2, _DIE, in_a_tray=rng.random() < 0.5)
    stacked, angle = rng.random() < 0.4, rng.uniform(0, 6.3)
    under = np.array([np.cos(angle), np.sin(angle)]) * rng.uniform(0.25, 0.95) * stacked
    on_table = [(under, rng.uniform(0, 6.3))]
    for _ in range(rng.choice([0, 2, 5] if stacked else [0, 2, 5, 12])):
        angle, spin = rng.uniform(0, 6.3), rng.choice([on_table[0][1], rng.uniform(0, 6.3)])
        if rng.random() < 0.3:
            angle = on_table[0][1] + rng.integers(4) * np.pi / 2 + rng.normal(0, 0.15)
        beside = under + np.array([np.cos(angle), np.sin(angle)]) * rng.triangular(2, 2, 3.6)
        if not any(meet((beside, spin), other) for other in on_table):
            on_table.append((beside, spin))
    poses = []
    for place, spin in sorted(on_table, key=lambda die: (middle.view @ [*die[0], 0])[2]):
        x, y = middle.project(np.array([*place, -2 * stacked]))
        role = NEIGHBOUR if place is not under else BENEATH if stacked else ITSELF
        poses.append(
            (replace(middle, x=x, y=y, rotation=face_up(int(rng.integers(6)), spin)), role)
        )
    if stacked:
        rotation = face_up(int(rng.integers(6)), rng.uniform(0, 6.3))
        poses.append((replace(middle, rotation=rotation, height=3, size=_DIE * 1.03), ITSELF))
    return poses


@cache
def _style(number: int) -> DieStyle:
    rng = np.random.default_rng(number)
    return random_set(rng, rng.random(), training_fonts()).style


def draw_scene(rng: Random) -> dict[str, Image]:
    """The frame's fourth plane says whose each pixel is. Each aim is a rough look at the die."""
    canvas = grounds.tray(rng, SIDE, _DIE) if rng.random() < 0.4 else random_table(rng, SIDE, SIDE)
    if rng.random() < 0.2:
        canvas = add_clutter(canvas, rng, _DIE, training_fonts())
    elif rng.random() < 0.06:
        canvas = grounds.add_dish(canvas, rng, np.full(2, SIDE / 2), _DIE)
    poses, lamp = _poses(rng), random_lamp(rng)
    draw_shadows(canvas, [pose for pose, _role in poses], lamp)
    roles = np.zeros((SIDE, SIDE), np.uint8)
    first, mixed = int(rng.integers(_STYLES)), rng.random() < 0.25
    for index, (pose, role) in enumerate(poses):
        draw_die(canvas, _style((first + index * mixed) % _STYLES), pose, lamp)
        cv2.fillConvexPoly(roles, np.round(silhouette(pose)).astype(np.int32), role)
    itself = next(pose for pose, role in poses if role == ITSELF)
    top, tilt = itself.project(np.array([0, 0, 1])), itself.view[:2, 2]
    looks = rng.normal([*top, _DIE, *tilt], [0.7, 0.7, 1.3, 0.07, 0.07], (_AIMS, 5))
    return {
        "frame": np.dstack([photograph(canvas, rng, blur=0.8, harshness=0.5), roles]),
        "aims": np.array([wide_aim(look[0], look[1], look[2], look[3:]) for look in looks]),
        "stacked": np.array(itself.height > 1, np.float32),
    }
