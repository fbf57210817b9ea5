"""Number tiles: our own, and invented boxes."""

from functools import cache
from string import ascii_uppercase

import cv2
import numpy as np

from games.da_vinci.moves import COLOURS, VALUES
from kits.da_vinci import art
from kits.image import Image, Random
from training.eye.pieces.sheet import Art, Lettering, Printed, Sheet, hsv, near_black, off_white
from training.eye.symbols import emoji, pictogram
from vision.eye.layout import BACK, DASH, OTHER, TILE

_HUES = (0, 0, 215, 215, 25, 35, 48, 130, 345)
_WORDS = ("Brand", "tableside", "CODE", "Games", "Rummy", "original")


def our_tile(rng: Random) -> Art:
    return _ours(int(rng.integers(2)), int(rng.integers(len(VALUES) + 1)))


@cache
def _ours(shade: int, index: int) -> Art:
    colour, is_back = COLOURS[shade], index == len(VALUES)
    picture = art.back(colour) if is_back else art.face(colour, VALUES[index])
    face = BACK if is_back else str(VALUES[index])
    mark = Printed(face, (0, -art.OUR_STYLE.lift / art.HEIGHT), 14 / art.HEIGHT, 0.28)
    small = cv2.cvtColor(cv2.resize(picture, (96, 144), None, 0, 0, 3), cv2.COLOR_BGR2BGRA)
    return Art(small, TILE, face, "black" if colour == "b" else "white", True, [mark])


class Box:
    """A design of which any tile can be drawn."""

    def __init__(self, rng: Random, pixels: int) -> None:
        self._rng, self._pixels = rng, pixels
        self.aspect = rng.uniform(0.56, 0.82)
        ivory = hsv(rng.uniform(30, 56), rng.uniform(0.08, 0.36), rng.uniform(0.8, 1))
        self._bodies = {"white": ivory if rng.random() < 0.5 else off_white(rng)}
        self._bodies["black"] = near_black(rng)
        self._blacks = rng.choice([0, 0.5, 0.5, 0.8])
        self._type, self._inks = Lettering(rng), rng.random() < 0.5
        high = rng.random() < 0.5
        self._lift = rng.uniform(0.11, 0.25) if high else rng.uniform(-0.01, 0.09)
        self._height = rng.uniform(0.2, 0.34) if high else rng.uniform(0.26, 0.5)
        # A number that stands high shows which way up it is.
        self._marks_six = rng.random() < (0.35 if high else 0.93)
        self._dish = rng.uniform(0.02, 0.12) * (rng.random() < (0.55 if high else 0.15))
        self._foot = rng.choice(["", "word", "word", "sign", "dot"] if high else ["", "", "sign"])
        self._word, self._sign = str(rng.choice(_WORDS)), pictogram(rng)
        self._faint = rng.choice([rng.uniform(0.06, 0.25), rng.uniform(0.06, 0.25), 0.9])
        self._bevel, self._radius = rng.uniform(0.86, 1.06), rng.uniform(0.01, 0.1)
        self._dash = (rng.uniform(0.6, 1.1), rng.uniform(0.12, 0.26))

    def tile(self) -> Art:
        rng = self._rng
        colour = "black" if rng.random() < self._blacks else "white"
        body = self._bodies[colour] * np.float32(rng.uniform(0.95, 1))
        ink = off_white(rng) if colour == "black" else near_black(rng)
        if self._inks and rng.random() < (0.75 if colour == "white" else 0.3):
            hue = rng.choice(_HUES) + rng.normal(0, 5)
            dim = colour == "white" and not 15 < hue < 60
            ink = hsv(hue, rng.uniform(0.5, 1), rng.uniform(0.5 if dim else 0.85, 1))
        rim = np.clip(body * self._bevel + 0.06 * (colour == "black"), 0, 1)
        sheet = Sheet(self._pixels, self.aspect, rim)
        sheet.box((0, 0), (self.aspect - 0.06, 0.94), body, self._radius)
        face, mask, share = self._mark()
        if face == BACK:
            sheet.stamp(self._sign, (0, 0), 0.3, body + (ink - body) * rng.uniform(0, 0.25))
            return Art(sheet.finish(self._radius), TILE, BACK, colour)
        self._furnish(sheet, body, body + (ink - body) * self._faint)
        room = self.aspect * 0.76 / self._height * len(mask) * share + len(mask) * (1 - share)
        if mask.shape[1] > room:
            mask = cv2.resize(mask, (int(room), len(mask)), interpolation=cv2.INTER_AREA)
        at = (rng.normal(0, 0.008), rng.normal(-self._lift, 0.008))
        sheet.stamp(mask, at, self._height / share, ink)
        sheet.note(face, mask, share, at, self._height)
        return Art(sheet.finish(self._radius), TILE, face, colour, printed=sheet.printed)

    def _furnish(self, sheet: Sheet, body: Image, faint: Image) -> None:
        if self._dish:
            size, (x, y) = self.aspect * 0.8, self._rng.normal(0, 0.015, 2)
            sheet.oval((0, -self._lift), (size, size), np.clip(body - self._dish, 0, 1))
            sheet.oval((x, y - self._lift), (size - 0.03, size - 0.03), body * 0.99)
        if self._foot == "word":
            mask, share = self._type.mask(self._word)
            sheet.stamp(mask, (0, 0.33), min(0.09 / share, 0.7 * len(mask) / mask.shape[1]), faint)
        elif self._foot == "sign":
            sheet.stamp(self._sign, (0, 0.39), 0.11, faint)
        elif self._foot == "dot":
            sheet.oval((0, 0.22), (0.12, 0.12), faint)

    def _mark(self) -> tuple[str, Image, float]:
        rng, luck = self._rng, self._rng.random()
        if luck < 0.72:
            face = str(rng.choice([*range(12), 1, 6, 9, 7, 11]))
            return face, *self._type.mask(face, self._marks_six)
        if luck < 0.78:
            mask = np.zeros((100, 120), np.uint8)
            x, y = (np.array(self._dash) * 50).astype(int)
            mask[50 - y : 50 + y, 60 - x : 60 + x] = 255
            return DASH, mask, 1
        if luck < 0.88:
            return OTHER, *self._type.mask(
                str(rng.choice([12, 13, 12, 13, int(rng.integers(14, 40))]))
            )
        if luck < 0.92:
            return OTHER, *self._type.mask(str(rng.choice([*ascii_uppercase.translate(_UNLIKE)])))
        if luck < 0.94:
            return OTHER, 255 - emoji(0x1F600 + int(rng.integers(64)))[..., 2], 0.65
        return (OTHER, pictogram(rng), 0.8) if luck < 0.97 else (BACK, self._sign, 1)


_UNLIKE = str.maketrans("", "", "IO")
"""Letters that are digits to anybody's eye."""
