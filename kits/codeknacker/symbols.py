"""Our symbols and figures. Each is one flat shape, so it loses nothing in black and white."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

import cv2
import numpy as np

from kits import fonts
from kits.image import Image
from kits.sheet import Colour, Point

PAPER, INK, NIGHT, BRASS = (236, 248, 253), (36, 26, 24), (96, 54, 34), (70, 190, 246)
"""All of this kit's colours are B, G, R."""
_COLOURS = {
    "key": (10, 100, 184),
    "gem": (140, 118, 0),
    "lock": (50, 112, 30),
    "mask": (52, 38, 36),
    "moon": (160, 56, 104),
    "star": (44, 40, 200),
}
_SIZE = 384


class Stencil:
    """Draws on a mask whose sides run from 0 to 1. An `ink` of 0 cuts away."""

    def __init__(self) -> None:
        self.mask = np.zeros((_SIZE, _SIZE), np.uint8)

    def polygon(self, points: Sequence[Point], ink: int = 255) -> None:
        cv2.fillPoly(self.mask, [_pixels(points)], ink, cv2.LINE_AA)

    def oval(self, middle: Point, across: float, down: float = 0, ink: int = 255) -> None:
        angles = np.linspace(0, 2 * math.pi, 72)
        x, y = middle[0] + across * np.cos(angles), middle[1] + (down or across) * np.sin(angles)
        self.polygon(list(zip(x, y, strict=True)), ink)

    def line(self, points: Sequence[Point], width: float, ink: int = 255) -> None:
        cv2.polylines(self.mask, [_pixels(points)], False, ink, round(width * _SIZE), cv2.LINE_AA)

    def rounded(self, points: Sequence[Point], radius: float, ink: int = 255) -> None:
        self.polygon(points, ink)
        self.line([*points, points[0]], 2 * radius, ink)


def _pixels(points: Sequence[Point]) -> Image:
    return np.array(np.round(np.array(points) * _SIZE), np.int32)


def _key(pen: Stencil) -> None:
    pen.line([(0.4, 0.4), (0.84, 0.84)], 0.13)
    pen.line([(0.64, 0.64), (0.51, 0.77)], 0.11)
    pen.line([(0.79, 0.79), (0.66, 0.92)], 0.11)
    pen.oval((0.32, 0.3), 0.25)
    pen.oval((0.29, 0.27), 0.1, ink=0)


def _gem(pen: Stencil) -> None:
    pen.rounded([(0.27, 0.17), (0.73, 0.17), (0.93, 0.41), (0.5, 0.9), (0.07, 0.41)], 0.015)
    pen.line([(0.04, 0.41), (0.96, 0.41)], 0.035, 0)
    pen.line([(0.5, 0.86), (0.34, 0.41), (0.5, 0.17), (0.66, 0.41), (0.5, 0.86)], 0.03, 0)


def _lock(pen: Stencil) -> None:
    pen.oval((0.5, 0.32), 0.26)
    pen.polygon([(0.24, 0.32), (0.76, 0.32), (0.76, 0.5), (0.24, 0.5)])
    pen.line([(0.5, 0.32), (0.5, 0.5)], 0.3, 0)
    pen.rounded([(0.21, 0.52), (0.79, 0.52), (0.79, 0.86), (0.21, 0.86)], 0.06)
    pen.oval((0.5, 0.64), 0.075, ink=0)
    pen.line([(0.5, 0.66), (0.5, 0.79)], 0.065, 0)


def _mask(pen: Stencil) -> None:
    for side in (-1, 1):
        pen.oval((0.5 + side * 0.225, 0.52), 0.255, 0.21)
        pen.rounded([(0.5, 0.42), (0.5 + side * 0.46, 0.27), (0.5 + side * 0.46, 0.52)], 0.015)
    for side in (-1, 1):
        pen.oval((0.5 + side * 0.23, 0.52), 0.125, 0.085, ink=0)


def _moon(pen: Stencil) -> None:
    pen.oval((0.52, 0.5), 0.43)
    pen.oval((0.71, 0.39), 0.35, ink=0)


def _star(pen: Stencil) -> None:
    rays = [((0.44, 0.2)[index % 2], index * math.pi / 5) for index in range(10)]
    pen.rounded([(0.5 + r * math.sin(a), 0.53 - r * math.cos(a)) for r, a in rays], 0.025)


def _burt(pen: Stencil) -> None:
    pen.rounded([(0.14, 0.97), (0.25, 0.78), (0.75, 0.78), (0.86, 0.97)], 0.025)
    for y in (0.84, 0.93):
        pen.line([(0.05, y), (0.95, y)], 0.035, 0)
    pen.oval((0.5, 0.44), 0.32, 0.34)
    pen.oval((0.5, 0.07), 0.065)
    pen.oval((0.5, 0.57), 0.25, 0.17, ink=0)
    pen.line([(0.2, 0.3), (0.8, 0.3)], 0.03, 0)
    pen.line([(0.2, 0.45), (0.8, 0.45)], 0.19)
    for x in (0.38, 0.62):
        pen.oval((x, 0.44), 0.075, 0.058, ink=0)
        pen.oval((x + 0.028, 0.44), 0.03)
    pen.line([(0.42, 0.64), (0.51, 0.665), (0.61, 0.62)], 0.03)


def _detective(pen: Stencil) -> None:
    pen.rounded([(0.14, 0.97), (0.24, 0.72), (0.5, 0.86), (0.76, 0.72), (0.86, 0.97)], 0.025)
    pen.oval((0.5, 0.52), 0.27, 0.28)
    pen.oval((0.5, 0.53), 0.23, ink=0)
    pen.rounded([(0.26, 0.36), (0.32, 0.08), (0.5, 0.13), (0.68, 0.08), (0.74, 0.36)], 0.025)
    pen.oval((0.5, 0.37), 0.43, 0.065)
    pen.line([(0.27, 0.28), (0.73, 0.28)], 0.035, 0)
    for x in (0.41, 0.59):
        pen.oval((x, 0.52), 0.032)
    pen.line([(0.42, 0.64), (0.5, 0.67), (0.58, 0.64)], 0.03)


def _torch(pen: Stencil) -> None:
    pen.rounded([(0.08, 0.42), (0.46, 0.42), (0.46, 0.58), (0.08, 0.58)], 0.03)
    pen.rounded([(0.46, 0.42), (0.62, 0.3), (0.62, 0.7), (0.46, 0.58)], 0.03)
    for slope in (-1, 0, 1):
        pen.line([(0.75, 0.5 + slope * 0.16), (0.94, 0.5 + slope * 0.27)], 0.055)


_SHAPES: dict[str, Callable[[Stencil], None]] = {
    draw.__name__[1:]: draw
    for draw in (_key, _gem, _lock, _mask, _moon, _star, _burt, _detective, _torch)
}


def colour_of(name: str) -> Colour:
    """Numbers share one colour, which is what makes them the harder side."""
    return _COLOURS.get(name, NIGHT)


@lru_cache(maxsize=128)
def shape(name: str) -> Image:
    """A square uint8 mask. A name with no drawing of its own is lettered."""
    pen = Stencil()
    if name in _SHAPES:
        _SHAPES[name](pen)
        return pen.mask
    letters = fonts.glyph(name[:3], fonts.HEADING, 400)
    zoom = 0.88 * _SIZE / max(letters.shape)
    letters = cv2.resize(letters, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    top, left = (_SIZE - letters.shape[0]) // 2, (_SIZE - letters.shape[1]) // 2
    pen.mask[top : top + letters.shape[0], left : left + letters.shape[1]] = letters
    return pen.mask


def cut_out(name: str, colour: Colour | None = None) -> Image:
    """The shape in its colour on a clear ground: B, G, R, A."""
    return np.dstack([np.full((_SIZE, _SIZE, 3), colour or colour_of(name), np.uint8), shape(name)])
