"""The guess strip. Lengths are millimetres from its top left corner.

All that it shows serves the camera. The corner markers find it. The grey ground and the black
rails measure the light at each place, and grey is not burnt out as white paper would be. The key
shows what this printer, lamp and camera make of each colour.
"""

from functools import cache

import cv2
import numpy as np

from kits import fonts
from kits.code_breaker.art import LOOKS
from kits.image import Image
from kits.mat import Area

WIDTH, HEIGHT = 196, 108
GREY, BLACK = 140, 20
PLACES = 6
PITCH = 30
SWATCH_PITCH = 20
FIELD = Area(4, 31, 192, 77)
RAILS = (Area(4, 26, 192, 31), Area(4, 77, 192, 84))
KEY = Area(26, 2, 170, 26)

_SWATCH = 14
_MARKER = 18
MARKERS = {
    number: Area(left, top, left + _MARKER, top + _MARKER)
    for number, (left, top) in enumerate([(4, 4), (174, 4), (174, 87), (4, 87)], 44)
}
DICTIONARY = cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50)
_DOTS_PER_MM = 10


def place_middle(place: int) -> tuple[float, float]:
    return WIDTH / 2 + (place - (PLACES - 1) / 2) * PITCH, FIELD.middle[1]


def swatch_middle(index: int) -> tuple[float, float]:
    return KEY.middle[0] + (index - (len(LOOKS) - 1) / 2) * SWATCH_PITCH, KEY.middle[1]


def cut(picture: Image, area: Area, dots_per_mm: float) -> Image:
    """A view of `area` in a picture of the whole strip."""
    left, top, right, bottom = (round(side * dots_per_mm) for side in area)
    return picture[top:bottom, left:right]


@cache
def art() -> Image:
    sheet = np.full((HEIGHT * _DOTS_PER_MM, WIDTH * _DOTS_PER_MM, 3), 255, np.uint8)
    for area, shade in [(FIELD, GREY), (KEY, GREY), *((rail, BLACK) for rail in RAILS)]:
        cut(sheet, area, _DOTS_PER_MM)[:] = shade
    # OpenCV renamed this in 4.7.
    draw_marker = getattr(cv2.aruco, "generateImageMarker", None) or vars(cv2.aruco)["drawMarker"]
    for number, area in MARKERS.items():
        marker = draw_marker(DICTIONARY, number, _MARKER * _DOTS_PER_MM)
        cut(sheet, area, _DOTS_PER_MM)[:] = marker[..., None]
    for index, look in enumerate(LOOKS.values()):
        x, y = swatch_middle(index)
        swatch = Area(x - _SWATCH / 2, y - _SWATCH / 2, x + _SWATCH / 2, y + _SWATCH / 2)
        cut(sheet, swatch, _DOTS_PER_MM)[:] = look.colour[::-1]
    for place in range(PLACES):
        x, y = place_middle(place)
        middle = (round(x * _DOTS_PER_MM), round(y * _DOTS_PER_MM))
        cv2.circle(sheet, middle, 12 * _DOTS_PER_MM, (GREY - 36,) * 3, 4, cv2.LINE_AA)
        _write(sheet, str(place + 1), (x, RAILS[1].middle[1]), 4.2, 255)
    _write(sheet, "Code Breaker", (WIDTH / 2, 96), 9, BLACK)
    return sheet


def _write(sheet: Image, words: str, middle: tuple[float, float], height: float, ink: int) -> None:
    glyph = fonts.glyph(words, fonts.HEADING, 160)
    x, y = middle
    half = height * glyph.shape[1] / glyph.shape[0] / 2
    under = cut(sheet, Area(x - half, y - height / 2, x + half, y + height / 2), _DOTS_PER_MM)
    cover = cv2.resize(glyph, under.shape[1::-1], interpolation=cv2.INTER_AREA)[..., None] / 255
    under[:] = under * (1 - cover) + ink * cover
