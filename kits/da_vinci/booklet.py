"""The 26 folding tiles, for printing."""

import numpy as np

from games.da_vinci.moves import COLOURS, VALUES, Colour, Value
from games.text import _
from kits.da_vinci import art
from kits.printing import Booklet, Cutout

_PER_ROW = 7
_GAP = 3.0


def folding_tile(colour: Colour, value: Value) -> Cutout:
    """The back above the face, with a dashed fold between them."""
    picture = np.vstack([art.back(colour), art.face(colour, value)])
    fold = len(picture) // 2
    picture[fold - 1 : fold + 1, np.arange(picture.shape[1]) // 18 % 2 == 0] = 130
    return Cutout(picture[..., 0], art.WIDTH, 2 * art.HEIGHT)


def print_kit(booklet: Booklet) -> None:
    notes = (
        _(
            "Print on thick card, so that nothing shows through. Cut along the outlines, and fold "
            "each tile along its dashed line with the print outside."
        ),
        _(
            "Opened a little, a tile stands like a tent with its number towards you. Pressed "
            "flat, it lies face down in the pool, or face up once it is exposed."
        ),
        _("Leave the two dashes out for the standard game."),
    )
    for colour, caption in zip(COLOURS, (_("Black"), _("White")), strict=True):
        booklet.page(caption)
        top = booklet.paragraphs(notes) + 6
        booklet.grid([folding_tile(colour, value) for value in VALUES], _PER_ROW, top, _GAP)
