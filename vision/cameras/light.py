"""Chooses an exposure that leaves room for white, and notices when it no longer suits the room.

A camera's own exposure makes a bare dark mat grey, or on a Pi 5 pale, and then white dice clip.
So the ground is taken to be as dark as felt, until white pieces or the mat's patches say otherwise.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from kits.image import Image

LASTING_S = 4.0
"""Longer than an arm stays over the table."""
BLEACHED_S = 1.0
_METER_EVERY_S = 0.2
# Levels are shares of the light that fills a pixel.
_GROUND = 0.09
"""A dark mat reflects about a tenth."""
_DIMMEST_GROUND, _BRIGHTEST_GROUND = 0.07, 0.13
_BLACK_FELT = 0.02
"""What still clips with the ground this dark is a lamp's glare."""
_NOISE = 0.003
_BRIGHTER, _DARKER = 1.4, 0.5
"""White has less room above it than below."""
_CLIPPED = 250
_A_DIE = 0.0008
"""Most of a die's top, as a share of the picture."""
_STEP = 0.65
_MOST_STEPS = 5
_LEAST_FACTOR, _MOST_FACTOR = 1 / 64, 8.0

Expose = Callable[[float], tuple[float, Image]]
"""Holds this multiple of the camera's own exposure. Gives the multiple it got, and a picture."""


class Levels(NamedTuple):
    ground: float
    """Of the darkest quarter, which is mat also when a board lies on it."""
    clipped: float
    """A share of the picture."""


def measure(image: Image) -> Levels:
    green = image[::8, ::8, 1]
    up_to = np.cumsum(np.bincount(green.ravel(), minlength=256)) / green.size
    ground = (int(np.searchsorted(up_to, 0.25)) / 255) ** 2.2
    return Levels(max(ground, _NOISE), float(1 - up_to[_CLIPPED - 1]))


class Exposure(Enum):
    SUITS = auto()
    BLEACHED = auto()
    """Pale pieces clip in the same light. `spare_white` lowers the exposure."""
    OTHER_LIGHT = auto()
    """Everything has to be locked again."""


class LightMeter:
    def __init__(self) -> None:
        self._factor = 1.0
        self._locked: Levels | None = None
        self._metered_at = float("-inf")
        self._same_light_at = self._unclipped_at = 0.0

    def adjust(self, expose: Expose) -> None:
        """Call once the camera's own exposure has settled."""
        self._factor, image = expose(1.0)
        for _step in range(_MOST_STEPS):
            ground, before = measure(image).ground, self._factor
            if _DIMMEST_GROUND <= ground <= _BRIGHTEST_GROUND:
                break
            wanted = min(max(before * _GROUND / ground, _LEAST_FACTOR), _MOST_FACTOR)
            self._factor, image = expose(wanted)
            if self._factor == before:
                break
        self.spare_white(expose, image)

    def multiply(self, expose: Expose, times: float) -> None:
        """For one who knows better, from a white patch."""
        self._factor, _image = expose(min(max(self._factor * times, _LEAST_FACTOR), _MOST_FACTOR))
        self._locked = None

    def spare_white(self, expose: Expose, image: Image) -> None:
        """Steps down from the exposure of `image` until nothing but glare clips."""
        factor, levels = self._factor, measure(image)
        tried = {factor: levels.clipped}
        for _step in range(_MOST_STEPS):
            if levels.clipped < _A_DIE or levels.ground < _BLACK_FELT:
                break
            factor, image = expose(factor * _STEP)
            levels = measure(image)
            tried[factor] = levels.clipped
        glare = levels.clipped if levels.clipped >= _A_DIE else 0
        self._factor = max(each for each in tried if tried[each] < 2 * glare + _A_DIE)
        if self._factor != factor:
            expose(self._factor)
        # The next frame is the one to compare with.
        self._locked = None

    def judge(self, image: Image, at: float) -> Exposure:
        if self._locked and at - self._metered_at < _METER_EVERY_S:
            return Exposure.SUITS
        self._metered_at, levels = at, measure(image)
        locked = self._locked = self._locked or levels
        same_light = _DARKER < levels.ground / locked.ground < _BRIGHTER
        if same_light:
            self._same_light_at = at
        if not same_light or levels.clipped < 2 * locked.clipped + _A_DIE:
            self._unclipped_at = at
        if at - self._same_light_at > LASTING_S:
            return Exposure.OTHER_LIGHT
        return Exposure.BLEACHED if at - self._unclipped_at > BLEACHED_S else Exposure.SUITS


def whole_periods(microseconds: float, mains_hz: int) -> int:
    """Whole periods of the lamps' flicker take in the same light, wherever they start."""
    period = flicker_period(mains_hz)
    # A sensor reports whole rows, so 19,993 us stands for two periods of 10,000.
    return int(microseconds / period + 0.05) * period or max(round(microseconds), 1)


def flicker_period(mains_hz: int) -> int:
    """In microseconds."""
    return 1_000_000 // (2 * mains_hz)
