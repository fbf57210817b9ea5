"""Trains the reader: what a crop shows, and how its piece really lies."""

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from kits.image import Image, Random
from training import pixels
from training.eye.pieces.negatives import PieceNegatives
from training.eye.pieces.table import Column
from training.layers import block
from training.loop import Model, Plan, floats
from training.pool import FEWEST_PICKED, Pool
from vision.eye import layout
from vision.eye.layout import (
    BEYOND,
    CARD,
    CROP_HEIGHT,
    CROP_WIDTH,
    DIGIT,
    IN_CROP,
    KINDS,
    LENGTH,
    TILE,
    TURN,
    WIDTH,
    X,
    Y,
)
from vision.pyramid import Pyramid

_SHARES = {CARD: 0.32, TILE: 0.32, DIGIT: 0.17}
"""Of the crops. The rest show nothing."""
_LEGIBLE = {CARD: (38, 150), TILE: (34, 150), DIGIT: (11, 60)}
_NONE, _SKIP = len(KINDS), -100
_HALVED_FROM = 1.7
"""The step from which a crop is cut from the halved picture."""


class PieceReader:
    rate, batch, shape = 4e-3, 96, (4, CROP_HEIGHT, CROP_WIDTH)

    def __init__(self, pool: Pool, negatives: PieceNegatives) -> None:
        self._pool, self._negatives = pool, negatives

    def network(self) -> nn.Module:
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

    def plan(self, rng: Random, count: int) -> Plan:
        scenes = self._pool.pick(rng, max(count // 4, FEWEST_PICKED))
        truth, parts = self._pool.labels["truth"][scenes], []
        for kind, share in _SHARES.items():
            scene, row = rng.choice(_legible(truth, kind), int(count * share)).T
            parts.append(_of_pieces(rng, kind, scenes[scene], truth[scene, row]))
        empty = count - sum(len(part["place"]) for part in parts)
        parts.append(_of_nothing(self._negatives.pick(rng, empty)))
        order = rng.permutation(count)
        plan = {name: np.concatenate([part[name] for part in parts])[order] for name in parts[0]}
        scene, x, y, step, turn, small = plan.pop("place").T
        zoom = np.where(step > _HALVED_FROM, 0.5, 1)[:, None]
        middles = (np.column_stack([x, y]) + 0.5) * zoom - 0.5
        spans = step[:, None] * zoom * (CROP_WIDTH, CROP_HEIGHT)
        # Colours are to be named, so they change only as a lamp and a camera change them.
        tint = pixels.greyed(np.eye(3), rng.uniform(-0.3, 0.3, count))
        tint *= np.exp(rng.normal(0, 0.035, (count, 3, 1)))
        return plan | {
            "scene": scene.astype(np.int64),
            "view": pixels.views(middles, spans, turn),
            "halved": step > _HALVED_FROM,
            "small": small,
            "tint": tint,
            "gamma": np.exp(rng.uniform(-0.4, 0.4, count) * (rng.random(count) < 0.4)),
        }

    def loss(self, model: Model, batch: Plan, rng: Random) -> Tensor:
        scenes = zip(self._pool.frames(batch["scene"]), batch["halved"], strict=True)
        levels = (Pyramid(frame).level(int(halved)) for frame, halved in scenes)
        crops = pixels.cut(levels, batch["view"], (CROP_WIDTH, CROP_HEIGHT), BEYOND)
        curves = (255.5 * np.linspace(0, 1, 256) ** batch["gamma"][:, None]).astype(np.uint8)
        crops = np.array(list(map(cv2.LUT, pixels.tinted(crops, batch["tint"]), curves)))
        output = model(layout.reader_input(crops, batch["small"]))
        classes = torch.from_numpy(batch["classes"])
        return _loss(output, classes, floats(batch["values"]), floats(batch["weights"]))


def _legible(truth: Image, kind: str) -> Image:
    shortest, longest = _LEGIBLE[kind]
    length, uncovered = truth[..., LENGTH], truth[..., Column.UNCOVERED]
    fits = (truth[..., Column.KIND] == KINDS.index(kind)) & (shortest < length) & (length < longest)
    if kind == DIGIT:
        # Those on tiles are many, and are read with their tile.
        fits &= truth[..., Column.COLOUR] <= layout.COLOURS.index(layout.OTHER)
    whole = 0.9 if kind == DIGIT else 0.6
    return np.argwhere(fits & (uncovered > whole) & (truth[..., Column.INSIDE] > max(whole, 0.75)))


def _of_pieces(rng: Random, kind: str, scenes: Image, rows: Image) -> Plan:
    """Each crop's place, its three classes, and the values and weights of the other outputs."""
    row, count = rows.T, len(rows)
    rough, any_turn = rng.choice([0.4, 1], count), rng.uniform(-np.pi / 2, np.pi / 2, count)
    askew = np.where(rng.random(count) < 0.07, any_turn, rng.normal(0, 0.2 * rough))
    upside_down = rng.random(count) < 0.5
    turn, length = row[TURN] - askew + np.pi * upside_down, row[LENGTH]
    guess = length * np.exp(rng.normal(0, 0.12 * rough))
    shift = rng.normal(0, (0.13 if kind == DIGIT else 0.06) * rough, (2, count))
    middles = rows[:, [X, Y]] - pixels.turned((shift * guess).T, turn)
    mark = row[Column.MARK_Y] * (1 - 2 * upside_down), np.log(row[Column.MARK_HEIGHT] + 1e-6)
    values = [*shift, np.log(length / guess), np.log(row[WIDTH] / guess)]
    values += [np.cos(2 * askew), np.sin(2 * askew), *mark]
    values += [upside_down, row[Column.UNCOVERED] < 0.97, row[Column.OURS]]
    has_mark, straight = row[Column.MARK_HEIGHT] > 0, np.abs(askew) < 0.7
    weights = [5, 5, 5, 3 * (kind != DIGIT), 1, 1.5, 2 * has_mark, has_mark]
    weights += [0.3 * (kind != CARD) * straight, 0.7, 0.4 * (kind == CARD)]
    face = np.where(straight & (row[Column.UNCOVERED] > 0.7), row[Column.FACE], _SKIP)
    small = np.full(count, kind == DIGIT)
    return {
        "place": np.column_stack([scenes, middles, guess / IN_CROP[kind], turn, small]),
        "classes": np.column_stack([row[Column.KIND], face, row[Column.COLOUR]]).astype(np.int64),
        "values": np.column_stack(values),
        "weights": np.column_stack(np.broadcast_arrays(*weights)),
    }


def _of_nothing(places: Image) -> Plan:
    blank = np.zeros((len(places), layout.OUTPUTS - layout.SHIFT_X))
    classes = np.tile([_NONE, _SKIP, _SKIP], (len(places), 1))
    return {"place": places, "classes": classes, "values": blank, "weights": blank}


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
