"""The mat on six sheets, and a seventh with its marks, to stick on any cloth."""

import numpy as np

from games.text import _
from kits import fonts, mat
from kits.image import Image
from kits.mat import art, marks
from kits.printing import WIDTH, Booklet, Cutout
from kits.sheet import Sheet

ROWS, COLUMNS = 2, 3
_PER_ROW, _PITCH = 5, (39.0, 38.0)


def print_mat(booklet: Booklet) -> None:
    advice = _(
        "Cut along the edge. Lay the six sheets edge to edge, and glue them onto card. "
        "Use matt paper, and put no tape on top: it would shine."
    )
    for row, strip in enumerate(np.array_split(art.whole_mat(booklet.say), ROWS), 1):
        for column, part in enumerate(np.array_split(strip, COLUMNS, axis=1), 1):
            booklet.page(_("mat, row {row}, column {column}", row=row, column=column))
            _place_between_cutting_marks(booklet, part, booklet.paragraphs([advice]) + 10)
    _print_marks(booklet)


def _place_between_cutting_marks(booklet: Booklet, part: Image, y: float) -> None:
    """The paper is white to its edge, and an outline would leave dark seams across the mat."""
    piece, tick = Cutout.at_scale(part, art.PER_MM), np.zeros((1, 1), np.uint8)
    booklet.place(piece, 8, y, outline=False)
    for x in (8, 8 + piece.width):
        for top in (y - 7, y + piece.height + 1):
            booklet.place(Cutout(tick, 0.2, 6), x - 0.1, top, outline=False)
    for top in (y, y + piece.height):
        for x in (1, 9 + piece.width):
            booklet.place(Cutout(tick, 6, 0.2), x, top - 0.1, outline=False)


def _print_marks(booklet: Booklet) -> None:
    booklet.page(_("marks for your own cloth"))
    advice = _(
        "In place of the mat, stick these on a cloth of 520 x 293 mm or more, with each triangle "
        "pointing away from you. Under each mark is the place of its middle: millimetres from the "
        "left, and from the far edge. A few millimetres off do no harm. Marks 1 to 4 are enough; "
        "the others help when those are covered."
    )
    y = booklet.paragraphs([advice]) + 2
    for index, (number, (across, down)) in enumerate(marks.MIDDLES.items()):
        row, column = divmod(index, _PER_ROW)
        left, top = column * _PITCH[0], y + row * _PITCH[1]
        booklet.place(Cutout.at_scale(art.loose_mark(number), art.PER_MM), left + 4, top)
        words = Sheet(32, 7, art.WHITE, 12)
        words.typeset(f"{number}:  {across}, {down}", (16, 3), 3, art.BLACK, fonts.BODY)
        caption = Cutout.at_scale(words.picture(), 12)
        booklet.place(caption, left, top + marks.PATCH + 1, outline=False)
    plan = Cutout(_plan(booklet), WIDTH, WIDTH * mat.VIEW.height / mat.VIEW.width)
    booklet.place(plan, 0, y + 2 * _PITCH[1] + 2)


def _plan(booklet: Booklet) -> Image:
    """With numbers in place of the marks, which the camera would take for a small mat."""
    sheet = Sheet(mat.VIEW.width, mat.VIEW.height, art.WHITE, 3)
    sheet.fill(mat.TRAY, art.FELT)
    for name, area in ((_("Dice tray"), mat.TRAY), (_("Play area"), mat.PLAY)):
        sheet.typeset(booklet.say(name), area.middle, 9, art.BLACK, fonts.BODY)
    size = f"{mat.TRAY.left}, {mat.TRAY.top} \N{EN DASH} {mat.TRAY.right}, {mat.TRAY.bottom}"
    sheet.typeset(size, (mat.TRAY.middle[0], mat.TRAY.middle[1] + 20), 8, art.BLACK, fonts.BODY)
    for number, middle in marks.MIDDLES.items():
        sheet.box(middle, (marks.PATCH, marks.PATCH), art.INK)
        sheet.typeset(str(number), middle, 10, art.BLACK, fonts.BODY)
    return sheet.picture()
