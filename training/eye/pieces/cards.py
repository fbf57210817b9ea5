"""Decks of cards: our own, and invented ones."""

from dataclasses import replace
from functools import cache

import cv2
import numpy as np

from kits.cracked import art
from kits.image import Image, Random, random_colour
from kits.style import Style
from training.eye.pieces.prints import any_print
from training.eye.pieces.sheet import Art, Lettering, Printed, Sheet, hsv, near_black, off_white
from training.eye.symbols import emoji, pictogram
from vision.eye.layout import BACK, CARD, CODES, COLOURS, OTHER, SPECIALS

_HUES = {
    "red": (-16, 12),
    "blue": (192, 228),
    "yellow": (38, 60),
    "purple": (264, 308),
    OTHER: (78, 165),
}


def our_card(rng: Random) -> Art:
    style = any_print(rng)
    if rng.random() < 0.6:
        return _ours(f"{COLOURS[rng.integers(4)]}-{rng.integers(10)}", style)
    codes = [art.CODE + code for code in CODES]
    return _ours(str(rng.choice([*SPECIALS, *SPECIALS, BACK, BACK, *codes])), style)


@cache
def _ours(name: str, style: Style) -> Art:
    picture, (colour, _dash, digit) = art.draw_card(name, style).picture(4), name.partition("-")
    if colour == "code":
        places = [((-9.4 + 18.8 * (n % 2)) / 76, (-5 + 21 * (n // 2)) / 76) for n in range(4)]
        printed = [Printed(text, at, 0.15, 0.1) for text, at in zip(digit, places, strict=True)]
        return Art(picture, CARD, name, ours=True, printed=printed)
    if not digit:
        return Art(picture, CARD, name, ours=True)
    x, y = np.array(art.INDEX_AT) / art.HEIGHT
    corners = [(x * i, y * j) for i in (-1, 1) for j in (-1, 1)]
    printed = [Printed(digit, at, 0.094, 0.065, at[1] > 0) for at in corners]
    return Art(picture, CARD, digit, colour, True, [Printed(digit, (0, 0), 0.27, 0.19), *printed])


class Deck:
    """A design of which any card can be drawn."""

    def __init__(self, rng: Random, pixels: int) -> None:
        self._rng, self._pixels = rng, pixels
        self.aspect = rng.uniform(0.56, 0.73)
        self._white, self._black = off_white(rng), near_black(rng)
        self._ground = rng.choice(["colour", "white", "black"], p=(0.66, 0.24, 0.1))
        self._border = rng.uniform(0.02, 0.06) * (rng.random() < 0.75)
        self._plate = rng.choice(["none", "none", "ring", "ring", "oval", "disc", "box", "shape"])
        self._plate_shape, self._plate_size = pictogram(rng), rng.uniform(0.8, 1.05)
        self._tilt = rng.choice([0, rng.uniform(15, 45), rng.uniform(-45, 45)])
        self._type = Lettering(rng)
        self._height, self._index = rng.uniform(0.24, 0.46), rng.uniform(0.08, 0.17)
        self._corners = [[-1], [-1], [-1, 1], [1], []][rng.integers(5)]
        self._outline = int(rng.integers(3, 12)) * (rng.random() < 0.5)
        self._drop = rng.uniform(-0.018, 0.018, 2) * (rng.random() < 0.45)
        self._dark_ink, self._marks_six = rng.random() < 0.15, rng.random() < 0.95
        self._pattern = pictogram(rng) if rng.random() < 0.2 else None
        self._lift = rng.normal(0, 0.03) * (rng.random() < 0.2)

    def card(self) -> Art:
        rng = self._rng
        name = str(rng.choice(list(_HUES)))
        colour = hsv(rng.uniform(*_HUES[name]), rng.uniform(0.6, 1), rng.uniform(0.55, 1))
        colour = colour / colour.max() * rng.uniform(0.8, 1) if name == "yellow" else colour
        if rng.random() < 0.05:
            name, colour = OTHER, near_black(rng) * rng.uniform(1, 2.5)
        ground = {"white": self._white, "black": self._black}.get(self._ground, colour)
        sheet = Sheet(self._pixels, self.aspect, self._white if self._border else ground)
        inner = (self.aspect - 2 * self._border, 1 - 2 * self._border)
        sheet.box((0, 0), inner, ground, 0.03)
        if self._pattern is not None:
            for x, y in rng.uniform(-0.38, 0.38, (5, 2)) * inner:
                sheet.stamp(self._pattern, (x, y), 0.2, ground * 0.8 + 0.08)
        on_ground = self._white if self._ground == "colour" else colour
        on_ground = self._black if self._dark_ink and self._ground == "colour" else on_ground
        on_plate = self._draw_plate(sheet, inner[0], colour, on_ground)
        face = str(rng.integers(10)) if rng.random() < 0.72 else OTHER
        mask, share = self._other() if face == OTHER else self._type.mask(face, self._marks_six)
        self._print(sheet, mask, (0, self._lift), self._height / share, on_plate)
        sheet.note(face, mask, share, (0, self._lift), self._height)
        if face == OTHER and rng.random() < 0.3:
            mask, share = self._type.mask(f"+{rng.integers(1, 6)}")
        for side in self._corners:
            x, y = side * (inner[0] / 2 - self._index * 0.62), self._index * 0.8 - inner[1] / 2
            self._print(sheet, mask, (x, y), self._index / share, on_ground)
            self._print(sheet, mask, (-x, -y), self._index / share, on_ground, upside_down=True)
            sheet.note(face, mask, share, (x, y), self._index)
            sheet.printed.append(replace(sheet.printed[-1], at=(-x, -y), upside_down=True))
        return Art(sheet.finish(0.05), CARD, face, name, printed=sheet.printed)

    def _draw_plate(self, sheet: Sheet, width: float, colour: Image, on_ground: Image) -> Image:
        """Returns the ink for what is printed on it."""
        size, solid = width * self._plate_size, self._ground == "colour"
        fill = self._white if solid else colour
        if self._plate in ("ring", "oval"):
            line = 0.022 * (self._plate == "ring")
            sheet.oval((0, 0), (size * 0.85, self._plate_size * 0.84), fill, self._tilt, line)
        elif self._plate == "disc":
            sheet.oval((0, 0), (size * 1.05, size * 1.05), fill)
        elif self._plate == "box":
            sheet.box((0, 0), (size * 0.75, 0.55), fill, 0.06)
        elif self._plate == "shape":
            sheet.stamp(cv2.dilate(self._plate_shape, np.ones((9, 9))), (0, 0), size, colour * 0.6)
        if self._plate in ("none", "ring", "shape"):
            return on_ground
        return self._black if self._dark_ink else colour if solid else self._white

    def _other(self) -> tuple[Image, float]:
        """What action cards show, which is often much like a digit."""
        rng, kind = self._rng, self._rng.integers(9)
        mask = np.zeros((120, 120), np.uint8)
        stroke = int(rng.uniform(8, 16))
        if kind < 2:
            axes, slant = (
                (int(rng.uniform(28, 44)), 42),
                rng.uniform(0.4, 1.2) * rng.choice([-1, 1]),
            )
            reach = (np.array([np.sin(slant), np.cos(slant)]) * axes).astype(int)
            cv2.ellipse(mask, (60, 60), axes, 0, 0, 360, 255, stroke)
            cv2.line(mask, (60 + reach).tolist(), (60 - reach).tolist(), 255, stroke)
        elif kind == 2:
            bend = int(rng.uniform(4, 14))
            shaft = np.array([(60 - bend, 76), (60 - bend * 2, 58), (66, 30)])
            cv2.polylines(mask, [shaft], False, 255, stroke)
            cv2.fillConvexPoly(mask, np.array([(50, 18), (84, 12), (82, 46)]), 255)
            mask |= mask[::-1, ::-1]
            mask = mask[:, ::-1].copy() if rng.random() < 0.5 else mask
        elif kind == 3:
            for x, y in rng.normal(60, 13, (rng.integers(2, 5), 2)):
                corners = cv2.boxPoints(((x, y), (38, 58), 15)).astype(np.int32)
                cv2.polylines(cv2.fillConvexPoly(mask, corners, 255), [corners], True, 0, 4)
        elif kind == 4:
            texts = ["+1", "+2", "+4", "+2", "?", "A", "K", "W", "X", "10", "12", "!", "&", "@"]
            return self._type.mask(str(rng.choice(texts)))
        elif kind == 5:
            return emoji(0x1F300 + int(rng.integers(0x1F0))), 0.7
        else:
            return np.pad(pictogram(rng), 12), 0.7
        return mask, 0.75

    def _print(
        self,
        sheet: Sheet,
        mask: Image,
        at: tuple[float, float],
        height: float,
        ink: Image,
        upside_down: bool = False,
    ) -> None:
        edged = mask
        edge = self._white if ink is self._black else self._black
        if mask.ndim == 2 and self._outline:
            edged = cv2.dilate(mask, np.ones((self._outline,) * 2, np.uint8))
        if mask.ndim == 2 and self._drop.any():
            x, y = at + self._drop * height * 2 * (-1 if upside_down else 1)
            sheet.stamp(edged, (x, y), height, edge, upside_down)
        if edged is not mask:
            sheet.stamp(edged, at, height, edge, upside_down)
        sheet.stamp(mask, at, height, ink, upside_down)


def busy_card(rng: Random, pixels: int) -> Art:
    """A back, a wild card or a picture card of some other game."""
    sheet = Sheet(pixels, rng.uniform(0.58, 0.72), off_white(rng))
    sheet.box((0, 0), (sheet.aspect - 0.08, 0.92), random_colour(rng) * rng.choice([0.2, 1]), 0.03)
    sheet.oval((0, 0), (0.45, 0.8), random_colour(rng), rng.uniform(-35, 35))
    for x, y in rng.normal(0, 0.12, (rng.integers(1, 6), 2)):
        sheet.stamp(pictogram(rng), (x, y), rng.uniform(0.15, 0.45), random_colour(rng))
    return Art(sheet.finish(0.05), CARD)
