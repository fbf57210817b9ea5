"""Decks in other styles than ours, to stand in for a published box that we have never seen."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from games.cracked import cards
from kits import fonts
from kits.image import Image

WIDTH = 56.0
STYLES = ("bordered", "white", "black", "full")
_W, _H = 224, 348
_INKS = {
    "red": (48, 40, 205),
    "blue": (200, 130, 30),
    "yellow": (30, 185, 235),
    "purple": (150, 50, 125),
}
_WORDS = dict(zip(cards.SPECIALS, ("+2", "><", "@", "//", "&", "#", "*"), strict=True))
_WHITE, _BLACK, _GREY = (246, 248, 248), (34, 30, 30), (110, 118, 96)


@dataclass(frozen=True)
class ForeignDeck:
    """Called with a card's name, it gives its face."""

    style: str = "bordered"
    font: str = fonts.BOLD

    def __call__(self, card: str) -> Image:
        return _face(card, self.style, self.font)


@cache
def _face(card: str, style: str, font: str) -> Image:
    number = cards.is_number(card)
    colour = _INKS[cards.colour_of(card)] if number else _GREY
    paper, ink = {"white": (_WHITE, colour), "black": (_BLACK, colour)}.get(style, (colour, _WHITE))
    face = np.full((_H, _W, 3), _WHITE if style in ("bordered", "black") else paper, np.uint8)
    face[14:-14, 14:-14] = paper
    text = card[-1] if number else _WORDS[card]
    _stamp(face, text, font, ink, (_W // 2, _H // 2), 130)
    for _end in range(2):
        for x in (42, _W - 42):
            _stamp(face, text, font, ink, (x, 50), 38)
        face = np.ascontiguousarray(face[::-1, ::-1])
    return face


def _stamp(
    face: Image, text: str, font: str, ink: tuple[int, ...], at: tuple[int, int], size: int
) -> None:
    mask = fonts.glyph(text, font, 200)
    zoom = size / max(mask.shape)
    mask = cv2.resize(mask, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    height, width = mask.shape
    top, left = at[1] - height // 2, at[0] - width // 2
    under = face[top : top + height, left : left + width]
    under[:] = under + (np.array(ink) - under) * (mask[..., None] / 255)
    if text in ("6", "9"):
        face[top + height + size // 12 : top + height + size // 5, left : left + width] = ink
