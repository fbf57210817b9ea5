"""Decks in other styles than ours, to stand in for a published box that we have never seen."""

from dataclasses import dataclass
from functools import cache

from games.cracked import cards
from kits import fonts
from kits.image import Image
from kits.sheet import Colour, Point, Sheet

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
    sheet = Sheet(_W, _H, _WHITE if style in ("bordered", "black") else paper, scale=1)
    sheet.fill((14, 14, _W - 14, _H - 14), paper)
    text = card[-1] if number else _WORDS.get(card, "?")
    _mark(sheet, text, font, ink, (_W // 2, _H // 2), 130)
    for origin, way_up in (((0, 0), 1), ((_W, _H), -1)):
        sheet.set_origin(origin, way_up)
        for x in (42, _W - 42):
            _mark(sheet, text, font, ink, (x, 50), 38)
    return sheet.picture()


def _mark(sheet: Sheet, text: str, font: str, ink: Colour, at: Point, size: int) -> None:
    """`size` is that of its longer side."""
    mask = fonts.glyph(text, font, 200)
    (x, y), (height, width) = at, (side * size / max(mask.shape) for side in mask.shape)
    sheet.stamp(mask, at, width, ink)
    if text in ("6", "9"):
        foot = y + height / 2
        sheet.fill((x - width / 2, foot + size // 12, x + width / 2, foot + size // 5), ink)
