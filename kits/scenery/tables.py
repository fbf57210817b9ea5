"""Table tops of every kind, and the things that lie about on them."""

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
    to_frame,
)


def random_table(rng: Random, height: int, width: int) -> Image:
    base = random_colour(rng)
    if rng.random() < 0.22:
        base = bgr(rng.uniform(0.25, 0.8), rng.uniform(0.6, 0.88), 1) * rng.uniform(0.25, 0.95)
    other = random_colour(rng) if rng.random() < 0.35 else base * rng.uniform(0.4, 1.5)
    pattern = _PATTERNS[rng.integers(len(_PATTERNS))](rng, height, width)
    strength = rng.choice([rng.uniform(0, 0.3), rng.uniform(0.2, 1)])
    table = mix(filled(height, width, base), other, np.clip(pattern, 0, 1) * strength)
    if rng.random() < 0.12:
        table = mix(table, random_colour(rng), np.clip(_speckle(rng, height, width), 0, 1))
    if rng.random() < 0.5:
        grain = smooth_noise(rng, height, width, rng.uniform(1.2, 4))
        table *= to_colour(1 + grain * np.float32(rng.uniform(0, 0.09)))
    return table


def _coordinates(rng: Random, height: int, width: int) -> tuple[Image, Image]:
    angle = rng.uniform(0, np.pi)
    x, y = np.arange(width, dtype=np.float32)[None], np.arange(height, dtype=np.float32)[:, None]
    cos, sin = np.float32(np.cos(angle)), np.float32(np.sin(angle))
    return x * cos + y * sin, y * cos - x * sin


def _clouds(rng: Random, height: int, width: int) -> Image:
    cell = rng.uniform(10, 90)
    fine = smooth_noise(rng, height, width, cell / 4)
    return 0.5 + 0.3 * smooth_noise(rng, height, width, cell) + 0.12 * fine


def _speckle(rng: Random, height: int, width: int) -> Image:
    noise = smooth_noise(rng, height, width, rng.uniform(2, 12), rng.uniform(0.6, 2.5))
    return (noise - rng.uniform(-0.3, 1)) * rng.uniform(0.5, 3)


def _wood(rng: Random, height: int, width: int) -> Image:
    across, _ = _coordinates(rng, height, width)
    warp = smooth_noise(rng, height, width, rng.uniform(40, 120)) * rng.uniform(0, 8)
    rings = (across + warp) / rng.uniform(0.8, 7)
    grain: Image = 0.4 + 0.3 * np.sin(rings) + 0.25 * np.sin(rings * 0.37 + warp)
    return grain


def _weave(rng: Random, height: int, width: int) -> Image:
    across, along = _coordinates(rng, height, width)
    pitch = rng.choice([rng.uniform(0.7, 2.5), rng.uniform(2, 12)])
    first, second = np.sin(across / pitch), np.sin(along / (pitch * rng.uniform(0.7, 1.5)))
    cloth = [first * second, (first + second) / 2, np.maximum(first, second) ** 9][rng.integers(3)]
    worn = smooth_noise(rng, height, width, 5) * rng.uniform(0, 0.35)
    woven: Image = (cloth + worn - rng.uniform(0, 0.6)) * rng.uniform(1, 5) + 0.3
    return woven


_PATTERNS = (_clouds, _clouds, _speckle, _wood, _wood, _weave, _weave)
_WORDS = ("2", "3", "4", "5", "6", "8", "10", "12", "o", "Score", "GO", "table 41", "e", "B")


def add_clutter(
    canvas: Image, rng: Random, scale: float, fonts: Sequence[str], words: Sequence[str] = _WORDS
) -> Image:
    """Strew edges, cables, tokens, print and dots about. `scale` is a die's size in pixels."""
    frame = to_frame(canvas)
    for _ in range(rng.choice([1, 2, 4, 8, 16])):
        colour = (random_colour(rng) * 255).tolist()
        centre = rng.uniform(0, 1, 2) * frame.shape[1::-1]
        kind = rng.integers(len(_CLUTTER) + 2)
        if kind < len(_CLUTTER):
            _CLUTTER[kind](frame, rng, centre, scale, colour)
        else:
            _print(frame, rng, centre, scale, str(rng.choice(fonts)), words)
    return to_canvas(frame)


def _slab(frame: Image, rng: Random, centre: Image, scale: float, colour: list[float]) -> None:
    corners = rng.choice([3, 4, 4, 6])
    angles = np.linspace(0, 2 * np.pi, corners, endpoint=False) + rng.uniform(0, 6.3)
    reach = scale * rng.choice([rng.uniform(0.3, 1.2), rng.uniform(1.5, 6)])
    radii = reach * np.array([1, rng.uniform(0.4, 1)])
    outline = (centre + np.stack([np.cos(angles), np.sin(angles)], 1) * radii).astype(np.int32)
    if rng.random() < 0.7:
        cv2.fillPoly(frame, [outline], colour, cv2.LINE_AA)
    if rng.random() < 0.5:
        edge = (random_colour(rng) * 255).tolist()
        cv2.polylines(frame, [outline], True, edge, int(rng.integers(1, 9)), cv2.LINE_AA)


def _cable(frame: Image, rng: Random, centre: Image, scale: float, colour: list[float]) -> None:
    heading = rng.uniform(0, 6.3) + np.cumsum(rng.normal(rng.normal(0, 0.1), 0.1, 24))
    path = centre + np.cumsum(np.stack([np.cos(heading), np.sin(heading)], 1), 0) * scale * 0.3
    width = 1 + int(scale * rng.uniform(0, 0.3))
    cv2.polylines(frame, [path.astype(np.int32)], False, colour, width, cv2.LINE_AA)


def _token(frame: Image, rng: Random, centre: Image, scale: float, colour: list[float]) -> None:
    radius = scale * rng.choice([rng.uniform(0.1, 0.8), rng.uniform(0.8, 3)])
    squash, angle = rng.uniform(0.6, 1), rng.uniform(0, 180)
    for share in [1, *sorted(rng.uniform(0.55, 0.95, rng.integers(3)), reverse=True)]:
        axes = (int(radius * share), int(radius * share * squash))
        cv2.ellipse(
            frame, centre.astype(int).tolist(), axes, angle, 0, 360, colour, -1, cv2.LINE_AA
        )
        colour = (np.array(colour) * rng.uniform(0.6, 1.4)).tolist()


def _dots(frame: Image, rng: Random, centre: Image, scale: float, colour: list[float]) -> None:
    radius = 1 + int(scale * rng.uniform(0.03, 0.16))
    for place in centre + rng.normal(0, scale * rng.uniform(0.6, 2), (rng.integers(1, 12), 2)):
        cv2.circle(frame, place.astype(int).tolist(), radius, colour, -1, cv2.LINE_AA)


def _print(
    frame: Image, rng: Random, centre: Image, scale: float, font: str, words: Sequence[str]
) -> None:
    """A word or number, at times on a round counter."""
    ink = glyph(str(rng.choice(words)), font)
    height = scale * rng.uniform(0.25, 1)
    if rng.random() < 0.3:
        counter = (random_colour(rng) * 255).tolist()
        cv2.circle(frame, centre.astype(int).tolist(), int(height * 1.1), counter, -1, cv2.LINE_AA)
    middle = (ink.shape[1] / 2, ink.shape[0] / 2)
    place = cv2.getRotationMatrix2D(middle, rng.uniform(0, 360), height / ink.shape[0])
    place[:, 2] += centre - middle
    mask = cv2.warpAffine(ink, place, frame.shape[1::-1])
    frame[mask > 127] = random_colour(rng) * 255


_CLUTTER = (_slab, _slab, _cable, _token, _token, _dots)
