"""Finds our kit's pawns on the track by their colours."""

import cv2
import numpy as np

from kits.codeknacker import art, geometry
from kits.codeknacker.geometry import BORDER, CELL, TRACK
from kits.codeknacker.symbols import PAPER
from kits.image import Image
from table.sights.boards import Pawns

_COLOURS = np.array([*art.SEATS, art.BURT], np.float32)
_LIKE_THE_TORCH = 2
_SAMPLES = 16
_HUE, _SHADE, _LEAST, _RIVAL = 0.2, 0.55, 0.12, 0.45
_LEAN = 1.02
"""What is coloured on a pawn stands above the board, and so shows further from the lens."""


def on_track(to_picture: Image, offsets: Image) -> Image:
    """For each square, the pixels that lie `offsets` millimetres from its middle."""
    middles = np.array([geometry.track_middle(step) for step in range(TRACK)])
    points = (middles[:, None] + offsets - BORDER) / CELL
    return cv2.perspectiveTransform(points, to_picture)


def find_pawns(image: Image, to_picture: Image, paper: Image) -> Pawns:
    """`to_picture` takes cells to pixels. `paper` is how the tiles' own paper looks."""
    offsets = (np.array(list(np.ndindex(_SAMPLES, _SAMPLES))) / (_SAMPLES - 1) - 0.5) * (BORDER - 1)
    lens = np.array(image.shape[1::-1]) / 2
    places = (on_track(to_picture, offsets) - lens) * _LEAN + lens
    seen = cv2.remap(image, places.astype(np.float32), None, cv2.INTER_LINEAR) / (paper + 1) * PAPER
    shade, shades = seen.mean(2, keepdims=True) + 1, _COLOURS.mean(1)
    apart = np.linalg.norm((seen / shade)[:, :, None] - _COLOURS / shades[:, None], axis=3)
    shares = ((apart < _HUE) & (shade > _SHADE * shades)).mean(1).T
    # From the torch it may also lean over the next square.
    shares[_LIKE_THE_TORCH, :2] = 0
    return {
        pawn: tuple(np.flatnonzero(share > _RIVAL * share.max()).tolist())
        for pawn, share in zip((*range(len(art.SEATS)), None), shares, strict=True)
        if share.max() > _LEAST
    }
