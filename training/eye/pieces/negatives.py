"""Places that hold no piece: random ones, and those that the finder takes for one."""

from pathlib import Path

import numpy as np

from kits.image import Image, Random
from training.eye.pieces.dataset import Scenes
from training.eye.pieces.table import SIDE, Column
from vision.eye import finder
from vision.eye.layout import CARD, DIGIT, IN_CROP, KINDS, LENGTH, SMALL, TILE, TURN, X, Y
from vision.networks import Network
from vision.pyramid import Pyramid

_SEARCHED = 0.3
"""The share of the scenes in which the finder's mistakes are collected."""
_MOST_PER_SCENE = 4


def anywhere(scenes: Scenes, rng: Random, small: bool) -> Image:
    """A scene's number, x, y, the crop's step and its turn. Many are beside or within a piece."""
    while True:
        index = rng.integers(len(scenes.frames))
        rows = _pieces(scenes.truth[index])
        at, turn = rng.uniform(10, SIDE - 10, 2), rng.uniform(0, 7)
        step = np.exp(rng.uniform(-0.55, 0.7))
        if len(rows) and rng.random() < 0.55:
            beside = rows[rng.integers(len(rows))]
            at = beside[[X, Y]] + rng.normal(0, 0.4 * beside[LENGTH], 2)
            turn = beside[TURN] + rng.integers(4) * np.pi / 2 + rng.normal(0, 0.15)
        if _is_empty(rows, at, step, small):
            return np.array([index, *at, step, turn])


def mistaken(scenes: Scenes, model: Path, small: bool) -> Image:
    """Rows of the same form: a corner's digit taken for a card, or a letter for a digit."""
    kinds, lengths = ([DIGIT], (13, 30)) if small else ([CARD, TILE], (34, SIDE))
    network, found = Network(str(model.absolute())), []
    for index in range(round(len(scenes.frames) * _SEARCHED)):
        rows = _pieces(scenes.truth[index])
        places = finder.find(Pyramid(scenes.frames[index]), kinds, *lengths, network, 0.06)
        aims = [(index, p[X], p[Y], p[LENGTH] / IN_CROP[kinds[0]], p[TURN]) for p in places]
        empty = [aim for aim in aims if _is_empty(rows, np.array(aim[1:3]), aim[3], small)]
        found += empty[:_MOST_PER_SCENE]
    return np.reshape(found, (-1, 5))


def _pieces(rows: Image) -> Image:
    real: Image = rows[(rows[:, LENGTH] > 0) & (rows[:, LENGTH] < SIDE * 2)]
    return real


def _is_empty(rows: Image, at: Image, step: float, small: bool) -> bool:
    """Whether no piece of the crop's size lies in its middle."""
    rows = rows[np.isin(rows[:, Column.KIND], [KINDS.index(kind) for kind in SMALL]) == small]
    fitting = np.array(list(IN_CROP.values()))[rows[:, Column.KIND].astype(int)] * step
    near = np.hypot(*(rows[:, [X, Y]] - at).T) < np.maximum(0.27 * rows[:, LENGTH], 11 * step)
    sized = np.abs(np.log(rows[:, LENGTH] / fitting)) < 0.5
    return not (near & sized & (rows[:, Column.UNCOVERED] > 0.4)).any()
