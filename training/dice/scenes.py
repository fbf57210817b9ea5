"""Small random scenes of dice, with the truth about each die."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

import cv2
import numpy as np

from kits.dice import style as styles
from kits.dice.render import Lamp, Pose, draw_die, draw_shadows, face_up, lean, turn
from kits.dice.style import DieStyle
from kits.image import Image, Random, filled, mix, smooth_noise
from kits.scenery.hands import draw_hand
from kits.scenery.lookalikes import add_solids, busy_surface
from kits.scenery.optics import photograph
from kits.scenery.tables import add_clutter, random_table
from vision.dice.layout import CLASSES

SIDE = 192
MOST_DICE = 12
HAND_CELLS = 16


class Column(IntEnum):
    """One row of truth per die. A row whose size is 0 is padding."""

    X = 0
    Y = 1
    SIZE = 2
    CLASS = 3
    TILT_X = 4
    TILT_Y = 5
    COVERED = 6
    STACKED = 7


@dataclass(frozen=True)
class Scene:
    frame: Image
    dice: Image
    hand: Image


@dataclass(frozen=True)
class _Die:
    style: DieStyle
    pose: Pose
    face: int
    name: str
    stacked: bool = False


def draw_scene(rng: Random, fonts: Sequence[str], hard: bool = False) -> Scene:
    """A `hard` scene adds lookalikes, odder dice, steeper views and more extreme sizes."""
    size = _random_size(rng, hard)
    canvas = random_table(rng, SIDE, SIDE)
    if rng.random() < 0.55:
        canvas = add_clutter(canvas, rng, min(size, 60), fonts)
    if hard:
        canvas = _with_lookalikes(canvas, rng, float(np.clip(size, 24, 60)), fonts)
    dice = _throw(rng, size, fonts, hard) if rng.random() < 0.94 else []
    if dice and dice[0].style.body.ndim == 1 and rng.random() < 0.14:
        # White dice on paper and black ones on dark cloth show little but their pips.
        like_dice = filled(SIDE, SIDE, dice[0].style.body * rng.uniform(0.7, 1.05))
        canvas = mix(canvas, like_dice, np.full((SIDE, SIDE), rng.uniform(0.8, 1)))
    lamp = random_lamp(rng)
    draw_shadows(canvas, [die.pose for die in dice], lamp)
    for die in dice:
        draw_die(canvas, die.style, die.pose, lamp)
    hand = np.zeros((SIDE, SIDE), np.uint8)
    if size < 70 and rng.random() < 0.09:
        tip = rng.uniform(30, SIDE - 30, 2)
        hand = draw_hand(
            canvas, rng, (tip[0], tip[1]), rng.uniform(0, 6.3), size * rng.uniform(0.8, 1.4)
        )
    truth = np.zeros((MOST_DICE, len(Column)), np.float32)
    for row, die in enumerate(dice):
        truth[row] = _truth(die, [other for other in dice[row + 1 :] if other.stacked], hand)
    cells = cv2.resize(hand, (HAND_CELLS, HAND_CELLS), interpolation=cv2.INTER_AREA)
    return Scene(photograph(canvas, rng, blur=min(size, 70) * 0.043), truth, cells)


def _with_lookalikes(canvas: Image, rng: Random, scale: float, fonts: Sequence[str]) -> Image:
    if rng.random() < 0.45:
        everywhere = rng.choice([0, 3])
        share = np.clip((smooth_noise(rng, SIDE, SIDE, 150) + everywhere) * 40, 0, 1)
        canvas = mix(canvas, busy_surface(rng, SIDE, SIDE), share)
    if rng.random() < 0.4:
        add_solids(canvas, rng, scale, fonts)
    return canvas


def _random_size(rng: Random, hard: bool) -> float:
    # Giant dice teach that a single pip is not a die, and tiny ones that a whole throw is not.
    kind = rng.random()
    low, high = (75, 230) if kind < (0.09 if hard else 0.07) else (22, 60)
    if hard and kind > 0.965:
        low, high = 5, 12
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def random_lamp(rng: Random) -> Lamp:
    direction = lean(np.radians(rng.uniform(3, 68)), rng.uniform(0, 6.3))[:, 2]
    return Lamp(direction, rng.uniform(0.35, 0.9), rng.uniform(0.05, 0.8), rng.uniform(0.02, 0.3))


def _random_view(rng: Random, hard: bool) -> Image:
    """Steep views are upright, as people hold a camera; gentle ones lean any way."""
    kind = rng.random()
    if kind < 0.36:
        return lean(np.radians(rng.uniform(0, 14)), rng.uniform(0, 6.3))
    if kind < 0.68:
        towards = rng.uniform(0, 6.3)
        limit = 41 - 14 * max(0, np.sin(towards)) ** 2
        return lean(np.radians(rng.uniform(10, limit)), towards)
    return lean(
        np.radians(rng.triangular(22, 46, 72 if hard else 64)), -np.pi / 2 + rng.normal(0, 0.2)
    )


def _random_set(rng: Random, family: float, fonts: Sequence[str]) -> tuple[DieStyle, list[str]]:
    if family < 0.6:
        return styles.random_style(rng, styles.pip_art(rng, fonts)), list(CLASSES[1:7])
    if family < 0.91:
        chip = rng.random() < 0.5
        art = styles.numeral_art(rng, fonts, chip)
        names = [*CLASSES[7:12], "chip" if chip else CLASSES[12]]
        return styles.random_style(rng, art, chip and rng.random() < 0.7), names
    return styles.random_style(rng, styles.symbol_art(rng, fonts)), ["other"] * 6


def _throw(rng: Random, size: float, fonts: Sequence[str], hard: bool) -> list[_Die]:
    """Dice in the order in which they must be painted."""
    view, family, mixed = _random_view(rng, hard), rng.random(), rng.random() < 0.45
    aspect = np.exp(rng.uniform(-0.23, 0.23) if rng.random() < 0.3 else rng.normal(0, 0.02))
    stretch = np.diag([aspect, 1 / aspect])
    ground = Pose(SIDE / 2, SIDE / 2, size, np.eye(3), view, stretch=stretch)
    style, names = _random_set(rng, family, fonts)
    dice: list[tuple[float, _Die]] = []
    for place, spin in _scatter(rng, size):
        if mixed:
            style, names = _random_set(rng, family, fonts)
        if hard and (mixed or not dice):
            style = styles.roughened(style, rng)
        x, y = ground.project(np.array([*place, 0]))
        face = int(rng.integers(6))
        wobble = lean(abs(rng.normal(0, 0.04)), rng.uniform(0, 6.3))
        scale = rng.uniform(0.8, 1.04) if mixed else rng.uniform(0.97, 1.02)
        pose = Pose(x, y, size * scale, face_up(face, spin), wobble @ view, stretch=stretch)
        dice.append(((view @ [*place, 0])[2], _Die(style, pose, face, names[face])))
    ordered = [die for _, die in sorted(dice, key=lambda pair: pair[0])]
    if rng.random() < 0.06:
        ordered.append(_stack_on(ordered[-1], rng, names, style))
    return ordered


def _stack_on(lower: _Die, rng: Random, names: list[str], style: DieStyle) -> _Die:
    face, angle = int(rng.integers(6)), rng.uniform(0, 6.3)
    offset = np.array([np.cos(angle), np.sin(angle), 0]) * rng.uniform(0.25, 0.95)
    x, y = lower.pose.project(offset + np.array([0, 0, 2]))
    rotation = face_up(face, rng.uniform(0, 6.3))
    pose = replace(lower.pose, x=x, y=y, size=lower.pose.size * 1.04, rotation=rotation, height=3)
    return _Die(style, pose, face, names[face], stacked=True)


def _scatter(rng: Random, size: float) -> list[tuple[Image, float]]:
    """Places on the table, in half edges, and spins. Many dice touch a neighbour."""
    reach = SIDE / size * 0.92 if size > 15 else rng.uniform(3, 7)
    wanted = int(rng.integers(1, np.clip(reach**2 * 0.42, 2, MOST_DICE)))
    touching = rng.choice([0, 0.4, 0.85])
    placed: list[tuple[Image, float]] = []
    for _ in range(wanted * 5):
        place, spin = rng.uniform(-reach, reach, 2) * (1 if placed else 0.7), rng.uniform(0, 6.3)
        if placed and rng.random() < touching:
            beside, its_spin = placed[rng.integers(len(placed))]
            if rng.random() < 0.55:
                spin = its_spin + rng.integers(4) * np.pi / 2
                step = np.array([rng.uniform(2.02, 2.15), rng.normal(0, 0.5), 0])
            else:
                step = turn((0, 0, 1), rng.uniform(0, 6.3)) @ [rng.uniform(2.2, 2.7), 0, 0]
            place = beside + (turn((0, 0, 1), spin) @ step)[:2]
        if np.abs(place).max() < reach * 1.1 and not any(collide((place, spin), o) for o in placed):
            placed.append((place, spin))
        if len(placed) == wanted:
            break
    return placed


def collide(first: tuple[Image, float], second: tuple[Image, float]) -> bool:
    if np.hypot(*(first[0] - second[0])) > 2.8:
        return False
    one, other = (
        ((place[0] * 50, place[1] * 50), (96, 96), float(np.degrees(spin)))
        for place, spin in (first, second)
    )
    return cv2.rotatedRectangleIntersection(one, other)[0] != cv2.INTERSECT_NONE


def _truth(die: _Die, above: list[_Die], hand: Image) -> list[float]:
    pose = die.pose
    x, y = pose.project(np.array([0, 0, 1]))
    grid = np.array([[u, v, 1] for u in (-0.6, 0, 0.6) for v in (-0.6, 0, 0.6)])
    points = pose.project(grid)
    columns, rows = np.clip(points, 0, SIDE - 1).astype(int).T
    hidden = hand[rows, columns] > 0
    for other in above:
        hidden |= np.hypot(*(points - [other.pose.x, other.pose.y]).T) < other.pose.size * 0.62
    tilt = pose.view[:2, 2]
    return [x, y, pose.size, CLASSES.index(die.name), tilt[0], tilt[1], hidden.mean(), die.stacked]
