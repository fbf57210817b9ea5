"""The mat, printed on six sheets."""

import numpy as np

from games.text import _
from kits.mat.art import PER_MM, whole_mat
from kits.printing import Booklet, Cutout

ROWS, COLUMNS = 2, 3


def print_mat(booklet: Booklet) -> None:
    advice = _(
        "Cut along the edge. Lay the six sheets edge to edge, and glue them onto card. "
        "Use matt paper, and put no tape on top: it would shine."
    )
    for row, strip in enumerate(np.array_split(whole_mat(), ROWS), 1):
        for column, art in enumerate(np.array_split(strip, COLUMNS, axis=1), 1):
            booklet.page(_("mat, row {row}, column {column}", row=row, column=column))
            booklet.place(
                Cutout.at_scale(art, PER_MM), 0, booklet.paragraphs([advice]) + 4, outline=False
            )
