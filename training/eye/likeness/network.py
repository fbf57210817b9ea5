"""Trains the likeness: two patches of one symbol come out alike, whatever their ink and light."""

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from kits.image import Image, Random
from training import pixels
from training.augment import coarsen
from training.eye.likeness.boards import COLUMNS, ROWS
from training.layers import block
from training.loop import Model, Plan
from training.pool import Pool
from vision.eye.layout import PATCH, SAME, SHARPNESS, TRAITS, levelled

_CELLS = ROWS * COLUMNS
_COARSE = 0.17
"""A share of the boards."""


class Likeness:
    rate, batch, shape = 4e-3, 2, (3, PATCH, PATCH)
    """A sample is a whole board."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool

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
        return {
            "board": boards,
            "view": pixels.views(middles, spans, rng.normal(angles, 0.025)).reshape(
                count, -1, 2, 3
            ),
            "tint": pixels.tints(rng, keep_hues=np.zeros(count, bool)),
            "twins": self._pool.labels["same"][boards] & ~np.eye(_CELLS, dtype=bool),
            "different": self._pool.labels["different"][boards],
        }

    def loss(self, model: Model, batch: Plan, rng: Random) -> Tensor:
        """Each patch's furthest twin must be nearer than SAME, and its nearest stranger further."""
        boards = zip(self._pool.frames(batch["board"]), batch["view"], batch["tint"], strict=True)
        patches = np.concatenate([_varied(*board, rng) for board in boards])
        traits = functional.normalize(model(levelled(patches))).view(-1, _CELLS, TRAITS)
        lead = (traits @ traits.mT - SAME) * SHARPNESS
        parted = torch.where(torch.from_numpy(batch["twins"]), -lead, -99).logsumexp(2)
        joined = torch.where(torch.from_numpy(batch["different"]), lead, -99).logsumexp(2)
        return (functional.softplus(parted) + functional.softplus(joined)).mean()


def _varied(patches: Image, views: Image, tint: Image, rng: Random) -> Image:
    column = cv2.transform(np.vstack(list(pixels.cut(patches, views, (PATCH, PATCH)))), tint)
    if rng.random() < _COARSE:
        column = coarsen(column, rng, rng.uniform(16, 36) / PATCH)
    return column.reshape(patches.shape)
