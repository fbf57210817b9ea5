"""Small random scenes of dice, with the truth about each die."""

from enum import IntEnum

import cv2
import numpy as np

from kits.dice.render import Lamp, draw_die, draw_shadows, lean
from kits.image import Image, Random, filled, mix
from kits.scenery.hands import draw_hand
from kits.scenery.optics import photograph
from training.augment import coarsen, develop
from training.dice import grounds, lookalikes
from training.dice.throws import MOST_DICE, ThrownDie, random_ground, throw
from training.fonts import training_fonts
from vision.dice.layout import CLASSES

SIDE = 192
HAND_CELLS = 16
COARSE_DIE = (10.5, 19)
"""Pixels across a die that a poor camera sees."""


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


def draw_scene(rng: Random) -> dict[str, Image]:
    fonts = training_fonts()
    others = lookalikes.draw(rng, SIDE, random_lamp(rng)) if rng.random() < 0.21 else None
    in_a_tray = not others and rng.random() < 0.3
    in_a_dish = not others and not in_a_tray and rng.random() < 0.11
    size = rng.uniform(25, 40) if in_a_tray else _random_size(rng)
    ground = random_ground(rng, SIDE / 2, size, in_a_tray)
    has_dice = rng.random() < (others.with_dice if others else 0.96)
    dice = throw(rng, ground, fonts, in_a_dish) if has_dice else []
    if others:
        canvas, size = others.canvas, size if dice else rng.uniform(21, 50)
    elif in_a_tray and rng.random() < 0.75:
        canvas = grounds.tray(rng, SIDE, size)
    else:
        canvas = grounds.cluttered_table(rng, SIDE, size, fonts)
    if dice and in_a_dish:
        canvas = grounds.add_dish(canvas, rng, np.array([dice[0].pose.x, dice[0].pose.y]), size)
    is_plain = dice and not others and dice[0].style.body.ndim == 1
    if is_plain and rng.random() < (0.45 if in_a_dish else 0.18):
        # White dice on paper and black ones on dark cloth show little but their pips.
        like_dice = filled(SIDE, SIDE, dice[0].style.body * rng.uniform(0.7, 1.05))
        canvas = mix(canvas, like_dice, np.full((SIDE, SIDE), rng.uniform(0.75, 1)))
    lamp = random_lamp(rng)
    draw_shadows(canvas, [die.pose for die in dice], lamp)
    for die in dice:
        draw_die(canvas, die.style, die.pose, lamp)
    hand = np.zeros((SIDE, SIDE), np.uint8)
    if size < 70 and rng.random() < 0.09:
        x, y = rng.uniform(30, SIDE - 30, 2)
        hand = draw_hand(canvas, rng, (x, y), rng.uniform(0, 6.3), size * rng.uniform(0.8, 1.4))
    truth = np.zeros((MOST_DICE, len(Column)), np.float32)
    for row, die in enumerate(dice):
        truth[row] = _truth(die, [other for other in dice[row + 1 :] if other.stacked], hand)
    frame = develop(photograph(canvas, rng, blur=min(size, 70) * 0.043), rng, size)
    if 20 < size < 40 and not in_a_tray and rng.random() < 0.12:
        frame = coarsen(frame, rng, rng.uniform(*COARSE_DIE) / size)
    cells = cv2.resize(hand, (HAND_CELLS, HAND_CELLS), interpolation=cv2.INTER_AREA)
    places = others.places if others else lookalikes.NOWHERE
    return {"frame": frame, "dice": truth, "hand": cells, "lookalikes": places}


def _random_size(rng: Random) -> float:
    # Giant dice teach that a single pip is not a die, and tiny ones that a whole throw is not.
    kind = rng.random()
    low, high = (75, 230) if kind < 0.09 else (5, 12) if kind > 0.97 else (21, 61)
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def random_lamp(rng: Random) -> Lamp:
    direction = lean(np.radians(rng.uniform(3, 68)), rng.uniform(0, 6.3))[:, 2]
    return Lamp(direction, rng.uniform(0.35, 0.9), rng.uniform(0.05, 0.88), rng.uniform(0.02, 0.3))


def _truth(die: ThrownDie, above: list[ThrownDie], hand: Image) -> list[float]:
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
