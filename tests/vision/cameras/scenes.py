"""A table under a lamp, and the exposure that a camera would choose for it."""

import numpy as np

WHITE, MAT, BLACK_FELT = 0.85, 0.11, 0.03
"""Shares of the light that they reflect."""
PI_4, PI_5 = 0.2, 0.5
"""The level to which each lifts the brightest 2% of the picture."""
_MEAN = 0.16


class Scene:
    def __init__(self, ground=MAT):
        self.lamp = 1 / 20000
        """The level that perfect white reaches in a microsecond at a gain of 1."""
        self.reflects = ground * np.random.default_rng(0).normal(1, 0.03, (216, 384))

    def lay_dice(self):
        for left in (30, 60):
            self.reflects[40:56, left : left + 16] = WHITE

    def lay_board(self):
        self.reflects[5:210, 160:370] = WHITE

    def add_glare(self):
        self.reflects[100:130, 100:130] = 40

    def metered(self, highlights):
        """Time times gain: for a grey mean, or more if the highlights would be too dark."""
        top = self.reflects[self.reflects >= np.quantile(self.reflects, 0.98)].mean()
        return max(_MEAN / np.minimum(self.reflects, 1).mean(), highlights / top) / self.lamp

    def picture(self, light):
        level = np.minimum(self.reflects * self.lamp * light, 1)
        # sRGB, which is not quite the curve that the meter assumes.
        grey = 255 * np.maximum(1.055 * level ** (1 / 2.4) - 0.055, 0)
        return np.dstack([grey.round().astype(np.uint8)] * 3)


def die_level(frame):
    return int(frame.image[48, 38, 1])


def watch(camera, clock, seconds):
    """The last frame."""
    for _frame in range(round(seconds * 4)):
        clock.advance(0.25)
        frame = camera.read()
    return frame
