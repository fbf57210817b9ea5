"""Where the dice of a scene lie, and from where they are seen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from kits.dice.render import Pose, face_up, lean, off_axis_stretch, turn
from kits.dice.style import DieStyle
from kits.image import Image, Random
from training.dice.sets import RandomSet, random_set

MOST_DICE, _MOST_SETS = 12, 4
_UP = -np.pi / 2


@dataclass(frozen=True)
class ThrownDie:
    style: DieStyle
    name: str
    pose: Pose
    stacked: bool = False


def random_ground(rng: Random, middle: float, size: float, in_a_tray: bool) -> Pose:
    """A die in the scene's middle, which stands for the table and the viewpoint."""
    kind, towards = rng.random(), rng.uniform(0, 6.3)
    # A die that leans far down the picture looks just like one seen steeply from in front.
    limit = 42 - 15 * max(0, np.sin(towards)) ** 2
    if in_a_tray:
        angle = np.radians(limit * rng.random() ** 0.6)
        stretch = off_axis_stretch(angle, towards)
        return Pose(middle, middle, size, np.eye(3), lean(angle, towards), stretch=stretch)
    if kind < 0.34:
        view = lean(np.radians(rng.uniform(0, 14)), towards)
    elif kind < 0.58:
        view = lean(np.radians(rng.uniform(10, limit)), towards)
    else:
        # Steep views are upright, as people hold a camera.
        view = lean(np.radians(rng.triangular(22, 48, 72)), _UP + rng.normal(0, 0.2))
    aspect = np.exp(rng.uniform(-0.23, 0.23) if rng.random() < 0.3 else rng.normal(0, 0.02))
    return Pose(middle, middle, size, np.eye(3), view, stretch=np.diag([aspect, 1 / aspect]))


def throw(rng: Random, ground: Pose, fonts: Sequence[str], alone: bool) -> list[ThrownDie]:
    """Dice in the order in which they must be painted."""
    family, mixed = rng.random(), rng.random() < 0.4
    places = _scatter(rng, ground.x * 2 / ground.size, alone)
    sets = [random_set(rng, family, fonts) for _ in places[: _MOST_SETS if mixed else 1]]
    dice: list[ThrownDie] = []
    for place, spin in sorted(places, key=lambda each: (ground.view @ [*each[0], 0])[2]):
        dice_set = sets[len(dice) % len(sets)]
        x, y = ground.project(np.array([*place, 0]))
        face = int(rng.integers(6))
        scale = rng.uniform(0.8, 1.04) if mixed else rng.uniform(0.97, 1.02)
        view = _tipped(rng, ground.view)
        pose = replace(ground, x=x, y=y, size=ground.size * scale, view=view)
        pose = replace(pose, rotation=face_up(face, spin))
        dice.append(ThrownDie(dice_set.style, dice_set.names[face], pose))
    if rng.random() < 0.16:
        dice.append(_stack_on(dice[rng.integers(len(dice))], rng, dice_set))
    return dice


def _tipped(rng: Random, view: Image) -> Image:
    """Now and then a die is cocked, but never so far that another face would pass for its top."""
    cocked = lean(np.radians(rng.uniform(10, 40)), rng.uniform(0, 6.3))
    tipped: Image = view @ cocked
    if rng.random() < 0.08 and tipped[2, 2] > 0.76 and tipped[1, 2] < 0.45:
        return tipped
    level: Image = view @ lean(abs(rng.normal(0, 0.025)), rng.uniform(0, 6.3))
    return level


def _stack_on(lower: ThrownDie, rng: Random, dice_set: RandomSet) -> ThrownDie:
    face, angle = int(rng.integers(6)), rng.uniform(0, 6.3)
    offset = np.array([np.cos(angle), np.sin(angle), 0]) * rng.uniform(0.25, 0.95)
    x, y = lower.pose.project(offset + np.array([0, 0, 2]))
    rotation = face_up(face, rng.uniform(0, 6.3))
    pose = replace(lower.pose, x=x, y=y, size=lower.pose.size * 1.04, rotation=rotation, height=3)
    return ThrownDie(dice_set.style, dice_set.names[face], pose, stacked=True)


def _scatter(rng: Random, width: float, alone: bool) -> list[tuple[Image, float]]:
    """Places in half edges, and spins, in a scene `width` dice wide. Many touch a neighbour."""
    reach = width * 0.92 if width < 13 else rng.uniform(3, 7)
    most = np.clip(reach**2 * 0.45, 2, MOST_DICE)
    wanted = 1 if alone else int(max(rng.integers(1, most, 2)))
    touching = rng.choice([0, 0.4, 0.85])
    placed: list[tuple[Image, float]] = []
    for _ in range(wanted * 5):
        place, spin = rng.uniform(-reach, reach, 2) * (1 if placed else 0.7), rng.uniform(0, 6.3)
        if placed and rng.random() < touching:
            beside, its_spin = placed[rng.integers(len(placed))]
            if rng.random() < 0.45:
                spin = its_spin + rng.integers(4) * np.pi / 2
                step = np.array([rng.uniform(2.02, 2.15), rng.normal(0, 0.5), 0])
            else:
                step = turn((0, 0, 1), rng.uniform(0, 6.3)) @ [rng.uniform(2.2, 2.9), 0, 0]
            place = beside + (turn((0, 0, 1), spin) @ step)[:2]
        if np.abs(place).max() < reach * 1.1 and not any(meet((place, spin), o) for o in placed):
            placed.append((place, spin))
        if len(placed) == wanted:
            break
    return placed


def meet(first: tuple[Image, float], second: tuple[Image, float]) -> bool:
    if np.hypot(*(first[0] - second[0])) > 2.8:
        return False
    one, other = (
        ((place[0] * 50, place[1] * 50), (96, 96), float(np.degrees(spin)))
        for place, spin in (first, second)
    )
    return cv2.rotatedRectangleIntersection(one, other)[0] != cv2.INTERSECT_NONE
