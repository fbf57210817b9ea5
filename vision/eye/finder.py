"""The first stage: places in a picture where a piece of some kind may lie."""

from collections.abc import Sequence

import cv2
import numpy as np

from kits.image import Image
from vision.eye import layout
from vision.eye.layout import FOUND, LENGTH, LENGTHS, PLANES, STRIDE, TOKEN, X, Y
from vision.networks import Network
from vision.pyramid import Pyramid

HEAT = layout.TURN + 1
"""A place is a pose, and then this."""
_LEAST_HEAT, _FAINTEST = 0.14, 0.03
_SMALL_TOKEN = 0.55
_MOST_PLACES = 120
_MARGIN = 1.12
"""Lengths at the very ends of the network's range are found less often."""


def find(
    pyramid: Pyramid,
    kinds: Sequence[str],
    shortest: float,
    longest: float,
    least_heat: float = _LEAST_HEAT,
) -> Image:
    """A row for each place, the hottest first. `kinds` must have lengths of one range."""
    low, high = LENGTHS[kinds[0]]
    scale, found = min(1.0, low * _MARGIN / shortest), []
    while True:
        level = pyramid.scaled(scale)
        places = _search(level, kinds, least_heat)
        zoom = np.array(pyramid.level(0).shape[1::-1]) / level.shape[1::-1]
        places[:, [X, Y]] = (places[:, [X, Y]] + 0.5) * zoom - 0.5
        places[:, [LENGTH, layout.WIDTH]] /= scale
        found.append(places)
        if longest * scale < high / _MARGIN:
            return distinct(np.vstack(found))
        scale /= 2


def tokens_at(pyramid: Pyramid, points: Image, size: float) -> Image:
    """For each point, the heat of a marker or a chip on it. `size` is the room that one has."""
    places = find(pyramid, [TOKEN], size * _SMALL_TOKEN, size, _FAINTEST)
    near = np.linalg.norm(points[:, None] - places[:, [X, Y]], axis=2) < size * 0.45
    heat: Image = (near * places[:, HEAT]).max(1, initial=0)
    return heat


def distinct(places: Image) -> Image:
    """Of places that mean the same piece, the hottest."""
    kept: list[Image] = []
    places = places[np.argsort(-places[:, HEAT], kind="stable")]
    while len(places) and len(kept) < _MOST_PLACES:
        best = places[0]
        away = np.hypot(*(places[:, [X, Y]] - best[[X, Y]]).T)
        alike = np.abs(np.log(places[:, LENGTH] / best[LENGTH])) < 0.4
        kept.append(best)
        places = places[~(alike & (away < 0.3 * best[LENGTH]))]
    return np.reshape(kept, (-1, HEAT + 1))


def _search(level: Image, kinds: Sequence[str], least_heat: float) -> Image:
    # A piece may fill a small level, and the network has seen none without some surroundings.
    rim = 2 * STRIDE * (min(level.shape[:2]) < 96)
    below, right = (rim + -side % STRIDE for side in level.shape[:2])
    padded = cv2.copyMakeBorder(level, rim, below, rim, right, 0, value=layout.BEYOND)
    # The network wants planes, and bytes are quicker to part than floats.
    planes = layout.finder_input(np.array(cv2.split(padded))[None])
    output = Network("eye-finder.onnx").run(planes.transpose(0, 2, 3, 1))[0]
    cells = output.reshape(-1, PLANES, *output.shape[1:])[list(map(FOUND.index, kinds))]
    hot = cells[:, layout.HEAT] > np.log(least_heat / (1 - least_heat))
    kind, rows, columns = np.nonzero(hot)
    logit, dx, dy, log_length, cos, sin = cells[kind, :, rows, columns].T
    x, y = (np.array([columns + dx, rows + dy]) + 0.5) * STRIDE - 0.5 - rim
    length = np.exp(np.clip(log_length, -1, 1)) * layout.usual_length(kinds[0])
    turn, heat = np.arctan2(sin, cos) / 2, 1 / (1 + np.exp(-logit))
    return np.column_stack([x, y, length, length * 2 / 3, turn, heat])
