"""Finds the tiles that lie face up in a lane, however closely they touch."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from kits.image import Image
from vision.eye import layout
from vision.eye.pieces import Piece, look_for, survey
from vision.pyramid import Pyramid
from vision.tiles.taught import cut_patch

LENGTHS_MM = (28, 44)
_INK = 90
_BELIEVED = 0.85
_STROKE = np.ones((7, 7), np.uint8)
_LEAST_MARK = 0.08
"""The share of ink round a mark's middle. A thin dash has more."""
_MOST_MARKS = 6
_RIM_MM = 10
"""A tile with its mark so near the lane's side would be half outside it."""


def lying_tiles(pyramid: Pyramid, small: Image, per_mm: float) -> list[Piece]:
    """`small` is the same lane at a pixel a millimetre."""
    shortest, longest = (mm * per_mm for mm in LENGTHS_MM)
    found = survey(pyramid, layout.TILE, shortest, longest).pieces
    tiles = [piece for piece in found if _shows_a_value(pyramid, piece)]
    # The finder may take two of one colour that touch for one that lies crosswise.
    length = float(np.median([tile.length for tile in tiles] or [shortest, longest]))
    marks = [(x, y, length, 0) for x, y in _marks_beside(tiles, small, per_mm)]
    for piece in sorted(look_for(pyramid, layout.TILE, marks), key=lambda p: -p.belief):
        fits = shortest < piece.length < longest and all(piece.overlap(t) < 0.4 for t in tiles)
        if fits and _shows_a_value(pyramid, piece):
            tiles.append(piece)
    return tiles


def _shows_a_value(pyramid: Pyramid, piece: Piece) -> bool:
    """A back that is seen aslant can look like a number, but is doubtful, faint or crosswise."""
    upright = abs(np.cos(piece.turn)) > 0.8
    if not (piece.face_up and upright and piece.belief > _BELIEVED):
        return False
    return bool(np.ptp(cut_patch(pyramid, piece)[14:34, 14:34]) > _INK)


def _marks_beside(
    tiles: Sequence[Piece], small: Image, per_mm: float
) -> Iterator[tuple[float, float]]:
    """Where bold strokes belong to none of `tiles`, in the lane's own pixels."""
    hats = [cv2.morphologyEx(small, hat, _STROKE) for hat in (cv2.MORPH_TOPHAT, cv2.MORPH_BLACKHAT)]
    ink = (np.max(hats, (0, 3)) > _INK).astype(np.float32)
    ink[:_RIM_MM] = ink[-_RIM_MM:] = 0
    x = np.arange(ink.shape[1])
    for tile in tiles:
        ink[:, np.abs(x * per_mm - tile.x) < tile.length / 3] = 0
    ink = cv2.GaussianBlur(ink, (0, 0), 4)
    for _mark in range(_MOST_MARKS):
        _least, most, _where, (across, down) = cv2.minMaxLoc(ink)
        if most < _LEAST_MARK:
            return
        yield across * per_mm, down * per_mm
        ink[:, np.abs(x - across) < 14] = 0
