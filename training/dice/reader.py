"""Trains the reader: what a crop's top face shows, where exactly it is, and how it leans."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from kits.image import Image, Random
from training.dice.augment import coarsen, disguise, recolour
from training.dice.dataset import Dataset
from training.dice.scenes import SIDE, Column
from training.loop import as_batch, block, fit
from vision.dice import layout
from vision.dice.layout import CLASSES, COVERED, CROP, SHIFT_X, TILT_X, TILT_Y

_BATCH = 96
_UNKNOWN = -100
_NUMERALS = (CLASSES.index("numeral-1"), CLASSES.index("numeral-6"))


@dataclass(frozen=True)
class Course:
    """What a batch holds. Crops that show neither a lying nor a stacked die show none."""

    stream: int
    """Of random numbers."""
    rate: float
    lying: int
    stacked: int
    coarse: int
    disguised: int = 0


MAIN = Course(2, 4e-3, lying=66, stacked=7, coarse=6)
POLISH = Course(3, 9e-4, lying=80, stacked=2, coarse=16, disguised=30)
"""So many lures leave the reader quick to reject a die that is tiny or has no clear outline."""


def network() -> nn.Module:
    return nn.Sequential(
        block(3, 24, stride=2, kernel=5),
        block(24, 32, stride=2),
        block(32, 48),
        block(48, 48),
        block(48, 80, stride=2),
        block(80, 80),
        block(80, 112, stride=2),
        nn.Flatten(),
        nn.Linear(112 * 9, 192, bias=False),
        nn.BatchNorm1d(192),
        nn.ReLU(),
        nn.Linear(192, layout.OUTPUTS),
    )


def train(
    data: Dataset,
    course: Course,
    steps: int,
    until: float,
    seed: int,
    checkpoint: Path,
    lures: Image,
    start: Path | None = None,
) -> None:
    """`lures` are places without a die, as rows of scene, x, y and size."""
    torch.manual_seed(seed)
    model = network()
    if start:
        model.load_state_dict(torch.load(start)["model"])
    x, y, size = (data.dice[..., column] for column in (Column.X, Column.Y, Column.SIZE))
    inside = (np.minimum(x, y) > 1) & (np.maximum(x, y) < SIDE - 2)
    usable = inside & (size > 15) & (size < 90) & (data.dice[..., Column.COVERED] < 0.7)
    stacked = data.dice[..., Column.STACKED] > 0
    pools = (
        (np.argwhere(usable & ~stacked), course.lying),
        (np.argwhere(usable & stacked), course.stacked),
    )

    def loss_at(step: int) -> Tensor:
        rng = np.random.default_rng([seed, course.stream, step])
        dice = np.vstack([pool[rng.integers(len(pool), size=count)] for pool, count in pools])
        empty = lures[rng.integers(len(lures), size=_BATCH - len(dice))]
        crops, truth = zip(*(_die_crop(data, scene, row, rng) for scene, row in dice), strict=True)
        batch = np.stack([*crops, *(_empty_crop(data, lure, rng) for lure in empty)])
        for index, (_label, dx, dy, log_size, *rest) in enumerate(truth[: course.disguised]):
            if np.hypot(*rest[:2]) < 0.3:
                usual = CROP / layout.CROP_SPAN
                middle = (CROP - 1) / 2 + np.array([dx, dy]) * usual
                batch[index] = disguise(batch[index], rng, middle, usual * np.exp(log_size))
        for index in rng.choice(_BATCH, course.coarse, replace=False):
            batch[index] = coarsen(batch[index], rng, CROP / layout.CROP_SPAN)
        output = model(as_batch(layout.reader_input(batch)))
        return _loss(output, torch.tensor(truth, dtype=torch.float32))

    fit(model, loss_at, steps, course.rate, checkpoint, torch.zeros(1, 3, CROP, CROP), until)


def _die_crop(data: Dataset, scene: int, row: int, rng: Random) -> tuple[Image, list[float]]:
    x, y, size, name, tilt_x, tilt_y, covered, stacked = data.dice[scene, row].tolist()
    # Only a view from nearly above may be turned freely: in a steep one, "top" means up.
    gentle = tilt_x**2 + tilt_y**2 < 0.45**2
    angle = rng.uniform(0, 6.3) if gentle else rng.normal(0, 0.08)
    if not gentle and rng.random() < 0.3:
        angle += layout.upright_angle(np.array([tilt_x, tilt_y]))
    mirror = not _NUMERALS[0] <= name <= _NUMERALS[1] and rng.random() < 0.5
    looseness = 0.5 if rng.random() < 0.55 else 1.3
    shift, log_size = rng.normal(0, 0.07 * looseness, 2), rng.normal(0, 0.11 * looseness)
    cos, sin = np.cos(angle), np.sin(angle)
    to_scene = np.array([[cos, -sin], [sin, cos]]) * [-1 if mirror else 1, 1]
    guess = size / np.exp(log_size)
    at_x, at_y = np.array([x, y]) - to_scene @ shift * guess
    crop = layout.cut_crop(data.frames[scene], at_x, at_y, guess, angle, mirror)
    tilt = to_scene.T @ [tilt_x, tilt_y]
    label = name if covered < 0.1 else _UNKNOWN
    truth = [label, *shift, log_size, *tilt, float(covered > 0.1), stacked]
    return recolour(crop, rng, keep_hues=covered > 0), truth


def _empty_crop(data: Dataset, lure: Image, rng: Random) -> Image:
    scene, x, y, size = lure.tolist()
    x, y = rng.normal([x, y], size * 0.03)
    size *= np.exp(rng.normal(0, 0.08))
    crop = layout.cut_crop(
        data.frames[int(scene)], x, y, size, rng.normal(0, 0.1), rng.random() < 0.5
    )
    return recolour(crop, rng, keep_hues=False)


def _loss(output: Tensor, truth: Tensor) -> Tensor:
    labels = torch.cat([truth[:, 0].long(), torch.zeros(_BATCH - len(truth), dtype=torch.long)])
    named = functional.cross_entropy(output[:, : len(CLASSES)], labels, ignore_index=_UNKNOWN)
    dice = output[: len(truth)]
    placed = functional.smooth_l1_loss(dice[:, SHIFT_X:TILT_X], truth[:, 1:4], beta=0.02)
    leaning = functional.smooth_l1_loss(dice[:, TILT_X : TILT_Y + 1], truth[:, 4:6], beta=0.05)
    hazard = functional.binary_cross_entropy_with_logits(dice[:, COVERED:], truth[:, 6:])
    return named + 4 * placed + 2.5 * leaning + 1.6 * hazard
