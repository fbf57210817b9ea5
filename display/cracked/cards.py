"""Cards on screen: as printed, and as a grid of keys."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from display import theme
from display.box import Box
from display.ui import Ui
from games.cracked.cards import COLOURS, Card, name_of
from kits.cracked import art
from kits.image import Image

SHAPE = art.WIDTH / art.HEIGHT
_KEY_GAP = 3


def card_box(area: Box) -> Box:
    """The largest card that fits."""
    height = min(area.h, area.w / SHAPE)
    return area.centred(height * SHAPE, height)


def draw_card(ui: Ui, area: Box, card: str | None, faded: bool = False) -> Box:
    """None is an empty place."""
    box = card_box(area)
    if card is None:
        ui.box(box, None, box.w * 0.08, theme.blend(theme.MIST, theme.DUSK, 0.5), 2)
    else:
        ui.picture(("cracked", card, faded), box, partial(_picture, card, faded))
        ui.written.append(f"[{card}]")
    return box


def _picture(card: str, faded: bool) -> Image:
    picture = art.face(card)
    return (picture * np.array([0.5, 0.46, 0.44, 1])).astype(np.uint8) if faded else picture


def draw_keys(
    ui: Ui,
    area: Box,
    specials: Sequence[Card],
    pick: Callable[[Card], object],
    lit: Callable[[Card], bool] = lambda _card: True,
    spare: int = 0,
) -> list[Box]:
    """A key for each number card, and a row of `specials`. Returns that row's `spare` places."""
    rows = area.rows(len(COLOURS) + bool(specials), _KEY_GAP)
    for colour, row in zip(COLOURS, rows, strict=False):
        for digit, cell in enumerate(row.columns(10, _KEY_GAP)):
            card = f"{colour}-{digit}"
            _number_key(ui, cell, card, colour, partial(pick, card), lit(card))
    cells = rows[-1].columns(len(specials) + spare, _KEY_GAP)
    for card, cell in zip(specials, cells, strict=False):
        face = ui.plate(card, cell, partial(pick, card), theme.STEEL if lit(card) else theme.DUSK)
        if face.w > 100:
            picture, face = face.inset(4, 2).cut_left(face.h * SHAPE, 2)
            draw_card(ui, picture, card)
        ui.text(
            ui.say(name_of(card)), face.inset(2, 0), 20, theme.PAPER if lit(card) else theme.MIST
        )
    return cells[len(specials) :]


def _number_key(
    ui: Ui, cell: Box, card: Card, colour: str, pick: Callable[[], object], lit: bool
) -> None:
    fill = art.FIELDS[colour] if lit else theme.blend(art.FIELDS[colour], theme.NIGHT, 0.66)
    face = ui.plate(card, cell, pick, fill)
    ink = theme.text_on(fill) if lit else theme.blend(theme.MIST, fill, 0.3)
    mark, digit = face.centred(50, face.h).cut_left(18, 0)
    points = [(0.5 + x, 0.5 + y) for x, y in art.suit(colour, 0.42)]
    ui.sprite((colour, ink), mark.centred(17), lambda pen: pen.polygon(ink, points))
    ui.heading(card[-1], digit, 32, ink)
