"""Trains the reader: what a crop's top face shows, where exactly it is, and how it leans."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from kits.image import Image, Random
from training import pixels
from training.augment import coarsen
from training.dice import disguise
from training.dice.negatives import DiceNegatives
from training.dice.scenes import COARSE_DIE, SIDE, Column
from training.layers import block
from training.loop import Model, Plan, floats
from training.pool import FEWEST_PICKED, Pool
from vision.dice import layout
from vision.dice.layout import CLASSES, COVERED, CROP, CROP_SPAN, SHIFT_X, TILT_X

_UNKNOWN = -100
_USUAL = CROP / CROP_SPAN
_PIPS = [number for number, name in enumerate(CLASSES) if name.startswith("pips")]
_NUMERALS = [number for number, name in enumerate(CLASSES) if name.startswith("numeral")]
_STACKED, _EMPTY, _COARSE, _DISGUISED = 0.04, 0.22, 0.13, 0.16
"""Shares of a batch. Only dice that are seen from above are disguised."""


class DiceReader:
    rate, batch, shape = 4e-3, 128, (3, CROP, CROP)

    def __init__(self, pool: Pool, negatives: DiceNegatives) -> None:
        self._pool, self._negatives = pool, negatives

    def network(self) -> nn.Module:
        return nn.Sequential(
            block(3, 24, stride=2, kernel=5),
            block(24, 32, stride=2),
            block(32, 48),
            block(48, 48),
            block(48, 80, stride=2),
            block(80, 80),
            block(80, 112, stride=2),
            nn.Flatten(),
            nn.Linear(112 * 9, 192, bias=False),
            nn.BatchNorm1d(192),
            nn.ReLU(),
            nn.Linear(192, layout.OUTPUTS),
        )

    def plan(self, rng: Random, count: int) -> Plan:
        empty = int(count * _EMPTY)
        parts = _of_dice(rng, *self._pick(rng, count - empty)), self._of_nothing(rng, empty)
        order = rng.permutation(count)
        plan = {name: np.concatenate([part[name] for part in parts])[order] for name in parts[0]}
        plan["tint"] = pixels.tints(rng, keep_hues=plan.pop("touched"))
        return plan

    def loss(self, model: Model, batch: Plan, rng: Random) -> Tensor:
        crops = pixels.cut(self._pool.frames(batch["scene"]), batch["view"], (CROP, CROP))
        crops = pixels.tinted(crops, batch["tint"])
        for index in np.flatnonzero(rng.random(len(crops)) < _DISGUISED):
            crops[index] = _disguised(
                crops[index], rng, batch["label"][index], batch["truth"][index]
            )
        for index in np.flatnonzero(rng.random(len(crops)) < _COARSE):
            crops[index] = coarsen(crops[index], rng, rng.uniform(*COARSE_DIE) / _USUAL)
        output, truth = model(layout.reader_input(crops)), floats(batch["truth"])
        labels = torch.from_numpy(batch["label"])
        named = functional.cross_entropy(output[:, :SHIFT_X], labels, ignore_index=_UNKNOWN)
        place, tilt, odds = (
            output[:, SHIFT_X:TILT_X],
            output[:, TILT_X:COVERED],
            output[:, COVERED:],
        )
        placed = functional.smooth_l1_loss(place, truth[:, :3], beta=0.02, reduction="none")
        leaning = functional.smooth_l1_loss(tilt, truth[:, 3:5], beta=0.05, reduction="none")
        hazard = functional.binary_cross_entropy_with_logits(odds, truth[:, 5:], reduction="none")
        errors = 4 * placed.mean(1) + 2.5 * leaning.mean(1) + 1.6 * hazard.mean(1)
        return named + (errors * (labels != 0)).mean() / (1 - _EMPTY)

    def _pick(self, rng: Random, count: int) -> tuple[Image, Image]:
        """Scenes, and the row of a die in each."""
        scenes = self._pool.pick(rng, max(count // 2, FEWEST_PICKED))
        dice = self._pool.labels["dice"][scenes]
        x, y, size = (dice[..., column] for column in (Column.X, Column.Y, Column.SIZE))
        inside = (np.minimum(x, y) > 1) & (np.maximum(x, y) < SIDE - 2)
        usable = inside & (size > 15) & (size < 90) & (dice[..., Column.COVERED] < 0.7)
        scene, row = usable.nonzero()
        stacked = dice[scene, row, Column.STACKED] > 0
        weights = np.where(stacked, _STACKED / max(stacked.mean(), 1e-3), 1 - _STACKED - _EMPTY)
        chosen = rng.choice(len(scene), count, p=weights / weights.sum())
        return scenes[scene[chosen]], dice[scene[chosen], row[chosen]]

    def _of_nothing(self, rng: Random, count: int) -> Plan:
        places = self._negatives.pick(rng, count)
        middles = rng.normal(places[:, 1:3], places[:, 3:] * 0.03)
        size = places[:, 3] * np.exp(rng.normal(0, 0.08, count))
        spans = np.column_stack([size * rng.choice([-1, 1], count), size]) * CROP_SPAN
        scenes, angle = places[:, 0].astype(np.int64), rng.normal(0, 0.1, count)
        # A die's side must stay upright, or it would be a top.
        no_dice = self._pool.labels["dice"][scenes, 0, Column.SIZE] == 0
        angle += rng.uniform(0, 6.3, count) * (no_dice & (rng.random(count) < 0.5))
        return {
            "scene": scenes,
            "view": pixels.views(middles, spans, angle),
            "label": np.zeros(count, np.int64),
            "truth": np.zeros((count, layout.OUTPUTS - SHIFT_X)),
            "touched": np.zeros(count, bool),
        }


def _disguised(crop: Image, rng: Random, label: int, truth: Image) -> Image:
    shift, log_size, tilt = truth[:2], truth[2], truth[3:5]
    if label <= 0 or np.hypot(*tilt) > 0.3:
        return crop
    # Pips make a die without its outline. A digit without one is print.
    in_a_cup = label in _PIPS and rng.random() < 0.55
    hide = disguise.in_a_cup if in_a_cup else disguise.with_clear_corners
    return hide(crop, rng, (CROP - 1) / 2 + shift * _USUAL, _USUAL * np.exp(log_size))


def _of_dice(rng: Random, scenes: Image, dice: Image) -> Plan:
    x, y, size, name, tilt_x, tilt_y, covered, stacked = dice.T
    count = len(dice)
    # Only a view from nearly above may be turned freely: in a steep one, "top" means up.
    upright = np.arctan2(tilt_x, -tilt_y) * (rng.random(count) < 0.3) + rng.normal(0, 0.08, count)
    angle = np.where(np.hypot(tilt_x, tilt_y) < 0.45, rng.uniform(0, 6.3, count), upright)
    mirrored = ~np.isin(name, _NUMERALS) & (rng.random(count) < 0.5)
    flip = np.column_stack([np.where(mirrored, -1, 1), np.ones(count)])
    looseness = np.where(rng.random((count, 1)) < 0.55, 0.5, 1.3)
    shift, log_size = rng.normal(0, 0.07 * looseness, (count, 2)), rng.normal(0, 0.11 * looseness)
    guess = size[:, None] / np.exp(log_size)
    middles = np.column_stack([x, y]) - pixels.turned(shift * flip, angle) * guess
    tilt = pixels.turned(np.column_stack([tilt_x, tilt_y]), -angle) * flip
    return {
        "scene": scenes,
        "view": pixels.views(middles, guess * flip * CROP_SPAN, angle),
        "label": np.where(covered < 0.1, name, _UNKNOWN).astype(np.int64),
        "truth": np.column_stack([shift, log_size, tilt, covered > 0.1, stacked]),
        "touched": covered > 0,
    }
