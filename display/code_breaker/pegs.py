"""Pegs and hint marks on screen."""

from collections.abc import Sequence

from display import icons, theme
from display.box import Box
from display.sprites import Pen
from display.theme import Colour
from display.ui import Ui
from games.code_breaker.levels import Hint
from kits.code_breaker.art import LOOKS

BOARD = (52, 44, 84)
HOLE = theme.blend(BOARD, theme.NIGHT, 0.65)
_MARKS_PLATE = (150, 160, 188)
"""Black and white marks both stand out on it."""
_WHITE = (255, 255, 255)


def draw_peg(ui: Ui, box: Box, colour: str | None) -> None:
    box = box.centred(min(box.w, box.h))
    if colour is None or colour not in LOOKS:
        ui.disc(box.centred(box.w * 0.4), HOLE, theme.blend(BOARD, theme.MIST, 0.25), 2)
        return
    look = LOOKS[colour]

    def paint(pen: Pen) -> None:
        pen.disc(theme.blend(look.colour, theme.NIGHT, 0.5), (0.5, 0.525), 0.475)
        pen.disc(theme.blend(look.colour, _WHITE, 0.4), (0.5, 0.475), 0.465)
        pen.disc(look.colour, (0.5, 0.5), 0.44)
        pen.polygon(look.ink, look.shape(0.5, 0.28))

    ui.sprite(("peg", colour), box, paint)


def draw_code(ui: Ui, row: Box, pegs: Sequence[str | None]) -> None:
    """Side by side in the middle of `row`, with a question mark for None."""
    cells = row.centred(min(52 * len(pegs), row.w), row.h).columns(len(pegs), 4)
    for peg, cell in zip(pegs, cells, strict=True):
        if peg:
            draw_peg(ui, cell, peg)
        else:
            ui.disc(cell.centred(42), theme.NIGHT, theme.BRASS, 2)
            ui.icon(icons.question, cell.centred(21), theme.BRASS)


def draw_hint(ui: Ui, plate: Box, hint: Hint, places: int) -> None:
    """Black marks come first, so that their order tells nothing."""
    ui.box(plate, _MARKS_PLATE, 9)
    rows = 1 if places <= 3 else 2
    columns = -(-places // rows)
    cells = plate.centred(columns * 22, rows * 22).grid(rows, columns, 0)
    for index, cell in enumerate(cells[:places]):
        if index < sum(hint):
            ui.disc(cell.centred(19), theme.INK if index < hint.black else _WHITE, theme.INK, 2)
        else:
            ui.disc(cell.centred(6), theme.blend(_MARKS_PLATE, theme.INK, 0.3))


def copy_icon(pen: Pen, colour: Colour) -> None:
    pen.line(colour, [(0.12, 0.62), (0.12, 0.12), (0.62, 0.12)], 0.11)
    pen.box(colour, 0.3, 0.3, 0.64, 0.64, 0.12)
    pen.line(None, [(0.62, 0.45), (0.62, 0.78)], 0.09)
    pen.line(None, [(0.48, 0.66), (0.62, 0.8), (0.76, 0.66)], 0.09)
