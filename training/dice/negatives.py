"""Places without a die that the reader must learn to reject, as rows of scene, x, y and size."""

from itertools import cycle

import numpy as np

from kits.image import Image, Random
from training.dice.scenes import SIDE, Column
from training.negatives import batches, peaks, shrunk
from training.pool import Pool
from vision.dice import layout
from vision.networks import Network

_SIDES = (96, 128, 160)
"""The finder knows its scenes at the middle one, and errs more at the others."""
_SHARES = (0.28, 0.27, 0.45)
"""Of random places, lookalikes and the finder's mistakes."""


class DiceNegatives:
    def __init__(self, pool: Pool, finder: Network) -> None:
        self._pool = pool
        searches = zip(batches(pool), cycle(_SIDES))
        self._hard = np.vstack([self._mistakes(finder, *search) for search in searches])

    def pick(self, rng: Random, count: int) -> Image:
        random, alike, hard = (np.array(_SHARES) * count).astype(int) + 1
        sources = (
            (self._random(rng, random), random),
            (self._lookalikes(rng, alike), alike),
            (self._hard, hard),
        )
        places = np.vstack([rng.choice(rows, n) for rows, n in sources if len(rows)])
        picked: Image = rng.choice(places, count)
        return picked

    def _mistakes(self, finder: Network, scenes: range, side: int) -> Image:
        """Where the finder sees a die and there is none."""
        frames = np.array([layout.brightened(each) for each in shrunk(self._pool, scenes, side)])
        scene, heat, at, rest = peaks(finder.run(layout.finder_input(frames)), layout.STRIDE, 0.1)
        size = np.exp(rest[:, 0].clip(-1, 1)) * layout.USUAL * SIDE / side
        places = np.column_stack([scene + scenes.start, at * SIDE / side - 0.5, size])
        # The better a place fools the finder, the more often it is shown.
        return self._without_dice(places.repeat(np.ceil(heat**2 * 25).astype(int), 0))

    def _random(self, rng: Random, count: int) -> Image:
        """Places anywhere, and places on a die's sides or between dice."""
        scenes = self._pool.pick(rng, count)
        anywhere = rng.uniform((8, 8, 20), (SIDE - 8, SIDE - 8, 64), (count, 3))
        near = self._pool.labels["dice"][scenes, 0, : Column.SIZE + 1].astype(float)
        near[:, :2] += rng.normal(0, 0.55, (count, 2)) * near[:, 2:]
        near[:, 2] = np.clip(near[:, 2] * np.exp(rng.normal(0, 0.3, count)), 20, 64)
        places = np.where(rng.random((count, 1)) < 0.7, near, anywhere)
        return self._without_dice(np.column_stack([scenes, places]))

    def _lookalikes(self, rng: Random, count: int) -> Image:
        """The finder soon knows the drawn ones, but real ones will still get past it."""
        scenes = self._pool.pick(rng, count * 2)
        places = self._pool.labels["lookalikes"][scenes]
        scene, row = places[..., 2].nonzero()
        return self._without_dice(np.column_stack([scenes[scene], places[scene, row]]))

    def _without_dice(self, places: Image) -> Image:
        places = places[(places[:, 1:3].min(1) > 0) & (places[:, 1:3].max(1) < SIDE)]
        dice = self._pool.labels["dice"][places[:, 0].astype(int)]
        size = np.maximum(dice[..., Column.SIZE], 1e-3)
        away = np.hypot(dice[..., Column.X] - places[:, 1:2], dice[..., Column.Y] - places[:, 2:3])
        on_a_die = (away < size * 0.42) & (np.abs(np.log(places[:, 3:] / size)) < 0.6)
        empty: Image = places[~on_a_die.any(1)]
        return empty
