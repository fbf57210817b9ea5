"""A box's own typeface: pictures of its marks, which name what the reader is unsure of."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from games.errors import DataError
from games.text import Text, _
from kits.image import Image
from table.sights import TILES
from table.sights.dice import Tray
from table.sights.tiles import ANY_TYPEFACE
from table.taught import is_built_in
from vision.dice.tray import in_tray
from vision.eye import layout
from vision.eye.likeness import ANY_TURN, QUARTERS, Gallery, Looks
from vision.eye.pieces import Piece, survey
from vision.kinds import Distances, Examples, Kind, Shown
from vision.pyramid import Pyramid

VALUES = (*map(str, range(12)), layout.DASH)
_PATCH, _SPAN = 48, 2.0
"""An example spans this many heights of its mark."""
_TOO_ALIKE, _SAME = 0.93, 0.88
_BY_THE_TILE = ({"1", "dash"}, {"6", "9"})
"""Only the tile around them tells these apart."""


def cut_patch(pyramid: Pyramid, tile: Piece) -> Image:
    image, x, y, height = pyramid.around(*tile.mark, most=40)
    return layout.cut(image, x, y, height * _SPAN / _PATCH, tile.turn, (_PATCH, _PATCH))


class TaughtTiles(Gallery):
    def __init__(self, examples: Examples) -> None:
        # The first release kept a mark as it lay, and not upright.
        super().__init__(
            {label: examples[label] for label in VALUES if label in examples}, ANY_TURN
        )


def open_set(name: str, data: Path) -> TaughtTiles | None:
    """None for the built-in set. Raises DataError."""
    return None if is_built_in(name, KIND.built_in) else TaughtTiles(KIND.load(name, data))


def _cut(image: Image, tray: Tray | None) -> Shown:
    pyramid = Pyramid(in_tray(image, tray))
    tiles = [tile for tile in survey(pyramid, layout.TILE).pieces if tile.face_up]
    if not tiles:
        raise DataError(_("I see no tile. It must lie face up, and whole."))
    if len(tiles) > 1:
        raise DataError(_("Show me one tile at a time."))
    return Shown([cut_patch(pyramid, tiles[0])])


def _clash(value: str, new: Sequence[Image], others: Examples) -> Text | None:
    for other, likeness in Gallery(others, QUARTERS).best(new).items():
        if likeness > _TOO_ALIKE and {other, value} not in _BY_THE_TILE:
            return _('The faces "{a}" and "{b}" are too alike to tell apart.', a=other, b=value)
    return None


def _compare(examples: Sequence[Image]) -> Distances:
    known, dark = Looks.of(examples, (0, 180)), _is_dark(examples)
    return lambda patches: (
        (1 - Looks.of(patches).to(known)) / (1 - _SAME) + (_is_dark(patches)[:, None] != dark)
    )


def _is_dark(patches: Sequence[Image]) -> Image:
    """A mark is the smaller part of its patch, and on a black tile the brighter."""
    return np.array([patch.mean() > np.median(patch) for patch in patches])


KIND = Kind(TILES, (ANY_TYPEFACE,), (_PATCH, _PATCH), 4, True, in_tray, _cut, _clash, _compare)
