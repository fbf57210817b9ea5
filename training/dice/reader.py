"""Trains the reader: what a crop's top face shows, where exactly it is, and how it leans."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from kits.image import Image, Random
from training.dice import finder
from training.dice.augment import add_rings, coarsen, recolour
from training.dice.dataset import Dataset
from training.dice.scenes import SIDE, Column
from training.loop import as_batch, block, fit
from vision.dice import layout
from vision.dice.layout import CLASSES, CROP, HAZARD, SHIFT_X, TILT_X, TILT_Y

_BATCH = 96
_UNKNOWN = -100
_LAST_PIP_CLASS = CLASSES.index("pips-6")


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
        nn.Linear(192, HAZARD + 1),
    )


@dataclass(frozen=True)
class Course:
    steps: int
    rate: float
    empties: int
    """Crops without a die in each batch."""
    coarse: int = 0
    """Crops in each batch that are made to look tiny."""
    ringed: int = 0
    """Dice in each batch that get rings, if they are seen from above."""
    stacked: int = 0
    """Dice in each batch that are chosen for lying on another. By chance there are too few."""


def train(
    data: Dataset, course: Course, seed: int, checkpoint: Path, lures: Image, start: Path | None
) -> None:
    """`lures` are places without a die, as rows of scene, x, y and size."""
    torch.manual_seed(seed)
    model = network()
    if start:
        model.load_state_dict(torch.load(start)["model"])
    x, y, size = (data.dice[..., column] for column in (Column.X, Column.Y, Column.SIZE))
    inside = (np.minimum(x, y) > 1) & (np.maximum(x, y) < SIDE - 2)
    usable = np.argwhere(
        inside & (size > 15) & (size < 90) & (data.dice[..., Column.COVERED] < 0.7)
    )

    on_top = usable[data.dice[usable[:, 0], usable[:, 1], Column.STACKED] > 0]

    stream = 2 + sum(map(bool, (start, course.coarse, course.stacked)))

    def loss_at(step: int) -> Tensor:
        rng = np.random.default_rng([seed, stream, step])
        dice = usable[rng.integers(len(usable), size=_BATCH - course.empties)]
        dice[len(dice) - course.stacked :] = on_top[rng.integers(len(on_top), size=course.stacked)]
        empty = lures[rng.integers(len(lures), size=course.empties)]
        crops, truth = zip(*(_die_crop(data, scene, row, rng) for scene, row in dice), strict=True)
        batch = np.stack([*crops, *(_empty_crop(data, lure, rng) for lure in empty)])
        for index, (_label, dx, dy, log_size, *tilt, _hazard) in enumerate(truth[: course.ringed]):
            if np.hypot(*tilt) < 0.3:
                usual = CROP / layout.CROP_SPAN
                middle = (CROP - 1) / 2 + np.array([dx, dy]) * usual
                batch[index] = add_rings(batch[index], rng, middle, usual * np.exp(log_size))
        for index in rng.choice(_BATCH, course.coarse, replace=False):
            batch[index] = coarsen(batch[index], rng)
        output = model(as_batch(layout.reader_input(batch)))
        return _loss(output, torch.tensor(truth, dtype=torch.float32))

    fit(model, loss_at, course.steps, course.rate, checkpoint, torch.zeros(1, 3, CROP, CROP))


def _die_crop(data: Dataset, scene: int, row: int, rng: Random) -> tuple[Image, list[float]]:
    x, y, size, name, tilt_x, tilt_y, covered, stacked = data.dice[scene, row].tolist()
    # Only a view from nearly above may be turned freely: in a steep one, "top" means up.
    gentle = tilt_x**2 + tilt_y**2 < 0.45**2
    angle = rng.uniform(0, 6.3) if gentle else rng.normal(0, 0.08)
    mirror = name <= _LAST_PIP_CLASS and rng.random() < 0.5
    looseness = rng.choice([0.5, 1.3])
    shift, log_size = rng.normal(0, 0.07 * looseness, 2), rng.normal(0, 0.1 * looseness)
    cos, sin = np.cos(angle), np.sin(angle)
    to_scene = np.array([[cos, -sin], [sin, cos]]) * [-1 if mirror else 1, 1]
    guess = size / np.exp(log_size)
    at_x, at_y = np.array([x, y]) - to_scene @ shift * guess
    crop = layout.cut_crop(data.frames[scene], at_x, at_y, guess, angle, mirror)
    tilt = to_scene.T @ [tilt_x, tilt_y]
    label = name if covered < 0.1 else _UNKNOWN
    hazard = float(covered > 0.1 or stacked)
    return recolour(crop, rng, keep_hues=covered > 0), [label, *shift, log_size, *tilt, hazard]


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
    placed = functional.smooth_l1_loss(dice[:, SHIFT_X:TILT_X], truth[:, 1:4], beta=0.03)
    leaning = functional.smooth_l1_loss(dice[:, TILT_X : TILT_Y + 1], truth[:, 4:6], beta=0.05)
    hazard = functional.binary_cross_entropy_with_logits(dice[:, HAZARD], truth[:, 6])
    return named + 4 * placed + 2.5 * leaning + hazard


def random_lures(data: Dataset, seed: int) -> Image:
    """Places anywhere, and places on a die's sides or between dice."""
    rng = np.random.default_rng([seed, 4])
    scenes = np.arange(len(data.dice)).repeat(4)
    anywhere = np.column_stack(
        [rng.uniform(8, SIDE - 8, (len(scenes), 2)), rng.uniform(20, 64, len(scenes))]
    )
    near = data.dice[scenes, 0, : Column.SIZE + 1].astype(float)
    near[:, :2] += rng.normal(0, 0.55, (len(scenes), 2)) * near[:, 2:]
    near[:, 2] = np.clip(near[:, 2] * np.exp(rng.normal(0, 0.3, len(scenes))), 20, 64)
    places = np.where(rng.random((len(scenes), 1)) < 0.7, near, anywhere)
    inside = (places[:, :2].min(1) > 0) & (places[:, :2].max(1) < SIDE)
    return _without_dice(data, np.column_stack([scenes, places])[inside])


def finder_lures(data: Dataset, model_file: Path) -> Image:
    """Places where the trained finder sees a die and there is none."""
    net = cv2.dnn.readNetFromONNX(str(model_file))
    found = []
    for first in range(0, len(data.frames), 16):
        frames = np.stack([finder.shrink(frame) for frame in data.frames[first : first + 16]])
        net.setInput(np.ascontiguousarray(layout.finder_input(frames).transpose(0, 3, 1, 2)))
        batch = []
        for offset, cells in enumerate(net.forward()):
            peaks = layout.decode_cells(cells, least_heat=0.2)
            # The better a lure fools the finder, the more often it is shown.
            places = peaks[:, :3].repeat((peaks[:, 3] ** 2 * 25).astype(int), 0) / finder.SCALE
            batch.append(np.column_stack([np.full(len(places), first + offset), places]))
        found.append(_without_dice(data, np.vstack(batch)))
    return np.vstack(found)


def _without_dice(data: Dataset, places: Image) -> Image:
    dice = data.dice[places[:, 0].astype(int)]
    size = np.maximum(dice[..., Column.SIZE], 1e-3)
    away = np.hypot(dice[..., Column.X] - places[:, 1:2], dice[..., Column.Y] - places[:, 2:3])
    on_a_die = (away < size * 0.42) & (np.abs(np.log(places[:, 3:] / size)) < 0.6)
    empty: Image = places[~on_a_die.any(1)]
    return empty
