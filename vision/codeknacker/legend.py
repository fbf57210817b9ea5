"""Symbols that are known by name: our own, or those that a scan of the board has found."""

from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from games.codeknacker import kit
from kits.codeknacker import art
from kits.image import Image
from vision.codeknacker.cells import SIZE
from vision.codeknacker.ink import Look, Paper
from vision.codeknacker.shapes import Shapes

FURTHEST = 0.5
"""A shape that is further than this from a symbol is something else."""
_CLEAR = 0.72


class Legend:
    def __init__(self, names: Sequence[str], pictures: Sequence[Image]) -> None:
        """A name may come several times, with a picture of its cell each time."""
        self.names = list(dict.fromkeys(names))
        self._owners = np.array([self.names.index(name) for name in names])
        cells = [cv2.resize(cell, (SIZE, SIZE), interpolation=cv2.INTER_AREA) for cell in pictures]
        paper = Paper(np.array(cells))
        self._shapes = {look: Shapes.of(paper.ink(look)) for look in (Look.ANY, paper.polarity)}

    def distances(self, cells: Image) -> Image:
        """From each cell to each name, by whichever look brings them nearest."""
        paper = Paper(cells)
        looks = [Shapes.of(paper.ink(look)).distances(ours) for look, ours in self._shapes.items()]
        nearest = np.min(looks, 0)
        return np.stack([nearest[:, self._owners == n].min(1) for n in range(len(self.names))], 1)


def name_cells(distances: Image) -> tuple[Image, Image]:
    """The number of each cell's likeliest name, and whether that is in doubt."""
    ranked = np.sort(np.pad(distances, ((0, 0), (0, 1)), constant_values=2), 1)
    return distances.argmin(1), ranked[:, 0] > np.minimum(FURTHEST, _CLEAR * ranked[:, 1])


@cache
def kit_legend() -> Legend:
    names = [name for side in kit.NAMES.values() for name in side]
    sharp = [art.cells([[name]], 4) for name in names]
    soft = [cv2.GaussianBlur(cell, (0, 0), 2.2) for cell in sharp]
    return Legend(names * 2, sharp + soft)
