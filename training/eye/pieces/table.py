"""Lays pieces on one another under a slanted camera, and keeps account of what shows."""

from collections.abc import Sequence
from enum import IntEnum

import cv2
import numpy as np

from kits.image import Image, Random, mix, to_canvas, to_colour
from training.eye.pieces.grounds import ground
from training.eye.pieces.sheet import Art
from vision.eye.layout import CARD, CODE, COLOURS, DIGIT, FACES, FOUND, KINDS, OTHER, TILE, TURN

SIDE = 256
MOST_ROWS = 64


class Column(IntEnum):
    """Of a row of the truth, after its pose. A row with no length is empty."""

    KIND = TURN + 1
    FACE = TURN + 2
    COLOUR = TURN + 3
    OURS = TURN + 4
    UNCOVERED = TURN + 5
    INSIDE = TURN + 6
    """Shares of the piece."""
    MARK_Y = TURN + 7
    MARK_HEIGHT = TURN + 8


COLUMNS = max(Column) + 1
UNFAIR = 0.55
"""As a share that is uncovered: neither to be found, nor wrong to find."""


def turning(angle: float) -> Image:
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


class Table:
    def __init__(self, rng: Random) -> None:
        self.canvas = ground(rng, SIDE)
        self.owners = np.zeros((SIDE, SIDE), np.uint8)
        """For each pixel, the number from 1 of the piece that shows there."""
        towards = turning(rng.uniform(0, np.pi))
        squash = rng.uniform(0.62, 1) if rng.random() < 0.3 else rng.uniform(0.94, 1)
        self._slant = towards @ np.diag([1, squash]) @ towards.T / np.sqrt(squash)
        self._sides = towards[:, 1] * (1 - squash) * 2 + rng.normal(0, 0.25, 2)
        self._shadow, self._dark = rng.normal(0, 0.7, 2), rng.uniform(0.05, 0.55)
        self._rng = rng
        self._laid: list[tuple[Art, Image, Image]] = []

    def lay(self, art: Art, at: Image, length: float, turn: float, thickness: float = 0) -> None:
        """`at` is from the table's middle, before the slant. All are in pixels."""
        linear, middle = self._slant @ turning(turn) * length, self._slant @ at + (SIDE - 1) / 2
        picture = art.picture
        if len(picture) > 1.7 * length:
            zoom = 1.4 * length / len(picture)
            picture = cv2.resize(picture, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
        reach = np.abs(linear) @ (picture.shape[1] / len(picture), 1) / 2 + 3 * thickness + 4
        left, top = np.clip(middle - reach, 0, SIDE).astype(int)
        right, bottom = np.clip(middle + reach, 0, SIDE).astype(int)
        if right - left < 2 or bottom - top < 2:
            return
        self._laid.append((art, linear, middle))
        step = linear / len(picture)
        origin = middle - (left, top) - step @ (np.array(picture.shape[1::-1]) - 1) / 2
        size, view = (right - left, bottom - top), np.column_stack([step, origin])
        colour = cv2.warpAffine(picture, view, size, borderMode=cv2.BORDER_REPLICATE)[..., :3]
        cover = to_canvas(cv2.warpAffine(np.ascontiguousarray(picture[..., 3]), view, size))

        def moved(by: Image) -> Image:
            return cv2.warpAffine(cover, np.column_stack([np.eye(2), by]), size)

        under = self.canvas[top:bottom, left:right]
        shadow = cv2.blur(moved(self._shadow * (thickness + 1)), (int(thickness) + 3,) * 2)
        under *= to_colour(1 - shadow * np.float32(self._dark))
        face = to_canvas(colour) * np.float32(self._rng.uniform(0.92, 1.03))
        if thickness:
            body = to_canvas(picture[len(picture) // 12, picture.shape[1] // 2, :3])
            under[:] = mix(under, body * self._rng.uniform(0.55, 1), moved(self._sides * thickness))
        if self._rng.random() < 0.1:
            face += (1 - face) * np.float32(self._rng.uniform(0, 0.45))
        under[:] = mix(under, face, cover)
        self.owners[top:bottom, left:right][cover > 0.5] = len(self._laid)

    def truth(self, in_view: Image, kinds: Sequence[str] = KINDS) -> Image:
        """`in_view` is the left, top, right and bottom of what the picture shows."""
        rows = []
        for owner, (art, linear, middle) in enumerate(self._laid, 1):
            aspect = art.picture.shape[1] / len(art.picture)
            mark = art.printed[0] if art.kind == TILE and art.printed else None
            row = self._row(owner, linear * (aspect, 1), middle, in_view, art.kind or CARD)
            row[Column.FACE], row[Column.COLOUR] = FACES.index(art.face), COLOURS.index(art.colour)
            row[Column.OURS] = art.ours
            row[Column.MARK_Y :] = (mark.at[1], mark.height) if mark else 0
            # A safe is a card of a sort, and a cube is none.
            if art.kind or art.printed:
                row[Column.UNCOVERED] = row[Column.UNCOVERED] if art.kind else UNFAIR
                rows.append(row)
            if art.code:
                at, length = art.code
                shape = linear @ np.array([[0, 1], [-0.2, 0]]) * length
                rows.append(self._row(owner, shape, middle + linear @ at, in_view, CODE))
            for each in art.printed:
                shape = linear * (each.width, each.height) * (-1 if each.upside_down else 1)
                row = self._row(owner, shape, middle + linear @ each.at, in_view, DIGIT)
                is_digit = len(each.text) == 1
                row[Column.FACE] = FACES.index(each.text if is_digit else OTHER)
                row[Column.COLOUR] = COLOURS.index(art.colour)
                row[Column.UNCOVERED] *= 1 if is_digit else UNFAIR
                rows.append(row)
        rows = [row for row in rows if FOUND[int(row[Column.KIND])] in kinds]
        shown = [row for row in rows if row[Column.UNCOVERED] * row[Column.INSIDE] > 0.15]
        truth = np.zeros((MOST_ROWS, COLUMNS), np.float32)
        truth[: min(len(shown), MOST_ROWS)] = np.reshape(shown[:MOST_ROWS], (-1, COLUMNS))
        return truth

    def _row(self, owner: int, shape: Image, middle: Image, in_view: Image, kind: str) -> Image:
        points = _SAMPLES @ shape.T + middle
        inside = ((points >= in_view[:2]) & (points <= in_view[2:] - 1)).all(1)
        x, y = np.rint(points[inside]).astype(int).T
        row, length = np.zeros(COLUMNS), np.hypot(*shape[:, 1])
        turn = np.arctan2(-shape[0, 1], shape[1, 1])
        row[: Column.FACE] = *middle, length, np.linalg.det(shape) / length, turn, FOUND.index(kind)
        row[Column.INSIDE] = inside.mean()
        row[Column.UNCOVERED] = (self.owners[y, x] == owner).sum() / max(inside.sum(), 1)
        return row


_SAMPLES = (np.mgrid[:9, :9].reshape(2, -1).T - 4) / 9.6
