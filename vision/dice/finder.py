"""The first stage: places in a picture where a die's top face may be, and hands."""

from dataclasses import dataclass

import cv2
import numpy as np

from kits.image import Image
from vision.dice import layout
from vision.networks import Network

_LEAST_HEAT = 0.3
_MOST_PLACES = 40
_PADDING_STEP = 16
_HAND_LOGIT = 1.0
_HAND_AREA = 1.6
"""In dice: about a fingertip."""


@dataclass(frozen=True, eq=False)
class Found:
    places: Image
    """Rows of x, y, size and heat, in the pixels of the whole picture."""
    hand: bool


class Finder:
    def __init__(self) -> None:
        self._network = Network("dice-finder.onnx")

    def find(self, level: Image, scale: float, within: Image | None = None) -> Found:
        """Search `level`, the picture at `scale`. Hands count only in the mask `within`."""
        height, width = level.shape[:2]
        below, right = (-side % _PADDING_STEP for side in (height, width))
        padded = cv2.copyMakeBorder(level, 0, below, 0, right, cv2.BORDER_REPLICATE)
        cells = self._network.run(layout.finder_input(padded[None]))[0]
        cells = cells[:, : -(-height // layout.STRIDE), : -(-width // layout.STRIDE)]
        places = distinct(layout.decode_cells(cells, _LEAST_HEAT)[: _MOST_PLACES * 8])
        places[:, :2] = (places[:, :2] + 0.5) / scale - 0.5
        places[:, 2] /= scale
        return Found(places, _has_hand(cells[layout.HAND], within))


def distinct(places: Image) -> Image:
    """Of places that mean the same die, the hottest."""
    places = places[np.argsort(-places[:, 3], kind="stable")]
    x, y, size = places[:, :3].T
    near = np.hypot(x - x[:, None], y - y[:, None]) < 0.4 * np.minimum(size, size[:, None])
    same = near & (np.abs(np.log(size / size[:, None])) < 0.33)
    taken = np.zeros(len(places), bool)
    kept = []
    for index in range(len(places)):
        if not taken[index]:
            kept.append(index)
            taken |= same[index]
    return places[kept[:_MOST_PLACES]]


def _has_hand(logits: Image, within: Image | None) -> bool:
    skin = (logits > _HAND_LOGIT).astype(np.uint8)
    regions = cv2.connectedComponents(skin)[1]
    # A hand comes in from outside.
    rim = np.concatenate([regions[0], regions[-1], regions[:, 0], regions[:, -1]])
    if within is not None:
        regions[cv2.resize(within, skin.shape[::-1], interpolation=cv2.INTER_NEAREST) == 0] = 0
    least = _HAND_AREA * (layout.USUAL / layout.STRIDE) ** 2
    return any(np.count_nonzero(regions == region) >= least for region in set(rim.tolist()) - {0})
