"""Trains the reader: what a crop shows, and how its piece really lies."""

from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from kits.image import Image, Random
from training.eye.pieces import negatives
from training.eye.pieces.dataset import Scenes
from training.eye.pieces.table import SIDE, Column
from training.loop import as_batch, block, fit
from vision.eye import layout
from vision.eye.layout import (
    CARD,
    CROP_HEIGHT,
    CROP_WIDTH,
    DIGIT,
    IN_CROP,
    KINDS,
    LENGTH,
    SMALL,
    TILE,
    TOKEN,
    TURN,
    WIDTH,
    X,
    Y,
)

_BATCH = {CARD: 30, TILE: 33, DIGIT: 14, TOKEN: 2}
_NOTHING = (False,) * 11 + (True,) * 6
"""For each crop of nothing, whether it is asked about as a small thing."""
_SMALL = np.array([kind in SMALL for kind, n in _BATCH.items() for _ in range(n)] + [*_NOTHING])
_FIRST_PART = 0.5625
_LEGIBLE = {CARD: (38, 150), TILE: (34, 150), DIGIT: (11, 60), TOKEN: (14, 70)}
_NONE, _SKIP = len(KINDS), -100
_LUMA = np.array([0.114, 0.587, 0.299])


def network() -> nn.Module:
    return nn.Sequential(
        block(4, 24, stride=2),
        block(24, 24),
        block(24, 48, stride=2),
        block(48, 48),
        block(48, 80, stride=2),
        block(80, 96),
        block(96, 128, stride=2),
        nn.Flatten(),
        nn.Linear(128 * 12, 256, bias=False),
        nn.BatchNorm1d(256),
        nn.ReLU(),
        nn.Linear(256, layout.OUTPUTS),
    )


def train(scenes: Scenes, steps: int, seed: int, checkpoint: Path, finder: Path) -> None:
    """The last part of the run also learns to refuse what the `finder` model is wrong about."""
    torch.manual_seed(seed)
    model = network()
    places = {kind: _legible(scenes.truth, kind) for kind in KINDS}

    mistakes: dict[bool, Image] = {}

    def loss_at(step: int) -> Tensor:
        rng = np.random.default_rng([seed, 2, step])
        samples = [
            _piece(scenes.frames[scene], scenes.truth[scene, row], rng)
            for kind, count in _BATCH.items()
            for scene, row in places[kind][rng.integers(len(places[kind]), size=count)]
        ] + [_nothing(scenes, rng, small, mistakes.get(small)) for small in _NOTHING]
        crops, classes, values, weights = map(np.stack, zip(*samples, strict=True))
        output = model(as_batch(layout.reader_input(crops, _SMALL)))
        return _loss(output, *map(torch.from_numpy, (classes, values, weights)))

    example = torch.zeros(1, 4, CROP_HEIGHT, CROP_WIDTH)
    fit(model, loss_at, steps, 4e-3, checkpoint, example, until=_FIRST_PART)
    mistakes.update({small: negatives.mistaken(scenes, finder, small) for small in (False, True)})
    fit(model, loss_at, steps, 4e-3, checkpoint, example)


def _legible(truth: Image, kind: str) -> Image:
    shortest, longest = _LEGIBLE[kind]
    length, uncovered = truth[..., LENGTH], truth[..., Column.UNCOVERED]
    fits = (truth[..., Column.KIND] == KINDS.index(kind)) & (shortest < length) & (length < longest)
    if kind == DIGIT:
        # Those on tiles are many, and are read with their tile.
        fits &= truth[..., Column.COLOUR] <= layout.COLOURS.index(layout.OTHER)
    whole = 0.9 if kind == DIGIT else 0.6
    return np.argwhere(fits & (uncovered > whole) & (truth[..., Column.INSIDE] > max(whole, 0.75)))


def _crop(frame: Image, rng: Random, x: float, y: float, step: float, turn: float) -> Image:
    size = (CROP_WIDTH, CROP_HEIGHT)
    if step > 1.7:
        frame = cv2.resize(frame, (SIDE // 2, SIDE // 2), interpolation=cv2.INTER_AREA)
        x, y, step = x / 2 - 0.25, y / 2 - 0.25, step / 2
    crop = layout.cut(frame, x, y, step, turn, size)
    # Colours are to be named, so they may change only as much as a lamp and a camera change them.
    greyness, gains = rng.uniform(-0.3, 0.3), np.exp(rng.normal(0, 0.035, (3, 1)))
    crop = cv2.transform(crop, (np.eye(3) * (1 - greyness) + _LUMA * greyness) * gains)
    if rng.random() < 0.4:
        curve = 255 * np.linspace(0, 1, 256) ** np.exp(rng.uniform(-0.4, 0.4))
        crop = cv2.LUT(crop, curve.astype(np.uint8))
    return crop


def _piece(frame: Image, row: Image, rng: Random) -> tuple[Image, Image, Image, Image]:
    """A crop, its three classes, and the values and weights of the outputs after them."""
    kind, rough = KINDS[int(row[Column.KIND])], rng.choice([0.4, 1])
    askew = (
        rng.uniform(-np.pi / 2, np.pi / 2) if rng.random() < 0.07 else rng.normal(0, 0.2 * rough)
    )
    upside_down = rng.random() < 0.5
    turn, length = row[TURN] - askew + np.pi * upside_down, row[LENGTH]
    guess = length * np.exp(rng.normal(0, 0.12 * rough))
    shift = rng.normal(0, (0.13 if kind == DIGIT else 0.06) * rough, 2)
    cos, sin = np.cos(turn), np.sin(turn)
    x, y = row[[X, Y]] - np.array([[cos, -sin], [sin, cos]]) @ shift * guess
    crop = _crop(frame, rng, x, y, guess / IN_CROP[kind], turn)
    mark = row[Column.MARK_Y] * (-1 if upside_down else 1), np.log(row[Column.MARK_HEIGHT] + 1e-6)
    values = [*shift, np.log(length / guess), np.log(row[WIDTH] / guess)]
    values += [np.cos(2 * askew), np.sin(2 * askew), *mark]
    values += [upside_down, row[Column.UNCOVERED] < 0.97, row[Column.OURS]]
    has_mark, turns, straight = row[Column.MARK_HEIGHT] > 0, kind != TOKEN, abs(askew) < 0.7
    weights = [5, 5, 5, 3 * (kind != DIGIT), turns, 1.5 * turns, 2 * has_mark, has_mark]
    weights += [0.3 * (kind in (TILE, DIGIT)) * straight, 0.7, 0.4 * (kind == CARD)]
    named = turns and straight and row[Column.UNCOVERED] > 0.7
    face, colour = row[Column.FACE] if named else _SKIP, row[Column.COLOUR] if turns else _SKIP
    classes = np.array([row[Column.KIND], face, colour], np.int64)
    return crop, classes, np.array(values, np.float32), np.array(weights, np.float32)


def _nothing(
    scenes: Scenes, rng: Random, small: bool, mistakes: Image | None
) -> tuple[Image, Image, Image, Image]:
    if mistakes is not None and len(mistakes) and rng.random() < 0.85:
        index, x, y, step, turn = mistakes[rng.integers(len(mistakes))]
        x, y = rng.normal((x, y), step)
        step, turn = step * np.exp(rng.normal(0, 0.06)), rng.normal(turn, 0.1)
        turn += np.pi * rng.integers(2)
    else:
        index, x, y, step, turn = negatives.anywhere(scenes, rng, small)
    crop = _crop(scenes.frames[int(index)], rng, x, y, step, turn)
    blank = np.zeros(layout.OUTPUTS - layout.SHIFT_X, np.float32)
    return crop, np.array([_NONE, _SKIP, _SKIP]), blank, blank


def _loss(output: Tensor, classes: Tensor, values: Tensor, weights: Tensor) -> Tensor:
    kind, face, colour = (
        functional.cross_entropy(output[:, part], classes[:, index])
        for index, part in enumerate((layout.KIND, layout.FACE, layout.COLOUR))
    )
    rest, first_odds = output[:, layout.SHIFT_X :], layout.UPSIDE_DOWN - layout.SHIFT_X
    placed = functional.smooth_l1_loss(rest, values, reduction="none", beta=0.02)
    judged = functional.binary_cross_entropy_with_logits(rest, values, reduction="none")
    errors = torch.cat([0.6 * placed[:, :first_odds], judged[:, first_odds:]], 1)
    return 0.7 * kind + 1.5 * face + 0.6 * colour + (errors * weights).sum(1).mean()
