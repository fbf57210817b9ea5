"""Trains the likeness: two patches of one symbol come out alike, whatever their ink and light."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from training.eye.likeness.boards import Board, draw_board
from training.loop import as_batch, block, fit
from vision.eye import layout
from vision.eye.layout import PATCH, SAME, SHARPNESS, TRAITS

_BOARDS = 2


def network() -> nn.Module:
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
        nn.Linear(192, TRAITS + 3),
    )


def train(steps: int, seed: int, checkpoint: Path) -> None:
    torch.manual_seed(seed)
    model = network()

    def loss_at(step: int) -> Tensor:
        boards = [draw_board(np.random.default_rng([seed, 3, step, n])) for n in range(_BOARDS)]
        patches = layout.levelled(np.concatenate([board.patches for board in boards]))
        outputs = model(as_batch(patches)).chunk(_BOARDS)
        return torch.stack(list(map(_loss, outputs, boards))).mean()

    fit(model, loss_at, steps, 4e-3, checkpoint, torch.zeros(1, 3, PATCH, PATCH))


def _loss(output: Tensor, board: Board) -> Tensor:
    """Each patch's furthest twin must be nearer than SAME, and its nearest stranger further."""
    traits = functional.normalize(output[:, :TRAITS])
    lead = (traits @ traits.T - SAME) * SHARPNESS
    twins = torch.from_numpy(board.same & ~np.eye(len(output), dtype=bool))
    parted = (-lead).masked_fill(~twins, -99).logsumexp(1)
    joined = lead.masked_fill(~torch.from_numpy(board.different), -99).logsumexp(1)
    # A side task. It is too faint to read colours by.
    ink = functional.smooth_l1_loss(output[:, TRAITS:], torch.from_numpy(board.inks) * 4, beta=0.2)
    return (functional.softplus(parted) + functional.softplus(joined)).mean() + ink
