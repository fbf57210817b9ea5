"""Trains the finder: a heat map of top faces with each one's offset and size, and of hands."""

from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from kits.image import Image, Random
from training.dice.augment import recolour
from training.dice.dataset import Dataset
from training.dice.scenes import SIDE, Column
from training.loop import as_batch, block, fit
from vision.dice import layout
from vision.dice.layout import CELL_LOG_SIZE, CELL_STACKED, CELL_X, HAND, HEAT, STRIDE

INPUT = 128
SCALE = INPUT / SIDE
_CELLS = INPUT // STRIDE
_BATCH = 24
_CELL_MIDDLES = np.arange(_CELLS, dtype=np.float32) * STRIDE + (STRIDE - 1) / 2


def network() -> nn.Module:
    head = nn.Conv2d(40, CELL_STACKED + 1, 1)
    assert head.bias is not None
    nn.init.constant_(head.bias, 0)
    head.bias.data[[HEAT, HAND, CELL_STACKED]] = -3.5
    return nn.Sequential(
        block(3, 16, stride=2),
        block(16, 24, stride=2),
        block(24, 24),
        block(24, 40, stride=2),
        block(40, 40),
        block(40, 40, dilation=2),
        block(40, 40),
        head,
    )


def shrink(frame: Image) -> Image:
    return layout.brightened(cv2.resize(frame, (INPUT, INPUT), interpolation=cv2.INTER_LINEAR))


def train(data: Dataset, steps: int, until: float, seed: int, checkpoint: Path) -> None:
    torch.manual_seed(seed)
    model = network()

    def loss_at(step: int) -> Tensor:
        rng = np.random.default_rng([seed, 1, step])
        frames, dice, hands = _batch(data, rng)
        return _loss(model(as_batch(layout.finder_input(frames))), dice, hands)

    fit(model, loss_at, steps, 5e-3, checkpoint, torch.zeros(1, 3, INPUT, INPUT), until)


def _batch(data: Dataset, rng: Random) -> tuple[Image, Image, Image]:
    chosen = rng.integers(len(data.frames), size=_BATCH)
    dice, hands = data.dice[chosen], data.hands[chosen]
    frames = np.stack(
        [
            recolour(shrink(data.frames[index]), rng, keep_hues=bool(hand.any()))
            for index, hand in zip(chosen, hands, strict=True)
        ]
    )
    dice[..., : Column.SIZE] = (dice[..., : Column.SIZE] + 0.5) * SCALE - 0.5
    dice[..., Column.SIZE] *= SCALE
    # The finder does not name faces, so a mirrored numeral does it no harm.
    for index in range(0, _BATCH, 2):
        frames[index], hands[index] = cv2.flip(frames[index], 1), cv2.flip(hands[index], 1)
        dice[index, :, Column.X] = INPUT - 1 - dice[index, :, Column.X]
    return frames, dice, hands


def _targets(dice: Image) -> tuple[Image, ...]:
    """Per cell: the wanted heat, whether it counts, the nearest die's geometry and its storey."""
    x, y, size = (dice[..., column, None, None] for column in (Column.X, Column.Y, Column.SIZE))
    dx, dy = np.broadcast_arrays(x - _CELL_MIDDLES[None, :], y - _CELL_MIDDLES[:, None])
    distance = np.where((size > 9) & (size < layout.LARGEST * 1.35), np.hypot(dx, dy), 1e4)
    nearest = distance.argmin(1)[:, None]

    def of_nearest(values: Image) -> Image:
        return np.take_along_axis(np.broadcast_to(values, distance.shape), nearest, 1)[:, 0]

    away, its_size = of_nearest(distance), np.maximum(of_nearest(size), 1)
    outside = (np.minimum(x, y) < 1) | (np.maximum(x, y) > INPUT - 2)
    unfair = outside | (dice[..., Column.COVERED, None, None] > 0.4) | (size > layout.LARGEST)
    inner = np.maximum(5.8, its_size * 0.2)
    wanted = (away < inner) & ~of_nearest(unfair)
    counts = wanted | (away > np.where(of_nearest(unfair), its_size * 0.6, inner + 2.5))
    geometry = [of_nearest(dx) / STRIDE, of_nearest(dy) / STRIDE, np.log(its_size / layout.USUAL)]
    stacked = of_nearest(dice[..., Column.STACKED, None, None])
    return wanted.astype(np.float32), counts.astype(np.float32), np.stack(geometry, 1), stacked


def _loss(output: Tensor, dice: Image, hands: Image) -> Tensor:
    wanted, counts, geometry, stacked = (torch.from_numpy(part) for part in _targets(dice))
    heat = output[:, HEAT]
    surprise = functional.binary_cross_entropy_with_logits(heat, wanted, reduction="none")
    focus = (heat.sigmoid() - wanted).abs()
    found = (surprise * focus * counts).sum()
    error = (output[:, CELL_X : CELL_LOG_SIZE + 1] - geometry).abs()
    placed = (error * torch.tensor([1, 1, 3.0])[:, None, None]).sum(1).mul(wanted).sum()
    skin = torch.from_numpy(hands.astype(np.float32) / 255)
    hand = functional.binary_cross_entropy_with_logits(output[:, HAND], skin)
    storey = functional.binary_cross_entropy_with_logits(
        output[:, CELL_STACKED], stacked, wanted * (1 + 2 * stacked), reduction="sum"
    )
    return (found + 0.45 * placed + 0.2 * storey) / (_BATCH * 9) + 2 * hand
