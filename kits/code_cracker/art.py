"""Safe cards, markers and die stickers. Lengths are millimetres."""

import math
from functools import lru_cache

import numpy as np
from PIL import Image as Pillow
from PIL import ImageDraw, ImageFont

from kits import fonts
from kits.image import Image

CARD_WIDTH, CARD_HEIGHT = 96.0, 60.0
MARKER = 13.0
STICKER = 13.0
"""Fits the flat of a 16 mm die."""

_PITCH = 14.5
_CODE_Y = 42.0
_DOTS_PER_MM = 12
_NAVY, _STEEL, _PALE = (27, 41, 70), (110, 130, 168), (222, 230, 242)
_BRASS, _RED, _WHITE = (246, 190, 70), (196, 46, 46), (255, 255, 255)

Colour = tuple[int, int, int]
Point = tuple[float, float]


class _Sheet:
    def __init__(self, width: float, height: float, colour: Colour) -> None:
        self._picture = Pillow.new("RGB", (_dots(width), _dots(height)), colour)
        self._pen = ImageDraw.Draw(self._picture)

    def box(
        self, middle: Point, size: Point, radius: float, fill: Colour, edge: Colour | None = None
    ) -> None:
        (x, y), (width, height) = middle, size
        corners = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
        self._pen.rounded_rectangle(
            [_dots(each) for each in corners], _dots(radius), fill, edge, _dots(0.5)
        )

    def disc(self, middle: Point, radius: float, fill: Colour) -> None:
        x, y = middle
        self._pen.ellipse(
            [_dots(at) for at in (x - radius, y - radius, x + radius, y + radius)], fill
        )

    def line(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        self._pen.line([_dots(at) for at in (*start, *end)], colour, _dots(width))

    def write(self, text: str, middle: Point, height: float, colour: Colour) -> None:
        """`height` is that of a digit, which is about two thirds of the type's size."""
        face = ImageFont.truetype(fonts.BOLD, _dots(height / 0.66))
        foot = (_dots(middle[0]), _dots(middle[1] + height / 2))
        self._pen.text(foot, text, colour, face, anchor="ms")

    def finish(self) -> Image:
        return np.ascontiguousarray(np.asarray(self._picture)[..., ::-1])


def _dots(length: float) -> int:
    return round(length * _DOTS_PER_MM)


def digit_place(code: str, position: int) -> Point:
    """From the card's top left corner."""
    return CARD_WIDTH / 2 + (position - (len(code) - 1) / 2) * _PITCH, _CODE_Y


@lru_cache(maxsize=6)
def safe_card(code: str, value: int) -> Image:
    """Pale, to spare a home printer's ink. The result is shared: do not write to it."""
    card = _Sheet(CARD_WIDTH, CARD_HEIGHT, _WHITE)
    card.box((CARD_WIDTH / 2, CARD_HEIGHT / 2), (CARD_WIDTH - 3, CARD_HEIGHT - 3), 4, _PALE, _NAVY)
    _dial(card, (19, 17))
    card.box((CARD_WIDTH / 2 + 14, 17), (52, 19), 9.5, _BRASS)
    card.write(str(value), (CARD_WIDTH / 2, 17), 11, _NAVY)
    card.write("Mio", (CARD_WIDTH / 2 + 21, 19), 7, _NAVY)
    for position, digit in enumerate(code):
        card.box(digit_place(code, position), (_PITCH - 1, 18), 2, _WHITE, _STEEL)
        card.write(digit, digit_place(code, position), 10.5, _NAVY)
    return card.finish()


def _dial(card: _Sheet, middle: Point) -> None:
    def at(turn: float, radius: float) -> Point:
        angle = turn * math.tau
        return middle[0] + radius * math.sin(angle), middle[1] - radius * math.cos(angle)

    card.disc(middle, 11, _NAVY)
    card.disc(middle, 10, _WHITE)
    for notch in range(24):
        card.line(at(notch / 24, 8.2 if notch % 3 else 7.2), at(notch / 24, 9.4), 0.45, _NAVY)
    card.disc(middle, 5.6, _STEEL)
    card.disc(at(0.125, 3.4), 1, _BRASS)


@lru_cache(maxsize=1)
def marker() -> Image:
    sheet = _Sheet(MARKER, MARKER, _RED)
    near, far = MARKER * 0.27, MARKER * 0.73
    sheet.line((near, near), (far, far), 1.6, _WHITE)
    sheet.line((near, far), (far, near), 1.6, _WHITE)
    return sheet.finish()


def sticker(face: str) -> Image:
    """A digit, or else the chip."""
    sheet, half = _Sheet(STICKER, STICKER, _WHITE), STICKER / 2
    if face.isdigit():
        sheet.write(face, (half, half), 9, _NAVY)
        return sheet.finish()
    for leg in (half - 2.2, half, half + 2.2):
        sheet.line((leg, 1.2), (leg, STICKER - 1.2), 0.9, _NAVY)
        sheet.line((1.2, leg), (STICKER - 1.2, leg), 0.9, _NAVY)
    sheet.box((half, half), (7.4, 7.4), 0.8, _NAVY)
    sheet.box((half, half), (3, 3), 0.3, _BRASS)
    return sheet.finish()
