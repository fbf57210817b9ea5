"""Trains the small network that tells a die on another from a die beside others."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from kits.dice import style as styles
from kits.dice.render import Pose, draw_die, draw_shadows, face_up, lean
from kits.image import Image, Random
from kits.scenery.optics import photograph
from kits.scenery.tables import add_clutter, random_table
from training.dice.augment import recolour
from training.dice.scenes import collide, random_lamp
from training.fonts import training_fonts
from training.loop import as_batch, block, fit
from vision.dice import layout
from vision.dice.stacks import SIDE, wide_crop

_SCENE, _DIE = 76, 22
_SCENES, _STEPS, _BATCH = 24_000, 4_000, 96
_STYLES = 1_500


def _scene(rng: Random, style: styles.DieStyle, stacked: bool, fonts: list[str]) -> Image:
    """The die in question is in the middle."""
    view = lean(np.radians(40 * rng.random() ** 1.3), rng.uniform(0, 6.3))
    middle = Pose(_SCENE / 2, _SCENE / 2, _DIE, np.eye(3), view)
    angle = rng.uniform(0, 6.3)
    offset = np.array([np.cos(angle), np.sin(angle)]) * rng.uniform(0.25, 0.95) * stacked
    on_table = [(offset, rng.uniform(0, 6.3))]
    for _ in range(rng.choice([0, 3, 10])):
        angle, spin = rng.uniform(0, 6.3), rng.choice([on_table[0][1], rng.uniform(0, 6.3)])
        beside = (offset + np.array([np.cos(angle), np.sin(angle)]) * rng.uniform(2, 3.4), spin)
        if not any(collide(beside, other) for other in on_table):
            on_table.append(beside)
    poses = []
    for place, spin in sorted(on_table, key=lambda die: (view @ [*die[0], 0])[2]):
        x, y = middle.project(np.array([*place, -2 * stacked]))
        poses.append(replace(middle, x=x, y=y, rotation=face_up(int(rng.integers(6)), spin)))
    if stacked:
        rotation = face_up(int(rng.integers(6)), rng.uniform(0, 6.3))
        poses.append(replace(middle, rotation=rotation, height=3))
    canvas, lamp = random_table(rng, _SCENE, _SCENE), random_lamp(rng)
    if rng.random() < 0.3:
        canvas = add_clutter(canvas, rng, _DIE, fonts)
    draw_shadows(canvas, poses, lamp)
    for pose in poses:
        draw_die(canvas, style, pose, lamp)
    return photograph(canvas, rng, blur=0.8, harshness=0.7)


def train(seed: int, share: float, checkpoint: Path) -> None:
    rng, fonts = np.random.default_rng([seed, 9]), training_fonts()
    arts = (styles.pip_art(rng) if n % 4 else styles.symbol_art(rng, fonts) for n in range(_STYLES))
    dice = [styles.random_style(rng, art) for art in arts]
    labels = rng.random(int(_SCENES * share)) < 0.35
    scenes = [_scene(rng, dice[n % _STYLES], bool(on), fonts) for n, on in enumerate(labels)]
    torch.manual_seed(seed)
    model = nn.Sequential(
        block(3, 16, stride=2),
        block(16, 24),
        block(24, 32, stride=2),
        block(32, 32),
        block(32, 40, stride=2),
        nn.Flatten(),
        nn.Linear(40 * 25, 1),
    )

    def loss_at(step: int) -> Tensor:
        luck = np.random.default_rng([seed, 10, step])
        chosen = luck.integers(len(scenes), size=_BATCH)
        crops = []
        for index in chosen:
            x, y = luck.normal(_SCENE / 2, 1, 2)
            crop = wide_crop(scenes[index], x, y, luck.normal(_DIE, 1.4), luck.uniform(0, 6.3))
            crops.append(recolour(crop, luck, keep_hues=False))
        logits = model(as_batch(layout.reader_input(np.stack(crops))))[:, 0]
        truth = torch.from_numpy(labels[chosen].astype(np.float32))
        return functional.binary_cross_entropy_with_logits(logits, truth)

    fit(model, loss_at, int(_STEPS * share), 6e-3, checkpoint, torch.zeros(1, 3, SIDE, SIDE))
