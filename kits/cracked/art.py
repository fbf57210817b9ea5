"""The faces of the cards, drawn once for paper, screen and camera. Lengths are millimetres.

A white border parts each card's field from those beneath it, so the top card of a pile is the one
whose field is whole. All four corners repeat the digit, so a pair can be fanned either way.
"""

import io
import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from PIL import Image as Pillow

from kits.cracked.pieces import NUMBERS
from kits.image import Image
from kits.sheet import Colour, Point, Sheet

WIDTH, HEIGHT, BORDER = 48.0, 76.0, 3.5
INDEX_RADIUS = 5.6
INDEX_AT = (WIDTH / 2 - BORDER - INDEX_RADIUS - 2.2, HEIGHT / 2 - BORDER - INDEX_RADIUS - 2.2)
"""From the middle of the card."""
BACK = "back"
CODE = "code-"
"""With four digits after it, the name of a code card."""

_MIDDLE = (0, 0)
FIELDS = {
    "red": (214, 30, 36),
    "blue": (10, 112, 204),
    "yellow": (246, 188, 10),
    "purple": (128, 24, 168),
}
_PAPER, _INK, _NIGHT = (253, 251, 244), (20, 20, 30), (20, 30, 58)
_BRASS, _FELT = (250, 204, 96), (10, 84, 70)


@lru_cache(maxsize=8)
def face(name: str, pixels_per_mm: int = 4) -> Image:
    """B, G, R, A, with rounded corners. The result is shared: do not write to it."""
    return np.array(Pillow.open(io.BytesIO(_packed(name, pixels_per_mm))))


@lru_cache(maxsize=160)
def _packed(name: str, pixels_per_mm: int) -> bytes:
    """A face is slow to draw and large to keep, but small and quick as a PNG."""
    sheet = Sheet(WIDTH, HEIGHT, _PAPER, pixels_per_mm, oversample=2, clear=True)
    _move_to(sheet, _MIDDLE)
    sheet.box(_MIDDLE, (WIDTH, HEIGHT), _PAPER, 3.5)
    if name in NUMBERS:
        _number(sheet, name)
    elif name.startswith(CODE):
        _code(sheet, name.removeprefix(CODE))
    elif name == BACK:
        _field(sheet, _NIGHT)
        _dial(sheet, _BRASS, _NIGHT)
        sheet.stroke([_MIDDLE, (6, -6)], 3, _BRASS)
    else:
        _special(sheet, name)
    packed = io.BytesIO()
    Pillow.fromarray(sheet.picture(from_rgb=True)).save(packed, "PNG", compress_level=1)
    return packed.getvalue()


def _move_to(sheet: Sheet, at: Point, zoom: float = 1) -> None:
    """`at` is from the middle of the card."""
    sheet.set_origin((WIDTH / 2 + at[0], HEIGHT / 2 + at[1]), zoom)


def _field(sheet: Sheet, colour: Colour) -> None:
    sheet.box(_MIDDLE, (WIDTH - 2 * BORDER, HEIGHT - 2 * BORDER), colour, 1.5)


def _arrow(sheet: Sheet, points: Sequence[Point], width: float, colour: Colour) -> None:
    sheet.stroke(points, width, colour)
    before, end = complex(*points[-2]), complex(*points[-1])
    along = (end - before) / abs(end - before) * width
    head = (end + 1.9 * along, end + 1.5j * along, end - 1.5j * along)
    sheet.polygon([(corner.real, corner.imag) for corner in head], colour)


def _round(radius: float, degrees: Sequence[float]) -> list[Point]:
    """Clockwise from the top."""
    return [(radius * math.sin(a), -radius * math.cos(a)) for a in map(math.radians, degrees)]


def _corners() -> list[tuple[Point, int]]:
    return [((x * INDEX_AT[0], y * INDEX_AT[1]), -y) for x in (-1, 1) for y in (-1, 1)]


def _dial(sheet: Sheet, plate: Colour, marks: Colour) -> None:
    sheet.disc(_MIDDLE, 35, plate)
    for degrees in range(0, 360, 15):
        inner = 15.6 if degrees % 45 else 14.8
        sheet.stroke([*_round(inner, [degrees]), *_round(16.6, [degrees])], 0.5, marks)
    if plate != _PAPER:
        sheet.disc(_MIDDLE, 24, marks)


def _number(sheet: Sheet, card: str) -> None:
    colour, digit = card.split("-")
    _field(sheet, FIELDS[colour])
    _dial(sheet, _PAPER, FIELDS[colour])
    _digit(sheet, digit)
    for at, way_up in _corners():
        _move_to(sheet, at)
        sheet.disc(_MIDDLE, 2 * INDEX_RADIUS, _PAPER)
        _move_to(sheet, at, 0.34 * way_up)
        _digit(sheet, digit)
    for way_up in (1, -1):
        _move_to(sheet, (0, -way_up * INDEX_AT[1]), way_up)
        sheet.polygon(suit(colour, 4.4), _INK if colour == "yellow" else _PAPER)


def suit(colour: str, radius: float) -> list[Point]:
    """The shape that goes with a colour, for players who cannot tell the colours apart."""
    if colour == "red":
        return [(x, y + radius * 0.2) for x, y in _round(radius * 1.1, range(0, 360, 120))]
    if colour == "blue":
        return _round(radius * 0.9, range(0, 360, 10))
    if colour == "yellow":
        return _round(radius * 1.05, range(45, 360, 90))
    return [(x * 0.75, y) for x, y in _round(radius * 1.15, range(0, 360, 90))]


def _digit(sheet: Sheet, digit: str) -> None:
    if digit in "69":
        sheet.write(digit, (0, -2.4), 18, _INK)
        sheet.stroke([(-5, 10), (5, 10)], 2.8, _INK)
    else:
        sheet.write(digit, _MIDDLE, 21, _INK)


def _special(sheet: Sheet, card: str) -> None:
    _field(sheet, _NIGHT)
    _pictogram(sheet, card, _BRASS)
    for at, way_up in _corners():
        _move_to(sheet, at, 0.29 * way_up)
        _pictogram(sheet, card, _PAPER)


def _pictogram(sheet: Sheet, card: str, colour: Colour) -> None:
    if card == "plus2":
        sheet.write("+2", _MIDDLE, 22, colour)
    elif card == "swap":
        _arrow(sheet, [(-7, 13), (-7, -9)], 4, colour)
        _arrow(sheet, [(7, -13), (7, 9)], 4, colour)
    elif card == "reverse":
        bend = [(x + 3, y) for x, y in _round(9, range(180, -1, -15))]
        _arrow(sheet, [(-12, 9), *bend, (-8, -9)], 4.4, colour)
    elif card == "skip":
        sheet.stroke(_round(13.5, range(0, 361, 6)), 4.2, colour)
        sheet.stroke(_round(13, [45, 225]), 4.2, colour)
    elif card == "gift":
        box, lid = ((2, 1), (12, 1), (12, 15), (2, 15)), ((2, -7), (14, -7), (14, -1), (2, -1))
        bow = ((0, -9), (5, -16), (9, -13), (0, -9))
        for side in (-1, 1):
            sheet.polygon([(side * x, y) for x, y in box], colour)
            sheet.polygon([(side * x, y) for x, y in lid], colour)
            sheet.stroke([(side * x, y) for x, y in bow], 2.4, colour)
    elif card == "reset":
        _arrow(sheet, _round(13, range(50, 341, 10)), 3.6, colour)
        sheet.write("?", _MIDDLE, 14, colour)
    else:
        points = [_round(7.4 if step % 2 else 17.5, [step * 36])[0] for step in range(10)]
        sheet.polygon([(x, y + 1.2) for x, y in points], colour)


def _code(sheet: Sheet, code: str) -> None:
    _field(sheet, _FELT)
    sheet.disc((0, -27.5), 7.2, _BRASS)
    sheet.polygon([(0, -29), (3, -19.5), (-3, -19.5)], _BRASS)
    for place, digit in enumerate(code):
        _move_to(sheet, (-9.4 + 18.8 * (place % 2), -5 + 21 * (place // 2)), 0.56)
        sheet.disc(_MIDDLE, 30.8, _PAPER)
        _digit(sheet, digit)
