"""The face and the back of a tile. Lengths are millimetres."""

from dataclasses import dataclass

import cv2
import numpy as np

from kits import fonts
from kits.da_vinci.pieces import DASH, Colour, Value
from kits.image import Image

WIDTH, HEIGHT = 24.0, 36.0
_PIXELS_PER_MM = 12
_SHADES = {"b": (26, 244), "w": (246, 20)}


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
    ink = _blank()
    height = round(style.mark_height * _PIXELS_PER_MM)
    middle, stroke = ink.shape[1] // 2, height // 7
    top = round((HEIGHT / 2 - style.lift) * _PIXELS_PER_MM - height / 2)
    if value == DASH:
        y, half = top + height // 2, int(height * 0.4)
        ink[y - stroke * 2 // 3 : y + stroke * 2 // 3, middle - half : middle + half] = 255
        return _printed(ink, colour)
    mark = fonts.glyph(str(value), style.font, 220)
    width = min(round(mark.shape[1] * height / mark.shape[0]), int(ink.shape[1] * 0.76))
    left = middle - width // 2
    ink[top : top + height, left : left + width] = cv2.resize(mark, (width, height))
    below = top + height + stroke
    if value in (6, 9) and style.dots:
        cv2.circle(ink, (middle, below + stroke * 3 // 4), stroke * 4 // 5, 255, -1, cv2.LINE_AA)
    elif value in (6, 9):
        ink[below : below + stroke, left : left + width] = 255
    return _printed(ink, colour)


def back(colour: Colour) -> Image:
    """A square in a circle, too faint for the camera to take for a number."""
    ink = _blank()
    middle, radius = np.array(ink.shape[::-1]) // 2, 7 * _PIXELS_PER_MM
    cv2.circle(ink, middle.tolist(), radius, 44, 6, cv2.LINE_AA)
    cv2.rectangle(ink, (middle - radius // 2).tolist(), (middle + radius // 2).tolist(), 44, -1)
    return _printed(ink, colour)


def _blank() -> Image:
    return np.zeros((round(HEIGHT * _PIXELS_PER_MM), round(WIDTH * _PIXELS_PER_MM)), np.uint8)


def _printed(ink: Image, colour: Colour) -> Image:
    body, pen = _SHADES[colour]
    return cv2.cvtColor(cv2.addWeighted(ink, (pen - body) / 255, ink, 0, body), cv2.COLOR_GRAY2BGR)
