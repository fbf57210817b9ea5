"""The first stage: places in a picture where a die's top face may be, and hands."""

from dataclasses import dataclass

import cv2
import numpy as np

from kits.image import Image
from vision.dice import layout
from vision.networks import Network

FAINT_HEAT, _LEAST_HEAT = 0.15, 0.04
_MOST_PLACES = 40
_PADDING_STEP = 16
_HAND_LOGIT, _CLEARLY_SKIN, _CLEAR_SHARE = 0.0, 2.0, 0.25
_FINGERTIP, _FINGERS = 1.6, 3.0
"""Areas, in dice."""


@dataclass(frozen=True, eq=False)
class Places:
    places: Image
    """Rows as `layout.decode_cells` gives them, in the pixels of the whole picture."""
    hand: bool


class Finder:
    def __init__(self) -> None:
        self._network = Network("dice-finder.onnx")

    def find(self, level: Image, scale: float) -> Places:
        """Search `level`, the picture at `scale`."""
        places, hands = self._search(level, _LEAST_HEAT, _PADDING_STEP)
        return Places(_unscaled(places, scale), _has_hand(hands, None))

    def find_in_tray(self, level: Image, scale: float, floor: Image, tilt: Image) -> Places:
        """Turned so that dice lean up, which makes their tops plain. Hands count on `floor`."""
        turns = round(layout.upright_angle(tilt) / (np.pi / 2)) % 4
        upright = _turned(level, turns)
        places, hands = self._search(upright, FAINT_HEAT, layout.STRIDE)
        height, width = upright.shape[:2]
        for _turn in range(turns):
            places[:, :2] = np.column_stack([height - 1 - places[:, 1], places[:, 0]])
            height, width = width, height
        return Places(_unscaled(places, scale), _has_hand(hands, _turned(floor, turns)))

    def _search(self, level: Image, least_heat: float, step: int) -> tuple[Image, Image]:
        height, width = level.shape[:2]
        below, right = (-side % step for side in (height, width))
        level = layout.brightened(level)
        padded = cv2.copyMakeBorder(level, 0, below, 0, right, cv2.BORDER_REPLICATE)
        # The network wants planes, and bytes are quicker to part than floats.
        planes = layout.finder_input(np.array(cv2.split(padded))[None])
        cells = self._network.run(planes.transpose(0, 2, 3, 1))[0]
        cells = cells[:, : -(-height // layout.STRIDE), : -(-width // layout.STRIDE)]
        places = distinct(layout.decode_cells(cells, least_heat)[: _MOST_PLACES * 8])
        return places, cells[layout.HAND]


def _turned(picture: Image, turns: int) -> Image:
    codes = (cv2.ROTATE_90_COUNTERCLOCKWISE, cv2.ROTATE_180, cv2.ROTATE_90_CLOCKWISE)
    return cv2.rotate(picture, codes[turns - 1]) if turns else picture


def _unscaled(places: Image, scale: float) -> Image:
    places[:, :2] = (places[:, :2] + 0.5) / scale - 0.5
    places[:, 2] /= scale
    return places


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
    if not skin.any():
        return False
    count, regions = cv2.connectedComponents(skin)
    # A hand comes in from outside, but a bare arm may have too little on it to be known.
    rim = np.concatenate([regions[0], regions[-1], regions[:, 0], regions[:, -1]])
    if within is not None:
        regions[cv2.resize(within, skin.shape[::-1], interpolation=cv2.INTER_NEAREST) == 0] = 0
    cells = np.bincount(regions.ravel(), minlength=count)
    areas = cells / (layout.USUAL / layout.STRIDE) ** 2
    large = areas >= np.where(np.isin(np.arange(count), rim), _FINGERTIP, _FINGERS)
    # A creased beige cloth is a little like skin all over, and much like it nowhere.
    clear = np.bincount(regions[logits > _CLEARLY_SKIN], minlength=count)
    return bool((large & (clear > _CLEAR_SHARE * cells))[1:].any())
