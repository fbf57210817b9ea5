"""Trains the small network that tells a die on another from a die beside others.

It learns whose each part of a crop is. One bit per crop, stacked or not, teaches it too slowly.
"""

import numpy as np
from torch import Tensor, nn
from torch.nn import functional

from kits.image import Random
from training import pixels
from training.layers import block
from training.loop import Model, Plan, floats
from training.pool import Pool
from vision.dice.layout import CROP, CROP_SPAN, reader_input
from vision.dice.stacks import BENEATH, TELLING_CELLS

_STRIDE = 4
_ONE_HOT = np.eye(BENEATH + 1, dtype=np.uint8) * 255


class Stacks:
    rate, batch, shape = 6e-3, 48, (3, CROP, CROP)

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
            "view": pixels.views(np.column_stack([x, y]), spans, angle),
            "tint": pixels.tints(rng, keep_hues=np.zeros(count, bool)),
            "stacked": self._pool.labels["stacked"][scenes],
        }

    def loss(self, model: Model, batch: Plan, rng: Random) -> Tensor:
        scenes, stacked = self._pool.frames(batch["scene"]), floats(batch["stacked"])
        crops = pixels.cut(scenes, batch["view"], (CROP, CROP))[..., :3]
        output = model(reader_input(pixels.tinted(crops, batch["tint"])))
        masks = [_ONE_HOT.take(scene[..., 3], 0) for scene in scenes]
        roles = floats(pixels.cut(masks, batch["view"], (CROP, CROP))).permute(0, 3, 1, 2) / 255
        whose = functional.cross_entropy(output, functional.avg_pool2d(roles, _STRIDE))
        lead = (output[:, BENEATH] - output[:, :BENEATH].amax(1)).flatten(1)
        telling = lead.topk(TELLING_CELLS).values.mean(1)
        return whose + 0.25 * functional.binary_cross_entropy_with_logits(telling, stacked)
