"""Places that hold no piece: random ones, and those that the finder takes for one.

A place is a row: its scene, x, y, the crop's step and turn, and whether a digit is asked about.
"""

from collections.abc import Iterator

import numpy as np

from kits.image import Image, Random
from training.eye.pieces.finder import INPUT
from training.eye.pieces.table import SIDE, Column
from training.negatives import batches, peaks, shrunk
from training.pool import Pool
from vision.eye import layout
from vision.eye.layout import DIGIT, IN_CROP, KINDS, LENGTH, STRIDE, TURN, X, Y
from vision.networks import Network

_SEARCHES = {INPUT: KINDS, INPUT // 2: KINDS[:2], INPUT // 4 + 4: KINDS[:2]}
"""The kinds that are looked for at each side of the picture."""
_DIGITS, _HARD = 0.35, 0.7
"""Shares of the places."""


class PieceNegatives:
    def __init__(self, pool: Pool, finder: Network) -> None:
        self._pool = pool
        hard = np.vstack([rows for some in batches(pool) for rows in self._mistakes(finder, some)])
        self._hard = [hard[hard[:, 5] == small] for small in (False, True)]

    def pick(self, rng: Random, count: int) -> Image:
        places = [self._anywhere(rng, int(count * (1 - _HARD)) + 10)]
        for hard, share in zip(self._hard, (1 - _DIGITS, _DIGITS), strict=True):
            if len(hard):
                places.append(_nudged(rng, rng.choice(hard, int(count * _HARD * share))))
        picked: Image = rng.choice(np.vstack(places), count)
        return picked

    def _mistakes(self, finder: Network, scenes: range) -> Iterator[Image]:
        """A corner's digit taken for a card, or a letter for a digit."""
        for side, kinds in _SEARCHES.items():
            output = finder.run(layout.finder_input(shrunk(self._pool, scenes, side)))
            planes = dict(zip(KINDS, np.split(output, len(KINDS), 1), strict=True))
            for kind in kinds:
                scene, heat, at, rest = peaks(planes[kind], STRIDE, 0.06)
                length = np.exp(rest[:, 0].clip(-1, 1)) * layout.usual_length(kind) * SIDE / side
                aim = length / IN_CROP[kind], np.arctan2(rest[:, 2], rest[:, 1]) / 2
                small, at = np.full(len(at), kind == DIGIT), at * SIDE / side - 0.5
                places = np.column_stack([scene + scenes.start, at, *aim, small])
                yield self._empty(places.repeat(np.ceil(heat * 6).astype(int), 0))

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
