"""Trains the finder: for each kind, a heat map of middles with each one's length and axis."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from kits.image import Image, Random
from training import pixels
from training.eye.pieces.table import SIDE, Column
from training.layers import block
from training.loop import Model, Plan, floats
from training.pool import Pool
from vision.eye import layout
from vision.eye.layout import BEYOND, HEAT, LENGTH, LENGTHS, PLANES, STRIDE, TURN, X, Y

INPUT = 176
_CELLS = INPUT // STRIDE
_WHOLE = {
    layout.CARD: 0.74,
    layout.TILE: 0.74,
    layout.DIGIT: 0.9,
    layout.TOKEN: 0.6,
    layout.CODE: 0.74,
}


class _Residual(nn.Module):  # type: ignore[misc, unused-ignore]
    def __init__(self, width: int, dilation: int) -> None:
        super().__init__()
        self.block = block(width, width, dilation=dilation)

    def forward(self, planes: Tensor) -> Tensor:
        summed: Tensor = planes + self.block(planes)
        return summed


class PieceFinder:
    rate, batch, shape = 5e-3, 12, (3, INPUT, INPUT)

    def __init__(self, pool: Pool, kinds: Sequence[str] = layout.KINDS) -> None:
        self._pool, self._kinds = pool, kinds

    def network(self) -> nn.Module:
        head = nn.Conv2d(64, len(self._kinds) * PLANES, 1)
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

    def plan(self, rng: Random, count: int) -> Plan:
        scenes = self._pool.pick(rng, count)
        span, angle = SIDE * rng.uniform(0.98, 1.06, (count, 1)), rng.integers(4, size=count)
        middles, angle = rng.normal((SIDE - 1) / 2, 2, (count, 2)), angle * np.pi / 2
        rows = self._pool.labels["truth"][scenes]
        x, y = (rows[..., axis] - middles[:, axis, None] for axis in (X, Y))
        cos, sin = (part(angle)[:, None] * INPUT / span for part in (np.cos, np.sin))
        rows[..., X], rows[..., Y] = (
            np.array([x * cos + y * sin, y * cos - x * sin]) + (INPUT - 1) / 2
        )
        rows[..., LENGTH] *= INPUT / span
        rows[..., TURN] -= angle[:, None]
        return {
            "scene": scenes,
            "view": pixels.views(middles, span.repeat(2, 1), angle),
            "tint": pixels.tints(rng, keep_hues=np.zeros(count, bool)),
            **_wishes(rows, self._kinds),
        }

    def loss(self, model: Model, batch: Plan, rng: Random) -> Tensor:
        scenes = self._pool.frames(batch["scene"])
        frames = pixels.cut(scenes, batch["view"], (INPUT, INPUT), BEYOND)
        tinted = pixels.tinted(frames, batch["tint"])
        for frame, recoloured in zip(frames, tinted, strict=True):
            cv2.copyTo(frame, cv2.inRange(frame, np.array(BEYOND), np.array(BEYOND)), recoloured)
        output = model(layout.finder_input(tinted)).reshape(len(frames), -1, PLANES, _CELLS, _CELLS)
        here, counts, poses = _targets(batch, len(self._kinds))
        if "labelled" in self._pool.labels:
            labelled = self._pool.labels["labelled"][batch["scene"], :, None, None]
            counts = counts & torch.from_numpy(labelled)
        heat = output[:, :, HEAT]
        surprise = functional.binary_cross_entropy_with_logits(heat, here, reduction="none")
        found = (surprise * (heat.sigmoid() - here).abs() * counts).sum()
        dx, dy, size, cos, sin = (output[:, :, HEAT + 1 :] - poses).abs().unbind(2)
        has_axis = torch.tensor([kind != layout.TOKEN for kind in self._kinds])[:, None, None]
        placed = ((dx + dy + 3 * size + cos * has_axis + sin * has_axis) * here).sum()
        return (found + 0.4 * placed) / (self.batch * 14)


class FullFinder(PieceFinder):
    """Goes on from the first finder's checkpoint, and learns the kinds that have no reader too."""

    rate = 3e-3

    def __init__(self, pool: Pool, first: Path) -> None:
        super().__init__(pool, layout.FOUND)
        self._first = first

    def network(self) -> nn.Module:
        network = super().network()
        weights = network.state_dict()
        for name, learnt in torch.load(self._first, "cpu")["model"].items():
            if learnt.ndim:
                weights[name][: len(learnt)] = learnt
        return network


def _wishes(rows: Image, kinds: Sequence[str]) -> Plan:
    """Per piece: its pose, how far from its middle heat is wanted, and how far it is forgiven."""
    kind, length = rows[..., Column.KIND].astype(int), rows[..., LENGTH]
    shortest, longest, whole, usual = np.array(
        [(*LENGTHS[each], _WHOLE[each], layout.usual_length(each)) for each in kinds], np.float32
    ).T[:, kind]
    shown = rows[..., Column.UNCOVERED] * rows[..., Column.INSIDE]
    there = (shown >= 0.4) & (shortest * 0.55 < length) & (length < longest * 1.4)
    fair = (shown >= whole) & (shortest * 0.92 < length) & (length < longest * 1.08)
    inner = np.maximum(5.8, length * 0.13)
    forgiven = np.where(fair, inner + 2.5, np.maximum(inner + 3, length * 0.4))
    size, axis = np.log(np.maximum(length, 1) / usual), 2 * rows[..., TURN]
    return {
        "kind": kind,
        "pose": np.stack([rows[..., X], rows[..., Y], size, np.cos(axis), np.sin(axis)], 1),
        "reach": np.stack([inner * fair, forgiven * there], 1),
    }


def _targets(batch: Plan, kinds: int) -> tuple[Tensor, Tensor, Tensor]:
    """Per kind and cell: the wanted heat, whether it counts, and the wanted pose."""
    # Most rows are padding.
    rows = np.union1d(np.flatnonzero(batch["reach"].any((0, 1))), [0])
    pose, kind, reach = (floats(batch[name][..., rows]) for name in ("pose", "kind", "reach"))
    middles = torch.arange(_CELLS) * STRIDE + (STRIDE - 1) / 2
    x, y = pose[:, :2, :, None, None].unbind(1)
    away = torch.hypot(x - middles, y - middles[:, None])[:, None]
    of_kind = kind[:, None] == torch.arange(kinds)[:, None]
    inner, forgiven = (reach[:, :, None] * of_kind[:, None])[..., None, None].unbind(1)
    distance, nearest = torch.where(away < inner, away, torch.inf).min(2)
    here = distance < torch.inf
    chosen = nearest.flatten(1)[:, None].expand(-1, pose.shape[1], -1)
    x, y, *rest = torch.unflatten(pose.gather(2, chosen), 2, nearest.shape[1:]).unbind(1)
    poses = torch.stack([(x - middles) / STRIDE, (y - middles[:, None]) / STRIDE, *rest], 2)
    return here.float(), here | ~(away < forgiven).any(2), poses
