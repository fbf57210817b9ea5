"""The print-and-play kit."""

import numpy as np

from games.cracked import cards
from games.text import _
from kits import printing
from kits.cracked import art
from kits.printing import Booklet, Cutout

_PIXELS_PER_MM = 12


def card_names() -> list[str]:
    """Every card of the kit, in the order of printing."""
    return [*cards.whole_deck().elements(), *(art.CODE + code for code in cards.STAND_IN_CODES)]


def print_kit(booklet: Booklet) -> None:
    _instructions(booklet)
    pieces = {name: _piece(name, _PIXELS_PER_MM) for name in dict.fromkeys(card_names())}
    booklet.sheets(_("Cards"), [pieces[name] for name in card_names()], gap=1)


def _piece(name: str, pixels_per_mm: int, zoom: float = 1) -> Cutout:
    # Past the cache, which is meant for the small pictures of screen and camera.
    picture = art.face.__wrapped__(name, pixels_per_mm)
    on_paper = np.where(picture[..., 3:] > 127, picture[..., :3], 255).astype(np.uint8)
    return Cutout(on_paper, art.WIDTH * zoom, art.HEIGHT * zoom)


def _instructions(booklet: Booklet) -> None:
    booklet.page(_("How to play"))
    y = booklet.paragraphs(
        [
            _(
                "Print on card that cannot be seen through, and cut along the lines: 110 playing "
                "cards and ten green code cards. The art and the codes are our own stand-ins."
            ),
            _(
                "Deal everybody seven cards and a secret code. On the mat, the draw pile takes the "
                "tray's place, number cards go in the middle, and action cards on the right."
            ),
            _("A turn is one of three: lay number cards, draw a card, or lay an action card."),
            _(
                "One card must match the top card in colour or number. Two cards must add up to "
                "it: lay them together, fanned so that a corner of the lower one shows."
            ),
            _("After a draw, lay the drawn number card, alone or in a pair, or pass."),
            _("You win as soon as your hand is just four cards: the digits of your code."),
        ]
    )
    row = min(26, (printing.HEIGHT - y) / len(cards.SPECIALS))
    for card in cards.SPECIALS:
        line = _("{card}: {effect}", card=cards.name_of(card), effect=cards.effect_of(card))
        piece = _piece(card, 6, (row - 2) / art.HEIGHT)
        booklet.place(piece, printing.WIDTH - piece.width, y)
        booklet.paragraphs([line], y + row / 2 - 5)
        y += row
