"""Draws one crop for the glyph network: a number, a dash or something else, on any ground."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from kits.fonts import BOLD, glyph
from kits.image import Image, Random, filled, mix, random_colour, smooth_noise
from kits.scenery.optics import photograph
from vision.glyphs.layout import CROP, CROP_SPAN, DASH, LABELS, NONE

_SHEET = 136
_MIDDLE = _SHEET // 2
_HEIGHT = 44
_OTHER_TEXTS = (*"AEFHKMRWXYaekmwx+*#%&?@=<", "+2", "+2", "+4", "Go", "xx")
_SHARES = np.array([2 if label in ("6", "9") else 3 if label == NONE else 1 for label in LABELS])


@dataclass(frozen=True)
class Sample:
    crop: Image
    label: str
    angle: float
    either_way: bool
    """A 6 or 9 with nothing to say which."""


def draw_sample(rng: Random, fonts: Sequence[str]) -> Sample:
    label = LABELS[rng.choice(len(LABELS), p=_SHARES / _SHARES.sum())]
    font = fonts[int(rng.integers(len(fonts)))]
    marked = rng.random() < (0.75 if label in ("6", "9") else 0.15)
    ink = np.zeros((_SHEET, _SHEET), np.uint8)
    if label == NONE:
        _draw_other(ink, rng, font)
        width, drop = _HEIGHT, 0.0
    else:
        width = _draw_dash(ink, rng) if label == DASH else _draw_number(ink, rng, label, font)
        drop = _underline(ink, rng, width) * rng.random() if marked and label != DASH else 0
    angle = rng.uniform(-np.pi, np.pi)
    crop = _photographed(_restyled(ink, rng), _plate(rng, width), rng, angle, drop)
    return Sample(crop, label, angle, label in ("6", "9") and not marked)


def _sized(text: str, font: str, stretch: float, height: int = _HEIGHT) -> Image:
    mask = glyph(text, font, 64)
    width = int(np.clip(mask.shape[1] * stretch * height / mask.shape[0], 3, 2 * _HEIGHT))
    return cv2.resize(mask, (width, height))


def _paste(ink: Image, mask: Image, x: float, y: float = _MIDDLE) -> None:
    shift = np.array([[1, 0, x - mask.shape[1] / 2], [0, 1, y - mask.shape[0] / 2]])
    np.maximum(ink, cv2.warpAffine(mask, shift, (_SHEET, _SHEET)), out=ink)


def _draw_number(ink: Image, rng: Random, text: str, font: str) -> int:
    stretch = rng.uniform(0.75, 1.2) if len(text) == 1 else rng.uniform(0.55, 1.05)
    digits = [_sized(digit, font, stretch) for digit in text]
    gap = np.zeros((_HEIGHT, rng.integers(1, 14)), np.uint8)
    mask = digits[0] if len(text) == 1 else np.hstack([digits[0], gap, digits[1]])
    _paste(ink, mask, _MIDDLE)
    if len(text) == 1 and rng.random() < 0.15:
        pitch = max(mask.shape[1], _HEIGHT * 0.6) + rng.uniform(6, 26)
        for side in ((-1,), (1,), (-1, 1))[rng.integers(3)]:
            _paste(ink, _sized(str(rng.integers(10)), font, stretch), _MIDDLE + side * pitch)
    return int(mask.shape[1])


def _draw_dash(ink: Image, rng: Random) -> int:
    length = int(_HEIGHT * rng.uniform(0.4, 1.1))
    half = max(1, int(length * rng.uniform(0.05, 0.2)))
    left, right = _MIDDLE - length // 2, _MIDDLE + length // 2
    if rng.random() < 0.35:
        cv2.line(ink, (left + half, _MIDDLE), (right - half, _MIDDLE), 255, 2 * half)
    else:
        ink[_MIDDLE - half : _MIDDLE + half, left:right] = 255
    return length


def _underline(ink: Image, rng: Random, width: int) -> float:
    """Adds a line, a dot or a small triangle, and says how far that moves the ink's middle."""
    gap, thickness = int(rng.integers(2, 9)), int(rng.integers(3, 8))
    top, kind = _MIDDLE + _HEIGHT // 2 + gap, rng.random()
    if kind < 0.65:
        half = int(width * rng.uniform(0.3, 0.6))
        ink[top : top + thickness, _MIDDLE - half : _MIDDLE + half] = 255
    elif kind < 0.8:
        cv2.circle(
            ink, (_MIDDLE + width // 2 + gap + 3, top - gap - 4), thickness // 2 + 3, 255, -1
        )
        return 0
    elif kind < 0.92:
        cv2.circle(ink, (_MIDDLE, top + 4), thickness // 2 + 3, 255, -1)
    else:
        corners = np.array([[-7, 0], [7, 0], [0, 10]]) + np.array([_MIDDLE, top])
        cv2.fillPoly(ink, [corners], 255)
    return (gap + thickness) / 2


def _draw_other(ink: Image, rng: Random, font: str) -> None:
    kind = rng.random()
    if kind < 0.25:
        text = _OTHER_TEXTS[rng.integers(len(_OTHER_TEXTS))]
        _paste(ink, _sized(text, BOLD if "DSEG" in font else font, 1), _MIDDLE)
    elif kind < 0.4:
        away, towards = rng.uniform(0.7, 1.2) * _HEIGHT, rng.uniform(0, 7)
        digit = _sized(str(rng.integers(10)), font, 1)
        _paste(ink, digit, _MIDDLE + away * np.cos(towards), _MIDDLE + away * np.sin(towards))
    elif kind < 0.6:
        points = int(rng.choice([3, 4, 6, 10, 10, 12, 24]))
        reach = rng.uniform(12, 34) * np.resize(
            [1, rng.choice([0.45, 1]) if points > 4 else 1], points
        )
        turns = np.arange(points) * 2 * np.pi / points
        corners = np.column_stack([np.cos(turns), np.sin(turns)]) * reach[:, None] + _MIDDLE
        cv2.fillPoly(ink, [corners.astype(np.int32)], 255)
    elif kind < 0.75:
        blots = smooth_noise(rng, _SHEET, _SHEET, rng.uniform(4, 30), rng.choice([1, 1, 8]))
        ink[:] = np.clip((blots - rng.uniform(0, 1)) * rng.uniform(60, 900), 0, 255)
    elif kind < 0.9:
        for _ in range(rng.integers(1, 3)):
            edge = int(_MIDDLE + rng.normal(0, 14))
            ink[:, max(0, edge) : edge + int(rng.choice([3, 8, 20, 99]))] = 255
            ink[:] = ink.T.copy()


def _restyled(ink: Image, rng: Random) -> Image:
    """Bends, thickens or outlines the strokes, so that a few typefaces stand for many."""
    rows, columns = np.indices(ink.shape, np.float32)
    bend = np.float32(rng.uniform(0, 2.2))
    slant = np.float32(rng.uniform(0, 0.25) if rng.random() < 0.2 else rng.normal(0, 0.03))
    across = columns + smooth_noise(rng, _SHEET, _SHEET, 24) * bend + (rows - _MIDDLE) * slant
    down = rows + smooth_noise(rng, _SHEET, _SHEET, 24) * bend
    ink = cv2.remap(ink, across, down, cv2.INTER_LINEAR)
    style = rng.random()
    if style < 0.12:
        wider = cv2.dilate(ink, np.ones((5, 5), np.uint8))
        return cv2.subtract(wider, cv2.multiply(ink, np.array(rng.choice([1, 1, 0.6]))))
    if style < 0.5:
        level = rng.uniform(45, 140)
        return cv2.addWeighted(cv2.GaussianBlur(ink, (0, 0), 1.3), 4, ink, 0, 128 - 4 * level)
    return ink


def _plate(rng: Random, width: int) -> Image:
    """The piece that the mark is printed on: a tile, an oval, a frame, or all of the crop."""
    plate = np.zeros((_SHEET, _SHEET), np.uint8)
    across = int(max(width / 2, 16) + rng.uniform(5, 26))
    above, below = (int(_HEIGHT / 2 + rng.uniform(least, 40)) for least in (7, 17))
    kind = rng.random()
    if kind < 0.55:
        cv2.rectangle(
            plate, (_MIDDLE - across, _MIDDLE - above), (_MIDDLE + across, _MIDDLE + below), 255, -1
        )
    elif kind < 0.7:
        cv2.ellipse(plate, (_MIDDLE, _MIDDLE), (across + 8, below), 0, 0, 360, 255, -1)
    else:
        plate[:] = 255
    if rng.random() < 0.25:
        beyond = cv2.dilate(plate, np.ones((int(rng.integers(4, 14)),) * 2, np.uint8))
        plate[beyond == 0] = 255
    return plate


def _photographed(ink: Image, plate: Image, rng: Random, angle: float, drop: float) -> Image:
    side = int(rng.choice([24, 32, 40, 48, 56, 56]))
    scale = 2 * side / (CROP_SPAN * _HEIGHT) * np.exp(np.clip(rng.normal(0, 0.14), -0.35, 0.3))
    view = cv2.getRotationMatrix2D((_MIDDLE, _MIDDLE + drop), -np.degrees(angle), scale)
    view[:, 2] += side - np.array([_MIDDLE, _MIDDLE + drop]) + rng.normal(0, side * 0.055, 2)

    def seen(mask: Image) -> Image:
        large = cv2.warpAffine(mask, view, (2 * side, 2 * side), borderMode=cv2.BORDER_REPLICATE)
        return cv2.resize(large, (side, side), interpolation=cv2.INTER_AREA) / np.float32(255)

    ground, pen = random_colour(rng), random_colour(rng)
    while np.abs(ground - pen).sum() < 0.65:
        ground, pen = random_colour(rng), random_colour(rng)
    canvas = mix(filled(side, side, random_colour(rng)), ground, seen(plate))
    if rng.random() < 0.3:
        grain = smooth_noise(rng, side, side, rng.uniform(2, 12)) * rng.uniform(0, 0.15)
        canvas = mix(canvas, random_colour(rng), np.abs(grain))
    strokes = seen(ink)
    if rng.random() < 0.15:
        edging = np.roll(cv2.dilate(strokes, np.ones((3, 3))), rng.integers(2), (0, 1))
        canvas = mix(canvas, random_colour(rng), edging * rng.uniform(0.3, 1))
    frame = photograph(mix(canvas, pen, strokes), rng, blur=side / 40, harshness=0.7)
    return cv2.resize(frame, (CROP, CROP), interpolation=cv2.INTER_LINEAR)
