"""The mat as it is printed. It is nearly bare, since a line could be taken for a piece."""

from kits import mat
from kits.image import Image
from kits.sheet import Sheet

PER_MM = 4
CLOTH, WALL, FELT, MARK = (107, 92, 77), (51, 69, 102), (66, 107, 31), (140, 125, 110)
"""The first three are the colours of the drawn table, on which the readers are measured."""
_CORNER = 10


def whole_mat() -> Image:
    sheet = Sheet(mat.VIEW.width, mat.VIEW.height, CLOTH, PER_MM)
    (left, top, right, bottom), rim = mat.TRAY, mat.TRAY_WALL
    sheet.fill((left - rim, top - rim, right + rim, bottom + rim), WALL)
    sheet.fill(mat.TRAY, FELT)
    for area in (mat.ASIDE, mat.PLAY):
        arm = min(_CORNER, area.width / 4)
        for x, across in ((area.left, arm), (area.right, -arm)):
            for y, down in ((area.top, arm), (area.bottom, -arm)):
                sheet.stroke([(x + across, y), (x, y), (x, y + down)], 1.25, MARK)
    # The lens goes above this cross.
    sheet.set_origin(mat.VIEW.middle)
    for ends in ([(-3, 0), (3, 0)], [(0, -3), (0, 3)]):
        sheet.stroke(ends, 0.75, MARK)
    return sheet.picture()
