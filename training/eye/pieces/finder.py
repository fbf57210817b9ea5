"""Trains the finder: for each kind, a heat map of middles with each one's length and axis."""

from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from kits.image import Image, Random
from training.dice.augment import recolour
from training.eye.pieces.dataset import Scenes
from training.eye.pieces.table import SIDE, Column
from training.loop import as_batch, block, fit
from vision.eye import layout
from vision.eye.layout import HEAT, KINDS, LENGTH, LENGTHS, PLANES, STRIDE, TURN, X, Y

_INPUT, _BATCH = 176, 12
_SCALE, _CELLS = _INPUT / SIDE, _INPUT // STRIDE
_MIDDLES = np.arange(_CELLS, dtype=np.float32) * STRIDE + (STRIDE - 1) / 2
_WHOLE = {layout.CARD: 0.74, layout.TILE: 0.74, layout.DIGIT: 0.9, layout.TOKEN: 0.74}


class _Residual(nn.Module):  # type: ignore[misc, unused-ignore]
    def __init__(self, width: int, dilation: int) -> None:
        super().__init__()
        self.block = block(width, width, dilation=dilation)

    def forward(self, planes: Tensor) -> Tensor:
        summed: Tensor = planes + self.block(planes)
        return summed


def network() -> nn.Module:
    head = nn.Conv2d(64, len(KINDS) * PLANES, 1)
    assert head.bias is not None
    nn.init.constant_(head.bias, 0)
    head.bias.data[HEAT::PLANES] = -4
    return nn.Sequential(
        block(3, 16, stride=2),
        block(16, 24, stride=2),
        block(24, 32),
        block(32, 48, stride=2),
        _Residual(48, 1),
        _Residual(48, 2),
        _Residual(48, 2),
        block(48, 64),
        head,
    )


def train(scenes: Scenes, steps: int, seed: int, checkpoint: Path) -> None:
    torch.manual_seed(seed)
    model = network()

    def loss_at(step: int) -> Tensor:
        rng = np.random.default_rng([seed, 1, step])
        samples = [_sample(scenes, rng) for _ in range(_BATCH)]
        frames, wanted, counts = map(np.stack, zip(*samples, strict=True))
        output = model(as_batch(layout.finder_input(frames))).unflatten(1, (len(KINDS), PLANES))
        return _loss(output, torch.from_numpy(wanted), torch.from_numpy(counts))

    fit(model, loss_at, steps, 5e-3, checkpoint, torch.zeros(1, 3, _INPUT, _INPUT))


def _sample(scenes: Scenes, rng: Random) -> tuple[Image, Image, Image]:
    index = rng.integers(len(scenes.frames))
    frame = cv2.resize(scenes.frames[index], (_INPUT, _INPUT))
    rows = scenes.truth[index][scenes.truth[index][:, LENGTH] > 0]
    rows[:, [X, Y]] = (rows[:, [X, Y]] + 0.5) * _SCALE - 0.5
    rows[:, LENGTH] *= _SCALE
    for _turn in range(rng.integers(4)):
        frame = cv2.rotate(frame, cv2.ROTATE_90_CLOCKWISE)
        rows[:, X], rows[:, Y] = _INPUT - 1 - rows[:, Y], rows[:, X].copy()
        rows[:, TURN] += np.pi / 2
    beyond = (frame == layout.BEYOND).all(2, keepdims=True)
    return np.where(beyond, frame, recolour(frame, rng, keep_hues=False)), *_targets(rows)


def _targets(rows: Image) -> tuple[Image, Image]:
    """The wanted planes, and the cells whose heat counts."""
    wanted = np.zeros((len(KINDS), PLANES, _CELLS, _CELLS), np.float32)
    counts = np.ones((len(KINDS), _CELLS, _CELLS), np.float32)
    for row in rows:
        number, length = int(row[Column.KIND]), row[LENGTH]
        kind, shown = KINDS[number], row[Column.UNCOVERED] * row[Column.INSIDE]
        shortest, longest = LENGTHS[kind]
        if shown < 0.4 or (length < SIDE * 2 and not shortest * 0.55 < length < longest * 1.4):
            continue
        dx, dy = np.broadcast_arrays(row[X] - _MIDDLES[None], row[Y] - _MIDDLES[:, None])
        away, inner = np.hypot(dx, dy), max(5.8, length * 0.13)
        if shown < _WHOLE[kind] or not shortest * 0.92 < length < longest * 1.08:
            counts[number][away < max(inner + 3, length * 0.4)] = 0
            continue
        counts[number][away < inner + 2.5] = 0
        near, size = away < inner, np.log(length / layout.usual_length(kind))
        axis = (np.cos(2 * row[TURN]), np.sin(2 * row[TURN]))
        for plane, value in enumerate((1, dx[near] / STRIDE, dy[near] / STRIDE, size, *axis)):
            wanted[number, plane][near] = value
    wanted[KINDS.index(layout.TOKEN), layout.CELL_COS :] = 0
    return wanted, np.maximum(counts, wanted[:, HEAT])


def _loss(output: Tensor, wanted: Tensor, counts: Tensor) -> Tensor:
    heat, here = output[:, :, HEAT], wanted[:, :, HEAT]
    surprise = functional.binary_cross_entropy_with_logits(heat, here, reduction="none")
    found = (surprise * (heat.sigmoid() - here).abs() * counts).sum()
    error = (output[:, :, HEAT + 1 :] - wanted[:, :, HEAT + 1 :]).abs()
    placed = (error * torch.tensor([1, 1, 3, 1, 1.0])[:, None, None]).sum(2).mul(here).sum()
    return (found + 0.4 * placed) / (_BATCH * 14)
