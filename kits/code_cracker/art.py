"""Safe cards, markers and die stickers. Lengths are millimetres."""

import math
from functools import lru_cache

from kits.fonts import BOLD
from kits.image import Image
from kits.sheet import Colour, Point, Sheet

CARD_WIDTH, CARD_HEIGHT = 96.0, 60.0
MARKER = 13.0
STICKER = 13.0
"""Fits the flat of a 16 mm die."""

_PITCH = 14.5
_CODE_Y = 42.0
_DOTS_PER_MM = 12
_NAVY, _STEEL, _PALE = (27, 41, 70), (110, 130, 168), (222, 230, 242)
_BRASS, _RED, _WHITE = (246, 190, 70), (196, 46, 46), (255, 255, 255)


def digit_place(code: str, position: int) -> Point:
    """From the card's top left corner."""
    return CARD_WIDTH / 2 + (position - (len(code) - 1) / 2) * _PITCH, _CODE_Y


@lru_cache(maxsize=6)
def safe_card(code: str, value: int) -> Image:
    """Pale, to spare a home printer's ink. The result is shared: do not write to it."""
    card, x = Sheet(CARD_WIDTH, CARD_HEIGHT, _WHITE, _DOTS_PER_MM), CARD_WIDTH / 2
    _framed(card, (x, CARD_HEIGHT / 2), (CARD_WIDTH - 3, CARD_HEIGHT - 3), 4, _PALE, _NAVY)
    _dial(card, (19, 17))
    card.box((x + 14, 17), (52, 19), _BRASS, 9.5)
    card.typeset(str(value), (x, 17), 11, _NAVY, BOLD)
    card.typeset("Mio", (x + 21, 19), 7, _NAVY, BOLD)
    for position, digit in enumerate(code):
        _framed(card, digit_place(code, position), (_PITCH - 1, 18), 2, _WHITE, _STEEL)
        card.typeset(digit, digit_place(code, position), 10.5, _NAVY, BOLD)
    return card.picture(from_rgb=True)


def _framed(
    card: Sheet, middle: Point, size: Point, radius: float, fill: Colour, edge: Colour
) -> None:
    card.box(middle, size, edge, radius)
    card.box(middle, (size[0] - 1, size[1] - 1), fill, radius - 0.5)


def _dial(card: Sheet, middle: Point) -> None:
    def at(turn: float, radius: float) -> Point:
        angle = turn * math.tau
        return middle[0] + radius * math.sin(angle), middle[1] - radius * math.cos(angle)

    card.disc(middle, 22, _NAVY)
    card.disc(middle, 20, _WHITE)
    for notch in range(24):
        card.line([at(notch / 24, 8.2 if notch % 3 else 7.2), at(notch / 24, 9.4)], 0.45, _NAVY)
    card.disc(middle, 11.2, _STEEL)
    card.disc(at(0.125, 3.4), 2, _BRASS)


@lru_cache(maxsize=1)
def marker() -> Image:
    sheet = Sheet(MARKER, MARKER, _RED, _DOTS_PER_MM)
    near, far = MARKER * 0.27, MARKER * 0.73
    sheet.line([(near, near), (far, far)], 1.6, _WHITE)
    sheet.line([(near, far), (far, near)], 1.6, _WHITE)
    return sheet.picture(from_rgb=True)


def sticker(face: str) -> Image:
    """A digit, or else the chip."""
    sheet, half = Sheet(STICKER, STICKER, _WHITE, _DOTS_PER_MM), STICKER / 2
    if face.isdigit():
        sheet.typeset(face, (half, half), 9, _NAVY, BOLD)
    else:
        for leg in (half - 2.2, half, half + 2.2):
            sheet.line([(leg, 1.2), (leg, STICKER - 1.2)], 0.9, _NAVY)
            sheet.line([(1.2, leg), (STICKER - 1.2, leg)], 0.9, _NAVY)
        sheet.box((half, half), (7.4, 7.4), _NAVY, 0.8)
        sheet.box((half, half), (3, 3), _BRASS, 0.3)
    return sheet.picture(from_rgb=True)
