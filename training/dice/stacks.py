"""Trains the small network that tells a die on another from a die beside others.

It learns whose each part of a crop is. One bit per crop, stacked or not, teaches it too slowly.
"""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from kits.dice.render import Pose, draw_die, draw_shadows, face_up, silhouette
from kits.dice.style import DieStyle
from kits.image import Image, Random
from kits.scenery.optics import photograph
from kits.scenery.tables import add_clutter, random_table
from training.dice import grounds
from training.dice.augment import recolour
from training.dice.scenes import random_lamp
from training.dice.sets import random_set
from training.dice.throws import meet, random_ground
from training.fonts import training_fonts
from training.loop import as_batch, block, fit
from vision.dice import layout
from vision.dice.layout import CROP
from vision.dice.stacks import BENEATH, ITSELF, NEIGHBOUR, TELLING_CELLS, wide_crop

_SIDE, _DIE = 96, 22
_SCENES, _STEPS, _BATCH = 36_000, 8_000, 48
_STYLES = 2_500
_STRIDE = 4
_Scene = tuple[Image, Image, Pose]
"""A frame, whose each pixel is, and the die in question."""


def _poses(rng: Random) -> list[tuple[Pose, int]]:
    """In the order of painting, and with the die in question in the middle."""
    middle = random_ground(rng, _SIDE / 2, _DIE, in_a_tray=rng.random() < 0.5)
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


def _scene(rng: Random, styles: Sequence[DieStyle], fonts: list[str]) -> _Scene:
    canvas = (
        grounds.tray(rng, _SIDE, _DIE) if rng.random() < 0.4 else random_table(rng, _SIDE, _SIDE)
    )
    if rng.random() < 0.2:
        canvas = add_clutter(canvas, rng, _DIE, fonts)
    elif rng.random() < 0.06:
        canvas = grounds.add_dish(canvas, rng, np.full(2, _SIDE / 2), _DIE)
    poses, lamp = _poses(rng), random_lamp(rng)
    draw_shadows(canvas, [pose for pose, _role in poses], lamp)
    roles = np.zeros((_SIDE, _SIDE), np.uint8)
    first, mixed = int(rng.integers(len(styles))), rng.random() < 0.25
    for index, (pose, role) in enumerate(poses):
        draw_die(canvas, styles[first - index * mixed], pose, lamp)
        cv2.fillConvexPoly(roles, np.round(silhouette(pose)).astype(np.int32), role)
    itself = next(pose for pose, role in poses if role == ITSELF)
    return photograph(canvas, rng, blur=0.8, harshness=0.5), roles, itself


def _example(scene: _Scene, rng: Random) -> tuple[Image, Image]:
    frame, roles, pose = scene
    x, y = pose.project(np.array([0, 0, 1])) + rng.normal(0, 0.7, 2)
    aim = (x, y, rng.normal(_DIE, 1.3), pose.view[:2, 2] + rng.normal(0, 0.07, 2))
    shares = wide_crop(np.eye(4, dtype=np.float32).take(roles, 0), *aim)
    cells = cv2.resize(shares, (CROP // _STRIDE,) * 2, interpolation=cv2.INTER_AREA)
    crop = recolour(wide_crop(frame, *aim), rng, keep_hues=False)
    return (crop[:, ::-1], cells[:, ::-1]) if rng.random() < 0.5 else (crop, cells)


def train(seed: int, share: float, checkpoint: Path) -> None:
    rng, fonts = np.random.default_rng([seed, 9]), training_fonts()
    styles = [random_set(rng, rng.random(), fonts).style for _ in range(_STYLES)]
    scenes = [_scene(rng, styles, fonts) for _ in range(int(_SCENES * share))]
    torch.manual_seed(seed)
    model = nn.Sequential(
        block(3, 16, stride=2),
        block(16, 32, stride=2),
        block(32, 32),
        block(32, 32, dilation=2),
        block(32, 32, dilation=2),
        block(32, 32),
        nn.Conv2d(32, BENEATH + 1, 1),
    )

    def loss_at(step: int) -> Tensor:
        luck = np.random.default_rng([seed, 10, step])
        chosen = luck.integers(len(scenes), size=_BATCH)
        crops, cells = zip(*(_example(scenes[index], luck) for index in chosen), strict=True)
        output = model(as_batch(layout.reader_input(np.stack(crops))))
        whose = functional.cross_entropy(output, as_batch(np.stack(cells)))
        lead = (output[:, BENEATH] - output[:, :BENEATH].amax(1)).flatten(1)
        stacked = torch.tensor([float(scenes[index][2].height > 1) for index in chosen])
        telling = lead.topk(TELLING_CELLS).values.mean(1)
        return whose + 0.25 * functional.binary_cross_entropy_with_logits(telling, stacked)

    fit(model, loss_at, int(_STEPS * share), 8e-3, checkpoint, torch.zeros(1, 3, CROP, CROP))
