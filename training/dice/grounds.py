"""What the dice of a scene lie on: a table with its clutter, a tray or a dish."""

from collections.abc import Sequence

import cv2
import numpy as np

from kits.image import (
    Image,
    Random,
    filled,
    mix,
    random_colour,
    smooth_noise,
    to_canvas,
    to_colour,
    to_frame,
)
from kits.scenery.lookalikes import add_solids, busy_surface
from kits.scenery.tables import add_clutter, random_table


def cluttered_table(rng: Random, side: int, die_size: float, fonts: Sequence[str]) -> Image:
    canvas, scale = random_table(rng, side, side), float(np.clip(die_size, 24, 60))
    if rng.random() < 0.1:
        canvas = _stone(rng, side)
    if rng.random() < 0.5:
        canvas = add_clutter(canvas, rng, scale, fonts)
    if rng.random() < 0.42:
        share = np.clip((smooth_noise(rng, side, side, 150) + rng.choice([0, 3])) * 40, 0, 1)
        surface = _coarse_weave(rng, side) if rng.random() < 0.25 else busy_surface(rng, side, side)
        canvas = mix(canvas, surface, share)
    if rng.random() < 0.33:
        add_solids(canvas, rng, scale, fonts)
    return canvas


def _stone(rng: Random, side: int) -> Image:
    """Terrazzo, granite or a flecked worktop, whose chips pass for pips."""
    pale = rng.uniform(0.55, 0.95) + rng.normal(0, 0.05, 3)
    base = pale if rng.random() < 0.6 else random_colour(rng)
    frame = to_frame(filled(side, side, base))
    tones = [base * rng.uniform(0.1, 0.7), base * rng.uniform(0.3, 1.5), random_colour(rng)]
    count = int(np.exp(rng.uniform(1.5, 6.3)))
    radii = rng.uniform(1.2, 5) * np.exp(rng.normal(0, 0.45, (count, 1, 1)))
    turns = np.sort(rng.uniform(0, 1.2, (count, 6)) + np.arange(6) * 1.05)
    chips = np.dstack([np.cos(turns), np.sin(turns)]) * rng.uniform(0.6, 1.2, (count, 6, 1))
    chips = (chips * radii + rng.uniform(0, side, (count, 1, 2))) * 8
    for chip, tone in zip(chips.astype(np.int32), rng.integers(3, size=count), strict=True):
        cv2.fillPoly(frame, [chip], (tones[tone] * 255).tolist(), cv2.LINE_AA, 3)
    grain = smooth_noise(rng, side, side, rng.uniform(1.5, 7)) * np.float32(rng.uniform(0, 0.1))
    return to_canvas(cv2.GaussianBlur(frame, (0, 0), rng.uniform(0.3, 1.5))) * to_colour(1 + grain)


def _coarse_weave(rng: Random, side: int) -> Image:
    """Upholstery, whose rows of knots look like sixes wherever a shadow frames them."""
    across, along = _axes(rng, side, (0, 0))
    pitch = rng.uniform(0.9, 3.2)
    wander = smooth_noise(rng, side, side, rng.uniform(12, 50)) * rng.uniform(0, 2)
    knots = np.sin((across + wander) / pitch) + np.sin(along / (pitch * rng.uniform(0.7, 1.8)))
    uneven = smooth_noise(rng, side, side, pitch * rng.uniform(2, 6)) * rng.uniform(0.1, 0.7)
    share = np.clip((knots + uneven - rng.uniform(0.3, 1.4)) * rng.uniform(1, 3), 0, 1)
    cloth = mix(filled(side, side, random_colour(rng)), random_colour(rng), share)
    return cloth * to_colour(1 + smooth_noise(rng, side, side, 2.5) * np.float32(0.15))


def tray(rng: Random, side: int, die_size: float) -> Image:
    """Felt, and up to two walls with the table beyond them."""
    felt = to_colour(1 + smooth_noise(rng, side, side, rng.uniform(1.5, 6)) * rng.uniform(0, 0.08))
    canvas = filled(side, side, random_colour(rng)) * felt
    if rng.random() < 0.3:
        canvas = random_table(rng, side, side)
    across, along = _axes(rng, side, rng.uniform(0.3, 0.7, 2) * side)
    beyond = across - rng.uniform(0.1, 0.45) * side
    if rng.random() < 0.6:
        beyond = np.maximum(beyond, along - rng.uniform(0.1, 0.45) * side)
    canvas = mix(canvas, random_colour(rng), np.clip(beyond, 0, 1))
    return mix(canvas, random_colour(rng), np.clip(beyond - die_size * rng.uniform(0.2, 1), 0, 1))


def add_dish(canvas: Image, rng: Random, middle: Image, die_size: float) -> Image:
    """The rims of a cup or dish around the place `middle`."""
    across, along = _axes(rng, len(canvas), middle + rng.normal(0, 0.12 * die_size, 2))
    radius = cv2.magnitude(across, along) / np.float32(die_size)
    colour = random_colour(rng)
    canvas = mix(canvas, colour * rng.uniform(0.2, 1), np.full(radius.shape, rng.uniform(0.6, 1)))
    first = rng.choice([rng.uniform(0.72, 1), rng.uniform(1, 2.2)])
    for edge in first + np.cumsum(rng.uniform(0, 0.22, rng.integers(1, 5))):
        beyond = np.clip((radius - edge) * rng.uniform(6, 30), 0, 1) * rng.uniform(0.3, 1)
        canvas = mix(canvas, colour * rng.uniform(0.1, 1.4), beyond)
    return canvas


def _axes(rng: Random, side: int, origin: Image | tuple[float, float]) -> tuple[Image, Image]:
    """Each pixel's place along two axes, which are often those of the picture."""
    angle = rng.choice([rng.uniform(0, 6.3), rng.integers(4) * np.pi / 2 + rng.normal(0, 0.03)])
    steps = np.arange(side, dtype=np.float32)
    x, y = steps[None] - np.float32(origin[0]), steps[:, None] - np.float32(origin[1])
    cos, sin = np.float32(np.cos(angle)), np.float32(np.sin(angle))
    return x * cos + y * sin, y * cos - x * sin
