"""Trains the finder: a heat map of top faces with each one's offset and size, and of hands."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from kits.image import Random
from training import pixels
from training.dice.scenes import HAND_CELLS, SIDE, Column
from training.layers import block
from training.loop import Model, Plan, floats
from training.pool import Pool
from vision.dice import layout
from vision.dice.layout import CELL_LOG_SIZE, CELL_STACKED, CELL_X, HAND, HEAT, STRIDE

INPUT = 128
_CELLS = INPUT // STRIDE


class DiceFinder:
    rate, batch, shape = 5e-3, 20, (3, INPUT, INPUT)

    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    def network(self) -> nn.Module:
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

    def plan(self, rng: Random, count: int) -> Plan:
        scenes = self._pool.pick(rng, count)
        dice, hands = (self._pool.labels[name][scenes] for name in ("dice", "hand"))
        span = SIDE * rng.uniform(0.93, 1, (count, 1))
        middles = (SIDE - 1) / 2 + (SIDE - span) * rng.uniform(-0.5, 0.5, (count, 2))
        # The finder does not name faces, so a mirrored numeral does it no harm.
        spans = span * np.column_stack([rng.choice([-1, 1], count), np.ones(count)])
        places = (dice[..., : Column.SIZE] - middles[:, None]) * INPUT / spans[:, None]
        dice[..., : Column.SIZE] = places + (INPUT - 1) / 2
        dice[..., Column.SIZE] *= INPUT / span
        return {
            "scene": scenes,
            "view": pixels.views(middles, spans, np.zeros(count)),
            "tint": pixels.tints(rng, keep_hues=hands.max((1, 2)) > 0),
            "dice": dice,
            "hand": hands,
        }

    def loss(self, model: Model, batch: Plan, rng: Random) -> Tensor:
        frames = pixels.cut(self._pool.frames(batch["scene"]), batch["view"], (INPUT, INPUT))
        output = model(
            layout.finder_input(pixels.tinted(map(layout.brightened, frames), batch["tint"]))
        )
        wanted, counts, geometry, stacked = _targets(floats(batch["dice"]))
        heat = output[:, HEAT]
        surprise = functional.binary_cross_entropy_with_logits(heat, wanted, reduction="none")
        found = (surprise * (heat.sigmoid() - wanted).abs() * counts).sum()
        dx, dy, size = (output[:, CELL_X : CELL_LOG_SIZE + 1] - geometry).abs().unbind(1)
        placed = ((dx + dy + 3 * size) * wanted).sum()
        in_cells = (batch["view"] + np.array([0, 0, 0.5])) * HAND_CELLS / SIDE - (0, 0, 0.5)
        skin = floats(pixels.cut(batch["hand"], in_cells, (_CELLS, _CELLS)) / 255)
        hand = functional.binary_cross_entropy_with_logits(output[:, HAND], skin)
        storey = functional.binary_cross_entropy_with_logits(
            output[:, CELL_STACKED], stacked, wanted * (1 + 2 * stacked), reduction="sum"
        )
        return (found + 0.45 * placed + 0.2 * storey) / (self.batch * 9) + 2 * hand


def _targets(dice: Tensor) -> tuple[Tensor, ...]:
    """Per cell: the wanted heat, whether it counts, the nearest die's geometry and its storey."""
    middles = torch.arange(_CELLS) * STRIDE + (STRIDE - 1) / 2
    x, y, size = (dice[..., column, None, None] for column in (Column.X, Column.Y, Column.SIZE))
    dx, dy = x - middles, y - middles[:, None]
    distance = torch.where((size > 9) & (size < layout.LARGEST * 1.35), torch.hypot(dx, dy), 1e4)
    away, nearest = distance.min(1)

    def of_nearest(values: Tensor) -> Tensor:
        return values.expand_as(distance).gather(1, nearest[:, None])[:, 0]

    its_size = of_nearest(size).clamp(min=1)
    outside = (torch.minimum(x, y) < 1) | (torch.maximum(x, y) > INPUT - 2)
    covered = dice[..., Column.COVERED, None, None] > 0.4
    unfair = of_nearest(outside | covered | (size > layout.LARGEST))
    inner = (its_size * 0.2).clamp(min=5.8)
    wanted = (away < inner) & ~unfair
    counts = wanted | (away > torch.where(unfair, its_size * 0.6, inner + 2.5))
    geometry = [of_nearest(dx) / STRIDE, of_nearest(dy) / STRIDE, (its_size / layout.USUAL).log()]
    stacked = of_nearest(dice[..., Column.STACKED, None, None])
    return wanted.float(), counts, torch.stack(geometry, 1), stacked
