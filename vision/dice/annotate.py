"""A picture of what the reader saw."""

import cv2
import numpy as np

from kits.fonts import BOLD, glyph
from kits.image import Image
from table.sights.dice import Tray
from vision.dice.reader import Reading

_SURE, _UNSURE, _TRAY = (130, 230, 90), (40, 170, 255), (70, 200, 250)
_LABEL_HEIGHT = 20


def annotated(
    image: Image,
    reading: Reading,
    tray: Tray | None = None,
    width: int = 1024,
    name_faces: bool = True,
) -> Image:
    """A sure die gets a ring; any other gets a square, and a question mark after its face."""
    scale = width / max(image.shape[:2])
    size = (max(1, round(image.shape[1] * scale)), max(1, round(image.shape[0] * scale)))
    picture = cv2.resize(image, size, interpolation=cv2.INTER_AREA)
    if tray:
        outline = (np.array(tray.outline) * size[0]).astype(np.int32)
        cv2.polylines(picture, [outline], True, _TRAY, 3, cv2.LINE_AA)
    for die in reading.dice:
        x, y, reach = (round(length * scale) for length in (die.x, die.y, die.size * 0.8))
        sure = die.sure or not name_faces
        if sure:
            cv2.circle(picture, (x, y), reach, _SURE, 2, cv2.LINE_AA)
        else:
            cv2.rectangle(picture, (x - reach, y - reach), (x + reach, y + reach), _UNSURE, 2)
        if name_faces:
            label = die.face if sure else f"{die.face}?"
            _label(
                picture,
                label,
                x + reach // 2,
                y - reach - _LABEL_HEIGHT,
                _SURE if sure else _UNSURE,
            )
    if reading.hand:
        _label(picture, "hand?", 8, 8, _UNSURE)
    return picture


def _label(picture: Image, text: str, x: int, y: int, colour: tuple[int, int, int]) -> None:
    ink = cv2.copyMakeBorder(glyph(text, BOLD, 26), 4, 4, 5, 5, cv2.BORDER_CONSTANT)
    ink = ink[: picture.shape[0], : picture.shape[1]]
    height, width = ink.shape
    x, y = np.clip((x, y), 0, (picture.shape[1] - width, picture.shape[0] - height))
    picture[y : y + height, x : x + width] = (1 - ink[..., None] / 255) * colour
