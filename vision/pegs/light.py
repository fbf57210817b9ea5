"""Corrects a picture of the strip for the light's tint, shadows and glare."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from kits.code_breaker import strip
from kits.image import Image
from kits.mat import Area
from vision.pegs.locate import DOTS_PER_MM

_BLUR_MM = 1.5
"""A border is mixed with what lies this far beyond it."""
_DIRECTIONS = 36
_SHADOW_SLACK_MM = 2
_BURNT_OUT = 253
_LEAST_CONTRAST = 8
_LEAST_STEP = 0.17


@dataclass(frozen=True, eq=False)
class Patch:
    """A part of the strip whose border is bare grey ground."""

    tones: Image
    """In each channel, 0 is the rails' black and 1 the ground's grey."""
    slack: Image
    """How many times brighter the light may be than was reckoned, near a shadow's edge."""
    ceiling: Image
    """The highest tones that the camera could have told here."""
    well_lit: bool


class Light:
    def __init__(self, picture: Image) -> None:
        self._picture = cv2.blur(picture.astype(np.float32), (3, 3))
        ground = _inside(strip.FIELD)
        edges = (ground._replace(bottom=ground.top + 2), ground._replace(top=ground.bottom - 2))
        greys = np.array([self._along(edge) for edge in edges])
        blacks = np.array([self._along(_inside(rail)) for rail in strip.RAILS])
        steps = (greys - blacks).mean(2)
        # Shadow and glare leave some step from rail to ground. A finger on both leaves none.
        self.covered = bool((steps <= _LEAST_STEP * np.median(steps, 1, keepdims=True)).any())
        # Black ink gives back a share of the light. What a rail has beyond that share is glare.
        share = np.percentile(blacks / np.maximum(greys, 1), 30, axis=(0, 1))
        self._black = np.minimum(share, 0.8)
        self._glare = np.maximum(blacks - greys * self._black, 0) / (1 - self._black)

    def patch(self, middle: tuple[float, float], width: int, height: int) -> Patch:
        x, y = middle
        area = Area(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
        column = round((x - _inside(strip.FIELD).left) * DOTS_PER_MM)
        rails = self._glare[:, max(column - width, 0) : column + width]
        glare = np.median(rails[:1] if y < strip.FIELD.top else rails, 1).mean(0)
        shades = strip.cut(self._picture, area, DOTS_PER_MM) - glare
        border = np.maximum(shades[_border(*shades.shape[:2])], 1)
        tint = np.median(border / border.mean(1, keepdims=True), 0)
        brightness = _spread((border / tint).mean(1), *shades.shape[:2])
        ground = brightness[..., None] * tint
        reach = np.ones((2 * _SHADOW_SLACK_MM * DOTS_PER_MM + 1,) * 2, np.uint8)
        typical = np.median(ground, (0, 1))
        return Patch(
            ((shades / ground - self._black) / (1 - self._black)).astype(np.float32),
            cv2.dilate(brightness, reach) / brightness,
            ((_BURNT_OUT - glare) / typical - self._black) / (1 - self._black),
            well_lit=bool(
                (typical + glare).max() < _BURNT_OUT
                and (typical * (1 - self._black)).mean() >= _LEAST_CONTRAST
            ),
        )

    def _along(self, area: Area) -> Image:
        """A thin band's colour at each column, less specks and print."""
        colours = strip.cut(self._picture, area, DOTS_PER_MM).mean(0)
        reach = 5 * DOTS_PER_MM
        padded = np.pad(colours, ((reach, reach), (0, 0)), "edge")
        windows = np.lib.stride_tricks.sliding_window_view(padded, 2 * reach + 1, axis=0)
        median: Image = np.partition(windows, reach)[..., reach]
        return median


def _inside(area: Area) -> Area:
    left, top, right, bottom = area
    return Area(left + _BLUR_MM, top + _BLUR_MM, right - _BLUR_MM, bottom - _BLUR_MM)


def _spread(border: Image, height: int, width: int) -> Image:
    """The light within a patch, from that on its border.

    It is carried across along the lines whose two ends agree best, which follow a shadow's edge.
    """
    # A piece or its own shadow may touch the border for a short way.
    stretch = np.ones((1, len(border) // 8 | 1), np.uint8)
    thrice: Image = np.tile(border.astype(np.float32), (1, 3))
    for wipe in (cv2.MORPH_CLOSE, cv2.MORPH_OPEN):
        thrice = cv2.morphologyEx(thrice, wipe, stretch)
    border = thrice[0, len(border) : 2 * len(border)]
    starts, ends, shares = _lines(height, width)
    misfit = np.abs(border[starts[:, ::4, ::4]] - border[ends[:, ::4, ::4]]).sum((1, 2))
    best = misfit.argmin()
    light: Image = border[starts[best]] * (1 - shares[best]) + border[ends[best]] * shares[best]
    return light


@cache
def _border(height: int, width: int) -> tuple[Image, Image]:
    """The rows and columns of the outermost pixels, in their order around the patch."""
    rows, columns = np.nonzero(np.pad(np.zeros((height - 2, width - 2)), 1, constant_values=1))
    order = np.argsort(np.arctan2(rows - (height - 1) / 2, columns - (width - 1) / 2))
    return rows[order], columns[order]


@cache
def _lines(height: int, width: int) -> tuple[Image, Image, Image]:
    """For each direction and pixel: where its line starts and ends on the border, and its share."""
    number = np.zeros((height, width), np.int16)
    number[_border(height, width)] = np.arange(len(_border(height, width)[0]))
    angles = (np.arange(_DIRECTIONS)[:, None, None] + 0.01) * np.pi / _DIRECTIONS
    y, x = np.mgrid[:height, :width]
    ends, lengths = [], []
    for turn in (0, np.pi):
        down, across = np.sin(angles + turn), np.cos(angles + turn)
        length = np.minimum(
            ((down > 0) * (height - 1) - y) / down, ((across > 0) * (width - 1) - x) / across
        )
        row, column = np.rint([y + down * length, x + across * length]).astype(int)
        ends.append(number[row, column])
        lengths.append(length)
    return ends[0], ends[1], (lengths[0] / (lengths[0] + lengths[1] + 1e-6)).astype(np.float32)
