"""Names the tiles in a picture, at any size and rotation."""

from dataclasses import dataclass

import cv2
import numpy as np

from kits.image import Image
from table.sights.tiles import TileRead
from vision.glyphs.layout import DASH, NONE
from vision.glyphs.reader import Glyph, GlyphReader
from vision.tiles.marks import Blot, Mark, find_blots, possible_marks, tile_around
from vision.tiles.taught import TaughtTiles

SURE = 0.9
_LONGEST_SIDE = 1152
_USUAL_LENGTH = 2.5
"""Of a tile, in heights of its mark."""


@dataclass(frozen=True)
class Survey:
    image: Image
    """Shrunk by `scale`, if it was large."""
    grey: Image
    scale: float
    blots: list[Blot]
    marks: list[Mark]

    @staticmethod
    def of(image: Image) -> "Survey":
        scale = min(1, _LONGEST_SIDE / max(image.shape[:2]))
        if scale < 1:
            size = [max(1, round(side * scale)) for side in image.shape[1::-1]]
            image = cv2.resize(image, size, interpolation=cv2.INTER_AREA)
        blots = find_blots(image)
        grey = cv2.blur(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), (3, 3))
        return Survey(image, grey, scale, blots, possible_marks(blots))


@dataclass(frozen=True)
class _Named:
    mark: Mark
    glyph: Glyph
    length: float | None
    """Of its tile, if that stands out alone."""


class TileReader:
    def __init__(self) -> None:
        self._glyphs = GlyphReader()

    def read(self, image: Image, taught: TaughtTiles | None = None) -> list[TileRead]:
        """From left to right."""
        survey = Survey.of(image)
        found: list[_Named] = []
        for mark in survey.marks:
            covered = any(_covers(other.mark, mark) for other in found)
            if not covered and (named := self._name(survey, mark, taught)):
                found.append(named)
        tiles = [_as_tile(each, survey.scale, found) for each in found if _credible(each, found)]
        return sorted(tiles, key=lambda tile: tile.x)

    def _name(self, survey: Survey, mark: Mark, taught: TaughtTiles | None) -> _Named | None:
        is_bar = len(mark.blots) == 1 and mark.blots[0].is_bar
        x, y = mark.middle
        (glyph,) = self._glyphs.read(survey.image, [(x, y, mark.height * (1.15 if is_bar else 1))])
        if glyph.confidence < 0.99 and not is_bar and glyph.probabilities[NONE] < 0.9:
            (glyph,) = self._glyphs.read(survey.image, [mark.place_along(glyph.pointing)])
        if taught:
            glyph = taught.weigh(glyph, mark, survey.blots)
        if glyph.label == NONE or (len(mark.blots) == 2 and glyph.label not in ("10", "11")):
            return None
        tile = tile_around(survey.grey, mark)
        if tile and is_bar:
            glyph = glyph.standing_along(tile[1])
        return _Named(mark, glyph, tile[0] if tile else None)


def _covers(taken: Mark, mark: Mark) -> bool:
    """An underline, a dot, a digit's hole and each half of a pair all belong to their number."""
    reach = taken.height * 0.95
    return any(np.hypot(*(blot.middle - taken.middle)) < reach for blot in mark.blots)


def _beside_another(named: _Named, found: list[_Named]) -> bool:
    """Tiles in a row have no outline of their own, but they vouch for each other."""
    mark = named.mark
    return any(
        other is not named
        and other.glyph.confidence > SURE
        and other.glyph.label not in ("1", DASH)
        and 0.4 < mark.height / other.mark.height < 1.4
        and mark.blots[0].contrast > 0.5 * other.mark.blots[0].contrast
        and np.hypot(*(mark.middle - other.mark.middle)) < 4.2 * other.mark.height
        for other in found
    )


def _credible(named: _Named, found: list[_Named]) -> bool:
    if named.length or _beside_another(named, found):
        return True
    # Any scratch looks like a dash, so a lone mark with no tile to be seen must be bold and clear.
    blot = named.mark.blots[0]
    bold = blot.contrast > (0.7 * blot.ground if blot.colour == "w" else 2 * blot.ground)
    return bold and named.glyph.probabilities[NONE] < 0.02


def _as_tile(named: _Named, scale: float, found: list[_Named]) -> TileRead:
    mark, glyph = named.mark, named.glyph
    x, y = (mark.middle / scale).tolist()
    size = (named.length or mark.height * _USUAL_LENGTH) / scale
    face = (mark.colour, glyph.label)
    twins = sum((other.mark.colour, other.glyph.label) == face for other in found)
    on_a_tile = bool(named.length) or _beside_another(named, found)
    sure = glyph.confidence > SURE and twins == 1 and on_a_tile
    return TileRead(mark.colour, glyph.label, x, y, size, glyph.confidence, sure)
