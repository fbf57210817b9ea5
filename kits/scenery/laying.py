"""Lays flat pieces, such as cards and tiles, on a drawn table."""

import cmath
import math

import cv2
import numpy as np

from kits import mat
from kits.image import Image, mix, to_canvas, to_colour
from kits.sheet import Point


def point_on(point: Point, size: Point, middle: Point, angle: float) -> Point:
    """Where a point of a piece of this size is on the table, once `lay` has put the piece there."""
    offset = complex(*point) - complex(*size) / 2
    place = complex(*middle) + offset * cmath.rect(1, math.radians(angle))
    return place.real, place.imag


def lay(
    canvas: Image,
    art: Image,
    middle: Point,
    width: float,
    angle: float = 0,
    thickness: float = 0.5,
    pixels_per_mm: float = mat.PIXELS_PER_MM,
) -> None:
    """`art` is uint8 BGR or BGRA. Lengths are millimetres; `angle` is degrees clockwise."""
    zoom = width * pixels_per_mm / art.shape[1]
    if zoom < 0.7:
        art = cv2.resize(art, None, fx=zoom * 1.4, fy=zoom * 1.4, interpolation=cv2.INTER_AREA)
        zoom = width * pixels_per_mm / art.shape[1]
    drop = thickness * pixels_per_mm
    at = np.array(middle) * pixels_per_mm
    reach = np.hypot(*art.shape[:2]) * zoom / 2 + 2 * drop + 3
    left, top = np.maximum(at - reach, 0).astype(int)
    under = canvas[top : max(0, int(at[1] + reach)), left : max(0, int(at[0] + reach))]
    if not under.size:
        return
    centre = ((art.shape[1] - 1) / 2, (art.shape[0] - 1) / 2)
    place = cv2.getRotationMatrix2D(centre, -angle, zoom)
    place[:, 2] += at - centre - (left, top)
    size = under.shape[1::-1]
    colour = np.ascontiguousarray(art[..., :3])
    opaque = (
        np.ascontiguousarray(art[..., 3])
        if art.shape[2] == 4
        else np.full(art.shape[:2], 255, np.uint8)
    )
    cover = to_canvas(cv2.warpAffine(opaque, place, size))
    shifted = place + np.array([[0, 0, drop * 0.6], [0, 0, drop * 0.8]])
    shadow = cv2.blur(to_canvas(cv2.warpAffine(opaque, shifted, size)), (int(drop) + 3,) * 2)
    under *= to_colour(1 - shadow * np.float32(0.35))
    warped = cv2.warpAffine(colour, place, size, borderMode=cv2.BORDER_REPLICATE)
    under[:] = mix(under, to_canvas(warped), cover)
