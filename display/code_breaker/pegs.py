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
MARKS_PLATE = (150, 160, 188)
"""Black and white marks both stand out on it."""
_WHITE = (255, 255, 255)


def draw_peg(ui: Ui, box: Box, colour: str | None) -> None:
    if colour is None:
        ui.disc(box.centred(box.w * 0.4), HOLE, theme.blend(BOARD, theme.MIST, 0.25), 2)
        return
    look = LOOKS[colour]

    def paint(pen: Pen) -> None:
        pen.disc(theme.blend(look.colour, theme.NIGHT, 0.5), (0.5, 0.525), 0.475)
        pen.disc(theme.blend(look.colour, _WHITE, 0.4), (0.5, 0.475), 0.465)
        pen.disc(look.colour, (0.5, 0.5), 0.44)
        pen.polygon(look.ink, look.shape(0.5, 0.28))

    ui.sprite(("peg", colour), box, paint)


def peg_boxes(row: Box, count: int, largest: float) -> list[Box]:
    """Squares side by side, in the middle of `row`."""
    pitch = min(largest + 6, row.w / count)
    cells = row.centred(pitch * count, row.h).columns(count, 0)
    return [cell.centred(min(pitch - 4, row.h)) for cell in cells]


def draw_code(ui: Ui, row: Box, pegs: Sequence[str | None], largest: float = 46) -> None:
    for peg, box in zip(pegs, peg_boxes(row, len(pegs), largest), strict=True):
        draw_peg(ui, box, peg)


def draw_hidden_code(ui: Ui, row: Box, places: int) -> None:
    for box in peg_boxes(row, places, 40):
        ui.disc(box, theme.NIGHT, theme.BRASS, 2)
        ui.icon(icons.question, box.inset(box.w * 0.25), theme.BRASS)


def draw_mark(ui: Ui, box: Box, black: bool) -> None:
    ui.disc(box, theme.INK if black else _WHITE, theme.INK, 2)


def draw_hint(ui: Ui, plate: Box, hint: Hint, places: int) -> None:
    """Black marks come first, so that their order tells nothing."""
    ui.box(plate, MARKS_PLATE, 9)
    rows = 1 if places <= 3 else 2
    columns = -(-places // rows)
    cells = plate.centred(columns * 22, rows * 22).grid(rows, columns, 0)
    for index, cell in enumerate(cells[:places]):
        if index < sum(hint):
            draw_mark(ui, cell.centred(19), black=index < hint.black)
        else:
            ui.disc(cell.centred(6), theme.blend(MARKS_PLATE, theme.INK, 0.3))


def copy_icon(pen: Pen, colour: Colour) -> None:
    pen.line(colour, [(0.12, 0.62), (0.12, 0.12), (0.62, 0.12)], 0.11)
    pen.box(colour, 0.3, 0.3, 0.64, 0.64, 0.12)
    pen.line(None, [(0.62, 0.45), (0.62, 0.78)], 0.09)
    pen.line(None, [(0.48, 0.66), (0.62, 0.8), (0.76, 0.66)], 0.09)
