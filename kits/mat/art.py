"""The mat as it is printed. Its lines and words are pale, so that none is taken for a piece."""

from collections.abc import Callable

from games.text import Text, _
from kits import fonts, mat
from kits.image import Image
from kits.mat import marks
from kits.sheet import Point, Sheet

PER_MM = 6
WHITE, BLACK = (255, 255, 255), (0, 0, 0)
FELT, INK = (226, 240, 220), (214, 196, 184)
_CORNER = 10
_DOTS_PER_CELL = round(marks.MARKER * PER_MM / marks.CELLS)


def whole_mat(say: Callable[[Text], str] = str) -> Image:
    sheet = Sheet(mat.VIEW.width, mat.VIEW.height, WHITE, PER_MM)
    left, top, right, bottom = mat.TRAY
    sheet.fill((left - 1, top - 1, right + 1, bottom + 1), INK)
    sheet.fill(mat.TRAY, FELT)
    for area in (mat.ASIDE, mat.PLAY):
        arm = min(_CORNER, area.width / 4)
        for x, across in ((area.left, arm), (area.right, -arm)):
            for y, down in ((area.top, arm), (area.bottom, -arm)):
                sheet.stroke([(x + across, y), (x, y), (x, y + down)], 0.8, INK)
    for name, middle in (
        (_("Dice tray"), (82, 271)),
        (_("Set aside"), (mat.ASIDE.middle[0], 266)),
        (_("Play area"), (400, 277)),
    ):
        sheet.typeset(say(name), middle, 4, INK, fonts.BODY)
    for number, place in marks.MIDDLES.items():
        _draw_mark(sheet, number, place)
    # The lens goes above this cross.
    sheet.set_origin(mat.VIEW.middle)
    for ends in ([(-3, 0), (3, 0)], [(0, -3), (0, 3)]):
        sheet.stroke(ends, 0.75, INK)
    return sheet.picture()


def loose_mark(number: int) -> Image:
    """To cut out. A pale triangle points to the mat's far edge."""
    sheet, middle = Sheet(marks.PATCH, marks.PATCH, WHITE, PER_MM), marks.PATCH / 2
    _draw_mark(sheet, number, (middle, middle))
    sheet.polygon([(middle, 0.4), (middle + 2, 2.4), (middle - 2, 2.4)], INK)
    return sheet.picture()


def _draw_mark(sheet: Sheet, number: int, middle: Point) -> None:
    fine = (255 - marks.cells(number)).repeat(_DOTS_PER_CELL, 0).repeat(_DOTS_PER_CELL, 1)
    sheet.stamp(fine, middle, marks.MARKER, BLACK)
