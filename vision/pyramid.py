"""A picture at the scales that the networks work at."""

import cv2
import numpy as np

from kits.image import Image

_THUMBNAIL, _MARKED = 128, 16


class Pyramid:
    """A picture and its halvings, made as they are needed."""

    def __init__(self, image: Image) -> None:
        self._levels = [image]

    def level(self, index: int) -> Image:
        while len(self._levels) <= index:
            last = self._levels[-1]
            height, width = (max(1, side // 2) for side in last.shape[:2])
            even = last[: height * 2, : width * 2]
            self._levels.append(cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA))
        return self._levels[index]

    def around(
        self, x: float, y: float, size: float, most: float = 52
    ) -> tuple[Image, float, float, float]:
        """The level at which a piece's size is under `most`, and its place and size there."""
        index = max(0, int(np.ceil(np.log2(size / most))))
        step = 2**index
        return self.level(index), (x + 0.5) / step - 0.5, (y + 0.5) / step - 0.5, size / step

    def is_bare(self) -> bool:
        """Whether the picture holds nothing that stands out from its surroundings."""
        small = self.scaled(min(1, _THUMBNAIL / max(self._levels[0].shape[:2])))
        return bool(cv2.absdiff(cv2.blur(small, (2, 2)), cv2.blur(small, (13, 13))).max() < _MARKED)

    def scaled(self, scale: float) -> Image:
        index = max(0, int(np.floor(np.log2(1 / scale) + 1e-6)))
        level, rest = self.level(index), scale * 2**index
        if abs(rest - 1) < 1e-6:
            return level
        size = (max(1, round(level.shape[1] * rest)), max(1, round(level.shape[0] * rest)))
        return cv2.resize(level, size, interpolation=cv2.INTER_LINEAR)
