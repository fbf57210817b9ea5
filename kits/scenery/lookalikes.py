"""Surfaces and things that are easily taken for dice: busy print, carpets, plugs, keys, coins."""

from collections.abc import Sequence

import cv2
import numpy as np

from kits.fonts import glyph
from kits.image import (
    Image,
    Random,
    bgr,
    filled,
    mix,
    random_colour,
    smooth_noise,
    to_canvas,
    to_colour,
)


def busy_surface(rng: Random, height: int, width: int) -> Image:
    surface = [_fallen_leaves, _fallen_leaves, _flecks, _pile][rng.integers(4)](rng, height, width)
    if rng.random() < 0.6:
        grain = smooth_noise(rng, height, width, rng.uniform(1.5, 9))
        surface *= to_colour(1 + grain * np.float32(rng.uniform(0.03, 0.25)))
    return surface


def _fallen_leaves(rng: Random, height: int, width: int) -> Image:
    """Shapes of all sizes on top of each other have much the statistics of real pictures."""
    palette = np.array([random_colour(rng) for _ in range(rng.integers(2, 6))]) * 255
    frame = filled(height, width, palette[0]).astype(np.uint8)
    count = int(rng.uniform(40, 420))
    radii = np.minimum(rng.uniform(1.2, 6) / np.sqrt(rng.uniform(0.004, 1, count)), 60)
    places = (rng.random((count, 2)) * (width, height)).astype(int).tolist()
    colours = palette[rng.integers(len(palette), size=count)] * rng.uniform(0.5, 1.4, (count, 1))
    shapes = rng.random((count, 3)).tolist()
    for index in np.argsort(-radii * rng.uniform(0.3, 1, count)).tolist():
        (kind, squash, angle), radius = shapes[index], float(radii[index])
        axes = (int(radius), int(radius * (0.15 + 0.85 * squash)))
        outline = cv2.ellipse2Poly(
            places[index], axes, int(angle * 180), 0, 360, 20 + int(kind * 90)
        )
        cv2.fillConvexPoly(frame, np.asarray(outline), colours[index].tolist())
    return to_canvas(frame)


def _flecks(rng: Random, height: int, width: int) -> Image:
    surface = filled(height, width, random_colour(rng))
    cell = rng.uniform(1.8, 12)
    for _ in range(rng.integers(1, 5)):
        noise = smooth_noise(rng, height, width, cell * rng.uniform(0.7, 1.6))
        share = np.clip((noise - rng.uniform(0, 2.4)) * rng.uniform(0.7, 4), 0, 1)
        surface = mix(surface, random_colour(rng), share)
    return surface


def _pile(rng: Random, height: int, width: int) -> Image:
    """A rough surface in low light."""
    relief = smooth_noise(rng, height, width, rng.uniform(3, 16), rng.uniform(0.5, 2))
    slope = relief - np.roll(relief, rng.integers(1, 4, 2).tolist(), (0, 1))
    shading = 1 + slope / slope.std() * np.float32(rng.uniform(0.08, 0.4))
    return filled(height, width, random_colour(rng)) * to_colour(shading)


def add_solids(canvas: Image, rng: Random, scale: float, fonts: Sequence[str]) -> None:
    """Things with a body, a shine and a shadow, of about the size `scale`."""
    height, width = canvas.shape[:2]
    for _ in range(rng.integers(1, 4)):
        mask, marks = np.zeros((2, height, width), np.uint8)
        centre = rng.random(2) * (width, height)
        [_plug, _plug, _coins, _keys][rng.integers(4)](mask, marks, rng, centre, scale, fonts)
        cover = cv2.blur(mask, (2, 2)).astype(np.float32) / 255
        drift = np.array([[1, 0, 0], [0, 1, 0]]) + np.outer(rng.normal(0, 0.15, 2), [0, 0, scale])
        shadow = cv2.blur(cv2.warpAffine(cover, drift, (width, height)), (5, 5))
        canvas *= to_colour(1 - shadow * np.float32(rng.uniform(0, 0.6)))
        dome = cv2.blur(cover, (int(rng.uniform(3, 3 + scale * 0.4)),) * 2)
        slope = dome - np.roll(dome, rng.integers(-3, 4, 2).tolist(), (0, 1))
        colour = bgr(1, 1, 1) * rng.uniform(0.03, 0.4) if rng.random() < 0.5 else random_colour(rng)
        body = mix(filled(height, width, colour), random_colour(rng), marks * np.float32(1 / 255))
        sheen = smooth_noise(rng, height, width, rng.uniform(3, 14)) - rng.uniform(0.8, 2.5)
        body += to_colour(slope * np.float32(rng.uniform(0, 0.6)) + np.clip(sheen, 0, 1) * 0.3)
        canvas[:] = mix(canvas, body, cover)


def _rounded_box(mask: Image, centre: Image, w: float, h: float, angle: float, radius: int) -> None:
    corners = cv2.boxPoints(((centre[0], centre[1]), (w - radius, h - radius), angle))
    outline = corners.astype(np.int32)
    cv2.fillConvexPoly(mask, outline, 255)
    cv2.polylines(mask, [outline], True, 255, radius)


def _plug(
    mask: Image, marks: Image, rng: Random, centre: Image, scale: float, fonts: Sequence[str]
) -> None:
    size, angle = scale * rng.uniform(0.6, 1.5), rng.uniform(0, 360)
    along = np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])
    _rounded_box(mask, centre, size * rng.uniform(1, 2.2), size, angle, 1 + int(size * 0.3))
    if rng.random() < 0.7:
        ends = (centre + along * size * reach for reach in (rng.choice([0, -8]), 8))
        cv2.line(mask, *(end.astype(int).tolist() for end in ends), 255, 1 + int(size * 0.25))  # type: ignore[call-overload]
    for _ in range(rng.integers(4)):
        start, end = (centre + rng.normal(0, size * 0.3, 2) for _ in range(2))
        cv2.line(
            marks,
            start.astype(int).tolist(),
            end.astype(int).tolist(),
            int(rng.uniform(30, 160)),
            1,
        )


def _coins(
    mask: Image, marks: Image, rng: Random, centre: Image, scale: float, fonts: Sequence[str]
) -> None:
    for place in centre + rng.normal(0, scale * 2, (rng.integers(1, 5), 2)):
        radius, middle = int(scale * rng.uniform(0.25, 0.75)), place.astype(int).tolist()
        cv2.circle(mask, middle, radius, 255, -1)
        if rng.random() < 0.5:
            cv2.circle(marks, middle, int(radius * 0.8), int(rng.uniform(30, 200)), 1)


def _keys(
    mask: Image, marks: Image, rng: Random, centre: Image, scale: float, fonts: Sequence[str]
) -> None:
    """A corner of a keyboard."""
    pitch, angle = scale * rng.uniform(0.6, 1.4), rng.uniform(0, 360)
    turn = cv2.getRotationMatrix2D((0, 0), -angle, 1)[:, :2]
    font, gap = str(rng.choice(fonts)), rng.uniform(0.78, 1)
    for row, column in np.ndindex(int(rng.integers(2, 5)), int(rng.integers(3, 6))):
        middle = centre + turn @ [column + row * 0.3, row] * pitch
        _rounded_box(mask, middle, pitch * gap, pitch * gap, angle, 2)
        ink = glyph(str(rng.choice(["Q", "W", "E", "A", "S", "esc", "F1", "~", "tab", "!"])), font)
        zoom = pitch * rng.uniform(0.2, 0.45) / max(ink.shape)
        corner = middle + rng.normal(0, pitch * 0.1, 2) - turn @ ink.shape[::-1] * zoom / 2
        marks |= cv2.warpAffine(ink, np.column_stack([turn * zoom, corner]), mask.shape[::-1])
