"""The mat, printed on six sheets. It is nearly bare, since a line could be taken for a piece."""

import cv2
import numpy as np

from games.text import _
from kits import mat
from kits.image import Image
from kits.printing import Booklet, Piece

ROWS, COLUMNS = 2, 3
PER_MM = 4
CLOTH, WALL, FELT, MARK = (107, 92, 77), (51, 69, 102), (66, 107, 31), (140, 125, 110)
"""The first three are the colours of the drawn table, on which the readers are measured."""
_CORNER = 10


def draw_mat_art() -> Image:
    art = np.full(
        (round(mat.VIEW.height * PER_MM), round(mat.VIEW.width * PER_MM), 3), CLOTH, np.uint8
    )
    for area, rim, colour in ((mat.TRAY, mat.TRAY_WALL, WALL), (mat.TRAY, 0, FELT)):
        near, far = _at(area.left - rim, area.top - rim), _at(area.right + rim, area.bottom + rim)
        art[near[1] : far[1], near[0] : far[0]] = colour
    for area in (mat.ASIDE, mat.PLAY):
        arm = min(_CORNER, area.width / 4)
        for x, across in ((area.left, arm), (area.right, -arm)):
            for y, down in ((area.top, arm), (area.bottom, -arm)):
                corner = np.array([_at(x + across, y), _at(x, y), _at(x, y + down)], np.int32)
                cv2.polylines(art, [corner], False, MARK, 3)
    # The lens goes above this cross.
    cv2.drawMarker(art, _at(*mat.VIEW.middle), MARK, cv2.MARKER_CROSS, 6 * PER_MM, 2)
    return art


def print_mat(booklet: Booklet) -> None:
    advice = _(
        "Cut along the edge. Lay the six sheets edge to edge, and glue them onto card. "
        "Use matt paper, and put no tape on top: it would shine."
    )
    for row, strip in enumerate(np.array_split(draw_mat_art(), ROWS), 1):
        for column, art in enumerate(np.array_split(strip, COLUMNS, axis=1), 1):
            booklet.page(_("mat, row {row}, column {column}", row=row, column=column))
            piece = Piece(np.ascontiguousarray(art), art.shape[1] / PER_MM, art.shape[0] / PER_MM)
            booklet.place(piece, 0, booklet.paragraphs([advice]) + 4, outline=False)


def _at(x: float, y: float) -> tuple[int, int]:
    return round(x * PER_MM), round(y * PER_MM)
