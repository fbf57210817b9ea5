"""Places that hold no piece: random ones, and those that the finder takes for one.

A place is a row: its scene, x, y, the crop's step and turn, and whether a digit is asked about.
"""

import numpy as np
import torch

from kits.image import Image, Random
from training import pixels
from training.eye.pieces.finder import INPUT
from training.eye.pieces.table import SIDE, Column
from training.loop import Model
from training.negatives import peaks, shrunk
from training.pool import Pool, recent
from vision.eye import layout
from vision.eye.layout import DIGIT, IN_CROP, KINDS, LENGTH, PLANES, STRIDE, TURN, X, Y

_BATCH = 120
_SEARCHES = {INPUT: KINDS, INPUT // 2: KINDS[:2], INPUT // 4 + 4: KINDS[:2]}
"""The kinds that are looked for at each side of the picture."""
_DIGITS, _HARD = 0.35, 0.7
"""Shares of the places."""


class PieceNegatives:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self.hard: Image = np.zeros((0, 6))

    def collect(self, finder: Model, scenes: range) -> None:
        """Notes a corner's digit taken for a card, or a letter for a digit."""
        found = [self.hard]
        for first in range(0, len(scenes), _BATCH):
            for side, kinds in _SEARCHES.items():
                frames = shrunk(self._pool, scenes[first : first + _BATCH], side)
                planes = torch.split(finder(pixels.finder_input(frames)), PLANES, 1)
                for kind in kinds:
                    scene, heat, at, rest = peaks(planes[KINDS.index(kind)], STRIDE, 0.06)
                    length = (
                        np.exp(rest[:, 0].clip(-1, 1)) * layout.usual_length(kind) * SIDE / side
                    )
                    aim = length / IN_CROP[kind], np.arctan2(rest[:, 2], rest[:, 1]) / 2
                    small, at = np.full(len(at), kind == DIGIT), at * SIDE / side - 0.5
                    places = np.column_stack([scene + scenes[first], at, *aim, small])
                    found.append(self._empty(places.repeat(np.ceil(heat * 6).astype(int), 0)))
        self.hard = np.vstack(found)

    def pick(self, rng: Random, count: int) -> Image:
        places = [self._anywhere(rng, int(count * (1 - _HARD)) + 10)]
        for small, share in enumerate((1 - _DIGITS, _DIGITS)):
            if len(hard := self.hard[self.hard[:, 5] == small]):
                places.append(
                    _nudged(rng, hard[recent(rng, len(hard), int(count * _HARD * share))])
                )
        picked: Image = rng.choice(np.vstack(places), count)
        return picked

    def _anywhere(self, rng: Random, count: int) -> Image:
        """Many are beside or within a piece."""
        scenes, truth = self._pool.pick(rng, count), self._pool.labels["truth"]
        pieces = (truth[scenes, :, LENGTH] > 0).sum(1)
        beside = truth[scenes, (rng.random(count) * pieces).astype(int)]
        near = (pieces > 0) & (rng.random(count) < 0.55)
        at, turn = rng.uniform(10, SIDE - 10, (count, 2)), rng.uniform(0, 7, count)
        at[near] = rng.normal(beside[:, [X, Y]], 0.4 * beside[:, [LENGTH]])[near]
        turn[near] = rng.normal(beside[:, TURN] + rng.integers(4, size=count) * np.pi / 2, 0.15)[
            near
        ]
        step, small = np.exp(rng.uniform(-0.55, 0.7, count)), rng.random(count) < _DIGITS
        return self._empty(np.column_stack([scenes, at, step, turn, small]))

    def _empty(self, places: Image) -> Image:
        """Those with no piece of the crop's size in their middle."""
        rows = self._pool.labels["truth"][places[:, 0].astype(int)]
        x, y, step, _turn, small = places.T[1:, :, None]
        kind, length = rows[..., Column.KIND].astype(int), np.maximum(rows[..., LENGTH], 1e-3)
        fitting = np.array([IN_CROP[each] for each in KINDS])[kind] * step
        near = np.hypot(rows[..., X] - x, rows[..., Y] - y) < np.maximum(0.27 * length, 11 * step)
        alike = ((kind == KINDS.index(DIGIT)) == small) & (np.abs(np.log(length / fitting)) < 0.5)
        empty: Image = places[~(near & alike & (rows[..., Column.UNCOVERED] > 0.4)).any(1)]
        return empty


def _nudged(rng: Random, places: Image) -> Image:
    count = len(places)
    places[:, 1:3] = rng.normal(places[:, 1:3], places[:, 3:4])
    places[:, 3] *= np.exp(rng.normal(0, 0.06, count))
    places[:, 4] += rng.normal(0, 0.1, count) + np.pi * rng.integers(2, size=count)
    return places
