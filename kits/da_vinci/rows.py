"""Rows along the mat's edges, and the pool between them, under the drawn camera."""

import cmath
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from kits import mat
from kits.da_vinci import art
from kits.da_vinci.pieces import Colour, Value, on_mat
from kits.image import Image, mix, to_canvas, to_colour
from kits.scenery.laying import lay
from kits.sheet import Point

_FOOT = (32.0, 42.0)
"""How far in a row stands, at a long edge and at a short one."""
_MIDDLE = complex(*mat.VIEW.middle)


@dataclass(frozen=True)
class LooseTile:
    colour: Colour
    value: Value | None
    """None unless it lies face up."""
    at: Point
    """The middle of a lying tile, or of the foot of a standing one's back."""
    angle: float
    standing: bool = False


def in_row(edge: int, along: float, inwards: float = 0) -> Point:
    """`along` counts from the edge's middle towards the high end."""
    return on_mat(edge, along, _FOOT[edge % 2] + inwards)


class TileBox:
    """Our folded cards, or with `thickness` a box's solid tiles."""

    def __init__(
        self,
        style: art.TileStyle = art.OUR_STYLE,
        width: float = art.WIDTH,
        thickness: float = 0,
        light: complex = 0.06 + 0.08j,
    ) -> None:
        """`light` is where the shadow of a point one millimetre high falls."""
        self.width, self._thickness, self._light = width, thickness, light
        self._picture = cache(
            lambda colour, value: cv2.resize(
                art.back(colour) if value is None else art.face(colour, value, style),
                (72, 108),
                interpolation=cv2.INTER_AREA,
            )
        )

    def painter(self, tiles: Sequence[LooseTile]) -> Callable[[Image], None]:
        def paint(canvas: Image) -> None:
            standing = [tile for tile in tiles if tile.standing]
            for tile in (tile for tile in tiles if not tile.standing):
                picture = self._picture(tile.colour, tile.value)
                lay(canvas, picture, tile.at, self.width, tile.angle, thickness=2)
            for tile in standing:
                _shade(canvas, [at + self._light * up for at, up in self._corners(tile)])
            # What stands nearer to the lens hides the rest.
            for tile in sorted(standing, key=lambda each: -abs(complex(*each.at) - _MIDDLE)):
                self._stand(canvas, tile)

        return paint

    def _corners(self, tile: LooseTile) -> list[tuple[complex, float]]:
        """Each with its height: the back's four from its top left, and then the face's."""
        turn, high = cmath.rect(1, math.radians(tile.angle)), self.width * 1.5
        top, foot = ((0, self._thickness),) * 2 if self._thickness else ((6, 6), (0, 12))
        half = self.width / 2
        return [
            (complex(*tile.at) + complex(x, y) * turn, up)
            for upper, lower in zip(top, foot, strict=True)
            for x, y, up in (
                (half, upper, high),
                (-half, upper, high),
                (-half, lower, 0),
                (half, lower, 0),
            )
        ]

    def _stand(self, canvas: Image, tile: LooseTile) -> None:
        lens, back = mat.CAMERA_HEIGHT, self._picture(tile.colour, None)
        seen = [_MIDDLE + (at - _MIDDLE) * lens / (lens - up) for at, up in self._corners(tile)]
        plain = np.full_like(back[:36], back[0, 0])
        facing = cmath.rect(1, math.radians(tile.angle + 90)).conjugate() * self._light
        lit = 0.8 + min(max(facing.real, -0.1), 0.1)
        faces = [(back, (0, 1, 2, 3), lit)]
        if self._thickness:
            sides = [(plain, (0, 4, 7, 3), 0.7), (plain, (1, 5, 6, 2), 0.7)]
            faces = [*sides, *faces, (plain, (4, 5, 1, 0), 0.98)]
        for picture, corners, shade in faces:
            rimmed = (picture * shade).astype(np.uint8)
            rimmed[:, [0, 1, -2, -1]] = rimmed[0, 0] * 0.7 + 22
            _paste(canvas, rimmed, [seen[corner] for corner in corners])


def _window(canvas: Image, points: Sequence[complex]) -> tuple[Image, Image]:
    """The part of the canvas round `points`, and their places in it."""
    pixels = np.array([(each.real, each.imag) for each in points]) * mat.PIXELS_PER_MM
    left, top = np.clip(pixels.min(0) - 8, 0, np.subtract(canvas.shape[1::-1], 1)).astype(int)
    right, bottom = np.maximum(pixels.max(0) + 8, 1).astype(int)
    return canvas[top:bottom, left:right], (pixels - (left, top)).astype(np.float32)


def _shade(canvas: Image, points: Sequence[complex]) -> None:
    under, corners = _window(canvas, points)
    shadow = np.zeros(under.shape[:2], np.float32)
    cv2.fillConvexPoly(shadow, cv2.convexHull(corners.astype(np.int32)), (0.3,))
    under *= to_colour(1 - cv2.blur(shadow, (9, 9)))


def _paste(canvas: Image, picture: Image, points: Sequence[complex]) -> None:
    under, corners = _window(canvas, points)
    (height, width), size = picture.shape[:2], under.shape[1::-1]
    own = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32) - 0.5
    place = cv2.getPerspectiveTransform(own, corners)
    cover = cv2.warpPerspective(np.ones((height, width), np.float32), place, size)
    warped = cv2.warpPerspective(picture, place, size, borderMode=cv2.BORDER_REPLICATE)
    under[:] = mix(under, to_canvas(warped), cover)
