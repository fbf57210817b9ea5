"""The face and the back of a tile. Lengths are millimetres."""

from dataclasses import dataclass

import cv2

from kits import fonts
from kits.da_vinci.pieces import DASH, Colour, Value
from kits.image import Image
from kits.sheet import Sheet

WIDTH, HEIGHT = 24.0, 36.0
_PIXELS_PER_MM = 12
_SHADES = {"b": ((26,) * 3, (244,) * 3), "w": ((246,) * 3, (20,) * 3)}
"""Of the body and of the mark."""
_FAINT = {"b": (64,) * 3, "w": (207,) * 3}


@dataclass(frozen=True)
class TileStyle:
    """The defaults are our printed tiles; benchmarks vary them to stand for other boxes."""

    font: str = fonts.HEADING
    mark_height: float = 14.0
    lift: float = 1.5
    """How far the mark stands above the middle."""
    dots: bool = False
    """6 and 9 are told apart by a dot beneath, in place of a line."""


OUR_STYLE = TileStyle()


def face(colour: Colour, value: Value, style: TileStyle = OUR_STYLE) -> Image:
    body, ink = _SHADES[colour]
    sheet, height = Sheet(WIDTH, HEIGHT, body, _PIXELS_PER_MM), style.mark_height
    sheet.set_origin((WIDTH / 2, HEIGHT / 2 - style.lift))
    stroke = height / 7
    if value == DASH:
        sheet.fill((-0.4 * height, -stroke * 2 / 3, 0.4 * height, stroke * 2 / 3), ink)
        return sheet.picture()
    mark = fonts.glyph(str(value), style.font, 220)
    # Two digits are squeezed to fit.
    width = min(mark.shape[1] * height / mark.shape[0], 0.76 * WIDTH)
    size = (round(width * _PIXELS_PER_MM), round(height * _PIXELS_PER_MM))
    sheet.stamp(cv2.resize(mark, size), (0, 0), size[0] / _PIXELS_PER_MM, ink)
    below = height / 2 + stroke
    if value in (6, 9) and style.dots:
        sheet.disc((0, below + 0.75 * stroke), 1.6 * stroke, ink)
    elif value in (6, 9):
        sheet.fill((-width / 2, below, width / 2, below + stroke), ink)
    return sheet.picture()


def back(colour: Colour) -> Image:
    """A square in a circle, too faint for the camera to take for a number."""
    body, middle = _SHADES[colour][0], (WIDTH / 2, HEIGHT / 2)
    sheet = Sheet(WIDTH, HEIGHT, body, _PIXELS_PER_MM)
    sheet.disc(middle, 14.6, _FAINT[colour])
    sheet.disc(middle, 13.4, body)
    sheet.box(middle, (7, 7), _FAINT[colour])
    return sheet.picture()
