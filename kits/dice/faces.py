"""Art for die faces. Each face is a square uint8 mask in which 255 is ink."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from kits.fonts import glyph
from kits.image import Image, Random

SIDE = 96
_MIDDLE = SIDE / 2 - 0.5
_SUBPIXEL_BITS = 3

_CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
PIP_PLACES: dict[int, list[tuple[int, int]]] = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}
_SEGMENT_ENDS = {
    "a": ((-1, -1), (1, -1)),
    "b": ((1, -1), (1, 0)),
    "c": ((1, 0), (1, 1)),
    "d": ((-1, 1), (1, 1)),
    "e": ((-1, 0), (-1, 1)),
    "f": ((-1, -1), (-1, 0)),
    "g": ((-1, 0), (1, 0)),
}
_DIGIT_SEGMENTS = {1: "bc", 2: "abged", 3: "abgcd", 4: "fgbc", 5: "afgcd", 6: "afgecd"}


@dataclass(frozen=True)
class PipLayout:
    """Lengths are shares of the die's edge."""

    radius: float = 0.092
    spread: float = 0.25
    six_across: float = 0.23
    six_along: float = 0.27
    one_radius: float = 0.11
    straight_two: bool = False
    ring: bool = False

    @classmethod
    def random(cls, rng: Random) -> "PipLayout":
        radius = rng.uniform(0.06, 0.125)
        spread = rng.uniform(max(0.17, radius * 1.6), min(0.31, 0.41 - radius))
        along = max(spread * rng.uniform(0.95, 1.25), radius * rng.uniform(2.0, 2.2))
        return cls(
            radius=radius,
            spread=spread,
            six_across=max(spread * rng.uniform(0.7, 1.05), radius * 1.25),
            six_along=min(along, 0.34),
            one_radius=radius if rng.random() < 0.7 else rng.uniform(radius, 0.23),
            straight_two=rng.random() < 0.06,
            ring=rng.random() < 0.03,
        )


def blank() -> Image:
    return np.zeros((SIDE, SIDE), np.uint8)


def _fixed(points: Sequence[Sequence[float]] | Image) -> Image:
    """Face coordinates (0 at the middle, 1 to an edge length) as OpenCV's fixed-point pixels."""
    return np.array(np.round((np.asarray(points) * SIDE + _MIDDLE) * 2**_SUBPIXEL_BITS), np.int32)


def _disc(face: Image, x: float, y: float, radius: float, ink: int = 255) -> None:
    centre = _fixed([(x, y)])[0].tolist()
    size = round(radius * SIDE * 2**_SUBPIXEL_BITS)
    cv2.circle(face, centre, size, ink, -1, cv2.LINE_AA, _SUBPIXEL_BITS)


def _polygon(face: Image, points: Sequence[Sequence[float]] | Image, ink: int = 255) -> None:
    cv2.fillPoly(face, [_fixed(points)], ink, cv2.LINE_AA, _SUBPIXEL_BITS)


def _box(face: Image, x: float, y: float, half_w: float, half_h: float, ink: int = 255) -> None:
    corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    _polygon(face, [(x + dx * half_w, y + dy * half_h) for dx, dy in corners], ink)


def _stroke(face: Image, points: Sequence[Sequence[float]] | Image, width: float) -> None:
    thickness = max(1, round(width * SIDE))
    cv2.polylines(face, [_fixed(points)], False, 255, thickness, cv2.LINE_AA, _SUBPIXEL_BITS)


def pip_face(count: int, layout: PipLayout) -> Image:
    face = blank()
    across, along = (layout.six_across, layout.six_along) if count == 6 else (layout.spread,) * 2
    radius = layout.one_radius if count == 1 else layout.radius
    places = [(0, -1), (0, 1)] if count == 2 and layout.straight_two else PIP_PLACES[count]
    for x, y in places:
        _disc(face, x * across, y * along, radius)
        if layout.ring:
            _disc(face, x * across, y * along, radius * 0.5, 0)
    return face


def text_face(
    text: str, font: str, height: float = 0.6, aspect: float = 1, top: float = 0
) -> Image:
    """`text`, `height` of the edge tall, its middle `top` below the face's."""
    ink = glyph(text, font)
    rows = max(2, round(height * SIDE))
    columns = int(np.clip(ink.shape[1] * rows / ink.shape[0] * aspect, 2, SIDE * 0.78))
    face = blank()
    y = int(np.clip((SIDE - rows) / 2 + top * SIDE, 0, SIDE - rows))
    x = (SIDE - columns) // 2
    face[y : y + rows, x : x + columns] = cv2.resize(
        ink, (columns, rows), interpolation=cv2.INTER_AREA
    )
    return face


def mark_six(face: Image, height: float, rng: Random) -> None:
    """Add the dot or bar that many dice put on a 6."""
    if rng.random() < 0.5:
        _disc(face, height * 0.42, height * 0.45, 0.045)
    else:
        _box(face, 0, min(0.42, height / 2 + 0.07), height * 0.28, 0.022)


def segment_face(
    digit: int,
    height: float = 0.6,
    width: float = 0.32,
    stroke: float = 0.1,
    gap: float = 0.012,
    slant: float = 0,
    centred_one: bool = True,
) -> Image:
    """A seven-segment digit. A negative `gap` joins the segments."""
    face = blank()
    half = np.array([width / 2, (height - stroke) / 2])
    for name in _DIGIT_SEGMENTS[digit]:
        start, end = (np.array(point) * half for point in _SEGMENT_ENDS[name])
        step = (end - start) / np.linalg.norm(end - start)
        start, end = start + step * gap, end - step * gap
        tip, side = step * stroke / 2, step[::-1] * stroke / 2
        bar = np.array(
            [start, start + tip + side, end - tip + side, end, end - tip - side, start + tip - side]
        )
        bar[:, 0] -= bar[:, 1] * slant + (half[0] if digit == 1 and centred_one else 0)
        _polygon(face, bar)
    return face


def chip_face(rng: Random) -> Image:
    """A microchip: a body with legs or traces, or the contact pad of a bank card."""
    face = blank()
    if rng.random() < 0.22:
        _contact_pad(face, rng)
        return face
    half_w = rng.uniform(0.15, 0.27)
    half_h = half_w * (1 if rng.random() < 0.6 else rng.uniform(0.6, 1))
    legs, leg = int(rng.integers(3, 8)), rng.uniform(0.06, 0.13)
    thickness = half_w / legs * rng.uniform(0.35, 0.6)
    four_sided, pads = rng.random() < 0.75, rng.random() < 0.25
    for along in np.linspace(-0.78, 0.78, legs):
        _box(face, along * half_w, 0, thickness, half_h + leg)
        tips = [(along * half_w, half_h + leg)]
        if four_sided:
            _box(face, 0, along * half_h, half_w + leg, thickness)
            tips.append((half_w + leg, along * half_h))
        for x, y in tips if pads else []:
            _disc(face, x, y, thickness * 1.6)
            _disc(face, -x, -y, thickness * 1.6)
    _box(face, 0, 0, half_w, half_h)
    inner = rng.uniform(0.5, 0.85)
    if rng.random() < 0.65:
        _box(face, 0, 0, half_w * inner, half_h * inner, 0)
        if rng.random() < 0.6:
            _box(face, 0, 0, half_w * inner * 0.65, half_h * inner * 0.65)
    return face


def _contact_pad(face: Image, rng: Random) -> None:
    half_w, half_h, groove = rng.uniform(0.28, 0.38), rng.uniform(0.24, 0.34), 0.012
    _box(face, 0, 0, half_w, half_h)
    for y in np.linspace(-half_h, half_h, int(rng.integers(4, 6)))[1:-1]:
        _box(face, 0, y, half_w, groove, 0)
    core = rng.uniform(0.08, 0.14)
    _box(face, 0, 0, core + 2 * groove, half_h, 0)
    _box(face, 0, 0, core, half_h)


def glass_face() -> Image:
    """A magnifying glass."""
    face = blank()
    _stroke(face, [(0, 0), (0.27, 0.27)], 0.1)
    _disc(face, -0.08, -0.08, 0.23)
    _disc(face, -0.08, -0.08, 0.16, 0)
    return face


def symbol_face(rng: Random) -> Image:
    """An invented picture, standing for dice that we have never seen."""
    face = blank()
    kind = rng.integers(4)
    if kind == 0:
        points = int(rng.integers(3, 8))
        angles = np.linspace(0, 2 * np.pi, 2 * points, endpoint=False)
        radii = np.tile([rng.uniform(0.3, 0.4), rng.uniform(0.1, 0.25)], points)
        _polygon(face, np.stack([np.cos(angles) * radii, np.sin(angles) * radii], 1))
    elif kind == 1:
        angles = np.linspace(0, 2 * np.pi, 9, endpoint=False)
        radii = rng.uniform(0.08, 0.4, 9)
        _polygon(face, np.stack([np.cos(angles) * radii, np.sin(angles) * radii], 1))
    elif kind == 2:
        for _ in range(2):
            _stroke(face, rng.uniform(-0.3, 0.3, (3, 2)), rng.uniform(0.05, 0.11))
    else:
        x, y = rng.uniform(-0.1, 0.1, 2)
        radius, angle = rng.uniform(0.18, 0.27), rng.uniform(0, 2 * np.pi)
        _stroke(face, [(x, y), (0.36 * np.cos(angle), 0.36 * np.sin(angle))], 0.09)
        _disc(face, x, y, radius)
        _disc(face, x + rng.uniform(0, 0.08), y, radius * rng.uniform(0.5, 0.75), 0)
    return face
