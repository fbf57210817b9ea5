"""Tells when a part of the picture has stopped moving."""

from enum import Enum, auto

import cv2
import numpy as np

from kits.image import Image

STILL_S = 0.095
_FEWEST_STILL_FRAMES = 2
_DOZE_AFTER_S, _DOZING_GAP_S = 2.0, 0.08
"""A picture that has long been still is looked at less often."""
_WIDTH = 112
_CHANGE = 0.13
_FEWEST_CHANGED_CELLS = 3
# Logarithms turn a change of light into an offset. The 24 keeps noise in the dark from counting.
LOG = np.log(np.arange(256, dtype=np.float32) + 24)


class Motion(Enum):
    MOVING = auto()
    SETTLING = auto()
    SETTLED = auto()
    """Reported once, when the picture has just come to rest."""
    STILL = auto()


class Stillness:
    def __init__(self, still_s: float = STILL_S) -> None:
        self._still_s = still_s
        self._anchor: Image | None = None
        self._watch: object = None
        self._since = self._looked_at = 0.0
        self._frames = 0
        self._reported = False

    def reset(self) -> None:
        """Report SETTLED again, also if nothing moves."""
        self._anchor = None

    def update(self, image: Image, at: float, watch: object = None) -> Motion:
        """A changed `watch` is a new question, and so resets."""
        if watch != self._watch:
            self._watch = watch
            self.reset()
        anchor = self._anchor
        dozing = anchor is not None and self._reported and at - self._since > _DOZE_AFTER_S
        if dozing and 0 < at - self._looked_at < _DOZING_GAP_S:
            return Motion.STILL
        self._looked_at, small = at, thumbnail(image, _WIDTH)
        # Against the first frame of the rest, not the previous one, so that slow drift adds up.
        if anchor is None or anchor.shape != small.shape or _differs(small, anchor):
            self._anchor, self._since, self._frames, self._reported = small, at, 0, False
            return Motion.SETTLING if anchor is None else Motion.MOVING
        if self._reported:
            return Motion.STILL
        self._frames += 1
        self._reported = at - self._since >= self._still_s and self._frames >= _FEWEST_STILL_FRAMES
        return Motion.SETTLED if self._reported else Motion.SETTLING


def thumbnail(image: Image, width: int) -> Image:
    """In logarithms."""
    size = (width, int(np.clip(width * len(image) // image.shape[1], 8, 4 * width)))
    # Two bilinear halvings average enough pixels, at a fraction of an area resize's cost.
    double = cv2.resize(image, (size[0] * 2, size[1] * 2), interpolation=cv2.INTER_LINEAR)
    return cv2.LUT(cv2.resize(double, size, interpolation=cv2.INTER_AREA), LOG)


def _differs(first: Image, second: Image) -> bool:
    change = (first - second).reshape(len(first), -1)
    # Mains flicker under a rolling shutter brightens whole rows.
    change -= change.mean(1, keepdims=True)
    return int(np.count_nonzero(np.abs(change) > _CHANGE)) >= _FEWEST_CHANGED_CELLS * 3
