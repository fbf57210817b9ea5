"""Trains the likeness: two patches of one symbol come out alike, whatever their ink and light."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from kits.image import Random
from training import pixels
from training.coarsening import Coarsening
from training.eye.likeness.boards import COLUMNS, ROWS
from training.layers import block
from training.loop import Batch, Model, Plan
from training.pool import Pool
from vision.eye.layout import PATCH, SAME, SHARPNESS, TRAITS

_CELLS = ROWS * COLUMNS
_COARSE_BOARDS = 1


class Likeness:
    rate, batch, shape = 4e-3, 6, (3, PATCH, PATCH)
    """A sample is a whole board."""

    def __init__(self, pool: Pool) -> None:
        self._pool, self._coarsening = pool, Coarsening(PATCH, pool.device)

    def network(self) -> nn.Module:
        return nn.Sequential(
            block(3, 24, stride=2),
            block(24, 24),
            block(24, 48, stride=2),
            block(48, 64),
            block(64, 96, stride=2),
            block(96, 96),
            block(96, 128, stride=2),
            nn.Flatten(),
            nn.Linear(128 * 9, 192, bias=False),
            nn.BatchNorm1d(192),
            nn.ReLU(),
            nn.Linear(192, TRAITS),
        )

    def plan(self, rng: Random, count: int) -> Plan:
        """A board is turned, mirrored and recoloured as one, and then each patch moves a little."""
        boards, patches = self._pool.pick(rng, count), count * _CELLS
        flip = np.column_stack([rng.choice([-1, 1], count, p=(0.3, 0.7)), np.ones(count)])
        spans = (flip * rng.uniform(0.9, 1.02, (count, 1))).repeat(_CELLS, 0) * PATCH
        angles = rng.integers(4, size=count).repeat(_CELLS) * np.pi / 2
        middles = rng.normal((PATCH - 1) / 2, 0.6, (patches, 2))
        each = {
            "view": pixels.views(PATCH, middles, spans, rng.normal(angles, 0.025)),
            "tint": pixels.tints(rng, keep_hues=np.zeros(count, bool)).repeat(_CELLS, 0),
            **Coarsening.plan(rng, rng.uniform(16, 36, count).repeat(_CELLS)),
        }
        plan = {name: rows.reshape(count, _CELLS, *rows.shape[1:]) for name, rows in each.items()}
        same, different = (self._pool.labels[name][boards] for name in ("same", "different"))
        twins = same & ~np.eye(_CELLS, dtype=bool)
        return plan | {"board": boards, "twins": twins, "different": different}

    def loss(self, model: Model, batch: Batch) -> Tensor:
        """Each patch's furthest twin must be nearer than SAME, and its nearest stranger further."""
        each = {name: rows.flatten(0, 1) for name, rows in batch.items() if rows.ndim > 1}
        patches = self._pool.pictures(batch["board"]).flatten(0, 1)
        patches = pixels.tinted(pixels.cut(patches, each["view"], PATCH, PATCH), each["tint"])
        patches = self._coarsening.of_first(_COARSE_BOARDS * _CELLS, patches, each)
        traits = functional.normalize(model(pixels.levelled(patches))).view(-1, _CELLS, TRAITS)
        lead = (traits @ traits.mT - SAME) * SHARPNESS
        parted = torch.where(batch["twins"], -lead, -99).logsumexp(2)
        joined = torch.where(batch["different"], lead, -99).logsumexp(2)
        return (functional.softplus(parted) + functional.softplus(joined)).mean()
