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
from PIL import ImageDraw

from kits import fonts
from kits.cracked.pieces import NUMBERS
from kits.image import Image

WIDTH, HEIGHT, BORDER = 48.0, 76.0, 3.5
INDEX_RADIUS = 5.6
INDEX_AT = (WIDTH / 2 - BORDER - INDEX_RADIUS - 2.2, HEIGHT / 2 - BORDER - INDEX_RADIUS - 2.2)
"""From the middle of the card."""
BACK = "back"
CODE = "code-"
"""With four digits after it, the name of a code card."""

Rgb = tuple[int, int, int]
Point = tuple[float, float]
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
    pen = _Pen(pixels_per_mm * 2)
    pen.panel(0, _PAPER, 3.5)
    if name in NUMBERS:
        _number(pen, name)
    elif name.startswith(CODE):
        _code(pen, name.removeprefix(CODE))
    elif name == BACK:
        pen.panel(BORDER, _NIGHT, 1.5)
        _dial(pen, _BRASS, _NIGHT)
        pen.line(_BRASS, [(0, 0), (6, -6)], 3)
    else:
        _special(pen, name)
    red, green, blue, alpha = pen.sheet.reduce(2).split()
    packed = io.BytesIO()
    Pillow.merge("RGBA", (blue, green, red, alpha)).save(packed, "PNG", compress_level=1)
    return packed.getvalue()


class _Pen:
    """Draws about the middle of a card, or about any point at any size."""

    def __init__(self, pixels_per_mm: int) -> None:
        size = (round(WIDTH * pixels_per_mm), round(HEIGHT * pixels_per_mm))
        self.sheet = Pillow.new("RGBA", size, (*_PAPER, 0))
        self._draw = ImageDraw.Draw(self.sheet)
        self._unit = float(pixels_per_mm)
        self.focus()

    def focus(self, at: Point = (0, 0), zoom: float = 1) -> None:
        """A negative zoom draws upside down."""
        self._origin, self._zoom = (WIDTH / 2 + at[0], HEIGHT / 2 + at[1]), zoom

    def panel(self, inset: float, colour: Rgb, radius: float) -> None:
        edge = inset * self._unit
        box = (edge, edge, self.sheet.width - 1 - edge, self.sheet.height - 1 - edge)
        self._draw.rounded_rectangle(box, round(radius * self._unit), colour)

    def disc(self, colour: Rgb, radius: float, at: Point = (0, 0)) -> None:
        (x, y), r = self._at(at), self._length(radius)
        self._draw.ellipse((x - r, y - r, x + r, y + r), colour)

    def polygon(self, colour: Rgb, points: Sequence[Point]) -> None:
        self._draw.polygon([self._at(point) for point in points], colour)

    def line(self, colour: Rgb, points: Sequence[Point], width: float) -> None:
        self._draw.line([self._at(point) for point in points], colour, round(self._length(width)))
        for point in points:
            self.disc(colour, width / 2, point)

    def arrow(self, colour: Rgb, points: Sequence[Point], width: float = 3.4) -> None:
        self.line(colour, points, width)
        before, end = complex(*points[-2]), complex(*points[-1])
        along = (end - before) / abs(end - before) * width
        head = (end + 1.9 * along, end + 1.5j * along, end - 1.5j * along)
        self.polygon(colour, [(corner.real, corner.imag) for corner in head])

    def write(self, colour: Rgb, text: str, height: float, at: Point = (0, 0)) -> None:
        mask = Pillow.fromarray(fonts.glyph(text, fonts.HEADING, 400))
        tall = round(self._length(height))
        mask = mask.resize((round(mask.width * tall / mask.height), tall), Pillow.Resampling.BOX)
        x, y = self._at(at)
        corner = (round(x - mask.width / 2), round(y - mask.height / 2))
        self.sheet.paste((*colour, 255), corner, mask.rotate(180) if self._zoom < 0 else mask)

    def _at(self, point: Point) -> Point:
        x, y = ((o + p * self._zoom) * self._unit for o, p in zip(self._origin, point, strict=True))
        return x - 0.5, y - 0.5

    def _length(self, millimetres: float) -> float:
        return millimetres * abs(self._zoom) * self._unit


def _round(radius: float, degrees: Sequence[float]) -> list[Point]:
    """Clockwise from the top."""
    return [(radius * math.sin(a), -radius * math.cos(a)) for a in map(math.radians, degrees)]


def _corners() -> list[tuple[Point, int]]:
    return [((x * INDEX_AT[0], y * INDEX_AT[1]), -y) for x in (-1, 1) for y in (-1, 1)]


def _dial(pen: _Pen, plate: Rgb, marks: Rgb) -> None:
    pen.disc(plate, 17.5)
    for degrees in range(0, 360, 15):
        inner = 15.6 if degrees % 45 else 14.8
        pen.line(marks, [*_round(inner, [degrees]), *_round(16.6, [degrees])], 0.5)
    if plate != _PAPER:
        pen.disc(marks, 12)


def _number(pen: _Pen, card: str) -> None:
    colour, digit = card.split("-")
    pen.panel(BORDER, FIELDS[colour], 1.5)
    _dial(pen, _PAPER, FIELDS[colour])
    _digit(pen, digit)
    for at, way_up in _corners():
        pen.focus(at)
        pen.disc(_PAPER, INDEX_RADIUS)
        pen.focus(at, 0.34 * way_up)
        _digit(pen, digit)
    for way_up in (1, -1):
        pen.focus((0, -way_up * INDEX_AT[1]), way_up)
        pen.polygon(_INK if colour == "yellow" else _PAPER, suit(colour, 4.4))


def suit(colour: str, radius: float) -> list[Point]:
    """The shape that goes with a colour, for players who cannot tell the colours apart."""
    if colour == "red":
        return [(x, y + radius * 0.2) for x, y in _round(radius * 1.1, range(0, 360, 120))]
    if colour == "blue":
        return _round(radius * 0.9, range(0, 360, 10))
    if colour == "yellow":
        return _round(radius * 1.05, range(45, 360, 90))
    return [(x * 0.75, y) for x, y in _round(radius * 1.15, range(0, 360, 90))]


def _digit(pen: _Pen, digit: str) -> None:
    if digit in "69":
        pen.write(_INK, digit, 18, (0, -2.4))
        pen.line(_INK, [(-5, 10), (5, 10)], 2.8)
    else:
        pen.write(_INK, digit, 21)


def _special(pen: _Pen, card: str) -> None:
    pen.panel(BORDER, _NIGHT, 1.5)
    _pictogram(pen, card, _BRASS)
    for at, way_up in _corners():
        pen.focus(at, 0.29 * way_up)
        _pictogram(pen, card, _PAPER)


def _pictogram(pen: _Pen, card: str, colour: Rgb) -> None:
    if card == "plus2":
        pen.write(colour, "+2", 22)
    elif card == "swap":
        pen.arrow(colour, [(-7, 13), (-7, -9)], 4)
        pen.arrow(colour, [(7, -13), (7, 9)], 4)
    elif card == "reverse":
        bend = [(x + 3, y) for x, y in _round(9, range(180, -1, -15))]
        pen.arrow(colour, [(-12, 9), *bend, (-8, -9)], 4.4)
    elif card == "skip":
        pen.line(colour, _round(13.5, range(0, 361, 6)), 4.2)
        pen.line(colour, _round(13, [45, 225]), 4.2)
    elif card == "gift":
        for side in (-1, 1):
            pen.polygon(colour, [(side * x, y) for x, y in ((2, 1), (12, 1), (12, 15), (2, 15))])
            pen.polygon(colour, [(side * x, y) for x, y in ((2, -7), (14, -7), (14, -1), (2, -1))])
            pen.line(
                colour, [(side * x, y) for x, y in ((0, -9), (5, -16), (9, -13), (0, -9))], 2.4
            )
    elif card == "reset":
        pen.arrow(colour, _round(13, range(50, 341, 10)), 3.6)
        pen.write(colour, "?", 14)
    else:
        points = [_round(7.4 if step % 2 else 17.5, [step * 36])[0] for step in range(10)]
        pen.polygon(colour, [(x, y + 1.2) for x, y in points])


def _code(pen: _Pen, code: str) -> None:
    pen.panel(BORDER, _FELT, 1.5)
    pen.disc(_BRASS, 3.6, (0, -27.5))
    pen.polygon(_BRASS, [(0, -29), (3, -19.5), (-3, -19.5)])
    for place, digit in enumerate(code):
        pen.focus((-9.4 + 18.8 * (place % 2), -5 + 21 * (place // 2)), 0.56)
        pen.disc(_PAPER, 15.4)
        _digit(pen, digit)
