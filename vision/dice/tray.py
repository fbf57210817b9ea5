"""A calibrated tray, laid over one frame."""

import math

import cv2
import numpy as np

from kits.image import Image
from table.sights.dice import Tray


class TrayView:
    def __init__(self, tray: Tray, image: Image) -> None:
        height, width = image.shape[:2]
        self._tray = tray
        self._width, self._height = width, height
        self._outline = (np.array(tray.outline) * width).astype(np.float32)
        self.middle = self._outline.mean(0).tolist()
        self.die_size = tray.die_size * width
        self.slant = flat_tilt(tray, width / 2, height / 2, width, height)
        # A die against the wall shows its top face beyond it.
        margin = self.die_size * 0.65
        left, top = np.clip(self._outline.min(0) - margin, 0, [width - 8, height - 8]).astype(int)
        right, bottom = np.maximum(self._outline.max(0) + margin, [left + 8, top + 8]).astype(int)
        self.origin = np.array([left, top])
        self.crop = image[top:bottom, left:right]

    def holds(self, x: float, y: float, margin: float = 0) -> bool:
        """`margin` is in dice."""
        depth = cv2.pointPolygonTest(self._outline, (float(x), float(y)), True)
        return bool(depth >= -margin * self.die_size)

    def mask(self, shape: tuple[int, ...], scale: float) -> Image:
        """The tray's floor within `crop`, when that is resized by `scale` to `shape`."""
        mask = np.zeros(shape, np.uint8)
        cv2.fillPoly(mask, [((self._outline - self.origin) * scale).astype(np.int32)], 1)
        return mask

    def flat_tilt(self, x: float, y: float) -> Image:
        return flat_tilt(self._tray, x, y, self._width, self._height)


def in_tray(image: Image, tray: Tray | None) -> Image:
    return TrayView(tray, image).crop if tray else image


def flat_tilt(tray: Tray, x: float, y: float, width: int, height: int) -> Image:
    """How a die that lies flat at this place leans in the picture."""
    across = (x - width / 2) / width * tray.spread + tray.lean[0]
    down = (y - height / 2) / width * tray.spread + tray.lean[1]
    length = math.hypot(1, across, down)
    return np.array([across / length, down / length])
