"""Dice in the tray under the camera: where they land, and how they tumble there."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kits import mat
from kits.dice.render import (
    Lamp,
    Pose,
    draw_die,
    draw_shadows,
    face_up,
    lean,
    off_axis_stretch,
    turn,
)
from kits.dice.style import DieStyle
from kits.image import Image, Random

TUMBLE_S = 0.6


@dataclass(frozen=True)
class LyingDie:
    face: int
    """An index into the style's art."""
    x: float
    y: float
    """Millimetres on the mat."""
    spin: float = 0
    cocked: float = 0
    """Radians off the flat."""
    storey: int = 0
    """1 for a die on top of another."""


def scatter(faces: Sequence[int], rng: Random, beside: Sequence[LyingDie] = ()) -> list[LyingDie]:
    """Places for thrown dice. They gather as real ones do, and often nearly touch."""
    margin = mat.DIE * 0.72
    low = np.array([mat.TRAY.left, mat.TRAY.top]) + margin
    high = np.array([mat.TRAY.right, mat.TRAY.bottom]) - margin
    heap, spread = rng.uniform(low, high), rng.uniform(20, 70)
    placed: list[LyingDie] = []
    while len(placed) < len(faces):
        x, y = np.clip(rng.normal(heap, spread), low, high)
        spread += 0.2
        if all(np.hypot(x - die.x, y - die.y) > mat.DIE * 1.3 for die in (*placed, *beside)):
            placed.append(LyingDie(faces[len(placed)], x, y, rng.uniform(0, 2 * np.pi)))
    return placed


def pose_of(die: LyingDie, to_go: float = 0) -> Pose:
    """`to_go` is the share of its tumble that the die has yet to make."""
    start = np.array(
        [mat.TRAY.middle[0] + (die.x - mat.TRAY.middle[0]) * 0.4, mat.TRAY.bottom + 30]
    )
    place = np.array([die.x, die.y]) + (start - [die.x, die.y]) * to_go**1.7
    height = 1 + 2 * die.storey + 0.4 * np.sin(2 * die.cocked) + abs(np.sin(to_go * 9)) * to_go * 3
    tipped = turn((np.cos(die.spin * 3), np.sin(die.spin * 3), 0), die.cocked + to_go**1.3 * 9)
    distance = mat.CAMERA_HEIGHT - height * mat.DIE / 2
    offset = place - mat.VIEW.middle
    zoom = mat.CAMERA_HEIGHT / distance
    x, y = (offset * zoom + mat.VIEW.middle) * mat.PIXELS_PER_MM
    angle, towards = np.arctan2(np.hypot(*offset), distance), np.arctan2(offset[1], offset[0])
    stretch = off_axis_stretch(angle, towards)
    size = mat.DIE * mat.PIXELS_PER_MM * zoom
    rotation = tipped @ face_up(die.face, die.spin)
    return Pose(x, y, size, rotation, lean(angle, towards), height, stretch)


def draw_dice(
    canvas: Image, dice: Sequence[LyingDie], style: DieStyle, lamp: Lamp, to_go: Sequence[float]
) -> None:
    poses = [pose_of(die, share) for die, share in zip(dice, to_go, strict=True)]
    draw_shadows(canvas, poses, lamp)
    middle = (mat.FRAME_WIDTH / 2, mat.FRAME_HEIGHT / 2)
    for pose in sorted(
        poses, key=lambda p: (p.height, -np.hypot(p.x - middle[0], p.y - middle[1]))
    ):
        draw_die(canvas, style, pose, lamp)
