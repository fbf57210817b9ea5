"""Trains the small network that tells a die on another from a die beside others.

It learns whose each part of a crop is. One bit per crop, stacked or not, teaches it too slowly.
"""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from kits.image import Random
from training import pixels
from training.dice.stack_scenes import SIDE
from training.layers import block
from training.loop import Batch, Model, Plan
from training.pool import Pool
from vision.dice.layout import CROP, CROP_SPAN
from vision.dice.stacks import BENEATH, TELLING_CELLS

_STRIDE = 4


class Stacks:
    rate, batch, shape = 6e-3, 64, (3, CROP, CROP)

    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    def network(self) -> nn.Module:
        return nn.Sequential(
            block(3, 16, stride=2),
            block(16, 32, stride=2),
            block(32, 32),
            block(32, 32, dilation=2),
            block(32, 32, dilation=2),
            block(32, 32),
            nn.Conv2d(32, BENEATH + 1, 1),
        )

    def plan(self, rng: Random, count: int) -> Plan:
        scenes, aims = self._pool.pick(rng, count), self._pool.labels["aims"]
        x, y, size, angle = aims[scenes, rng.integers(aims.shape[1], size=count)].T
        spans = np.column_stack([size * rng.choice([-1, 1], count), size]) * CROP_SPAN
        return {
            "scene": scenes,
            "view": pixels.views(SIDE, np.column_stack([x, y]), spans, angle),
            "tint": pixels.tints(rng, keep_hues=np.zeros(count, bool)),
            "stacked": self._pool.labels["stacked"][scenes],
        }

    def loss(self, model: Model, batch: Batch) -> Tensor:
        scenes = self._pool.pictures(batch["scene"])
        roles = scenes[:, 3:] == torch.arange(BENEATH + 1, device=scenes.device)[:, None, None]
        crops = pixels.cut(torch.cat([scenes[:, :3], roles], 1), batch["view"], CROP, CROP)
        output = model(pixels.levelled(pixels.tinted(crops[:, :3], batch["tint"])))
        whose = functional.cross_entropy(output, functional.avg_pool2d(crops[:, 3:], _STRIDE))
        lead = (output[:, BENEATH] - output[:, :BENEATH].amax(1)).flatten(1)
        telling = lead.topk(TELLING_CELLS).values.mean(1)
        return whose + 0.25 * functional.binary_cross_entropy_with_logits(telling, batch["stacked"])
