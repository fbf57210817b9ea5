"""Names the tiles in a picture, at any size and rotation."""

from dataclasses import dataclass

import numpy as np

from kits.image import Image
from table.sights.tiles import TileRead
from vision.eye import layout
from vision.eye.likeness import with_examples
from vision.eye.pieces import SURE, Piece, likeliest, survey
from vision.pyramid import Pyramid
from vision.tiles.taught import VALUES, TaughtTiles, cut_patch


@dataclass(frozen=True, eq=False)
class TileReading:
    tiles: list[TileRead]
    sure: bool
    pieces: list[Piece]
    pyramid: Pyramid

    def patch(self, index: int) -> Image:
        return cut_patch(self.pyramid, self.pieces[index])


class TileReader:
    def read(self, image: Image, taught: TaughtTiles | None = None) -> list[TileRead]:
        """From left to right. A tile that shows none of our values is listed, and is unsure."""
        return self.examine(image, taught).tiles

    def examine(
        self, image: Image, taught: TaughtTiles | None = None, lengths: tuple[float, ...] = ()
    ) -> TileReading:
        """`lengths` are the shortest and the longest tile's, in pixels, if they are known."""
        pyramid = Pyramid(image)
        found = survey(pyramid, layout.TILE, *lengths)
        face_up = [piece for piece in found.pieces if piece.face_up]
        face_up.sort(key=lambda piece: piece.x)
        tiles = [_named(piece, _values(pyramid, piece, taught)) for piece in face_up]
        sure = found.complete and all(tile.sure for tile in tiles)
        return TileReading(tiles, sure, face_up, pyramid)


def chances_of(pyramid: Pyramid, piece: Piece, taught: TaughtTiles | None) -> dict[str, float]:
    """Of the values that a tile may well show."""
    values = _values(pyramid, piece, taught)
    return {value: round(chance, 2) for value, chance in values.items() if chance > 0.03}


def _values(pyramid: Pyramid, piece: Piece, taught: TaughtTiles | None) -> dict[str, float]:
    values = {value: piece.faces[value] for value in VALUES}
    if not (taught and taught.labels):
        return values
    return with_examples(values, taught.best([cut_patch(pyramid, piece)]))


def _named(piece: Piece, values: dict[str, float]) -> TileRead:
    value, chance = likeliest(values)
    colour, shade = likeliest({"b": piece.colours["black"], "w": piece.colours["white"]})
    confidence = float(np.prod([chance, shade, piece.belief]))
    sure = confidence > SURE and not piece.cut_off
    return TileRead(colour, value, piece.x, piece.y, piece.length, confidence, sure)
