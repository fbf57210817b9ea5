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
_MOST_BLOTS_ON_TILES = 60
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


@dataclass(frozen=True, eq=False)
class _Named:
    mark: Mark
    glyph: Glyph
    length: float | None
    """Of its tile, if that stands out alone."""

    @property
    def clear(self) -> bool:
        """A digit that no scratch or underline would be taken for."""
        return self.glyph.confidence > SURE and not self.mark.is_bar

    def claim(self) -> tuple[bool, int, bool, float]:
        """Of marks that overlap, the one with the best claim is the tile's number."""
        return bool(self.length), len(self.mark.blots), self.clear, self.mark.height


class TileReader:
    def __init__(self) -> None:
        self._glyphs = GlyphReader()

    def read(self, image: Image, taught: TaughtTiles | None = None) -> list[TileRead]:
        """From left to right."""
        survey = Survey.of(image)
        named = [each for mark in survey.marks if (each := self._name(survey, mark, taught))]
        found: list[_Named] = []
        for each in sorted(named, key=_Named.claim, reverse=True):
            if not any(_overlap(each.mark, other.mark) for other in found):
                found.append(each)
        tiles = (_as_tile(each, found, survey) for each in found)
        return sorted((tile for tile in tiles if tile), key=lambda tile: tile.x)

    def _name(self, survey: Survey, mark: Mark, taught: TaughtTiles | None) -> _Named | None:
        x, y = mark.middle
        height = mark.height * (1.15 if mark.is_bar else 1)
        (glyph,) = self._glyphs.read(survey.image, [(x, y, height)])
        if glyph.confidence < 0.99 and not mark.is_bar and glyph.probabilities[NONE] < 0.9:
            (glyph,) = self._glyphs.read(survey.image, [mark.place_along(glyph.pointing)])
        tile = tile_around(survey.grey, mark, survey.blots) if glyph.label == "7" else None
        if glyph.label == "7" and _stem_is_a_ones(mark, tile[1] if tile else None):
            seven = glyph.confidence
            doubted = {"1": glyph.probabilities["1"] + seven * 0.7, "7": seven * 0.3}
            glyph = Glyph({**glyph.probabilities, **doubted}, glyph.pointing)
        if taught:
            glyph = taught.weigh(glyph, mark, survey.blots)
        if glyph.label == NONE or (len(mark.blots) == 2 and glyph.label not in ("10", "11")):
            return None
        tile = tile or tile_around(survey.grey, mark, survey.blots)
        if tile and glyph.label in ("1", DASH):
            glyph = glyph.standing_along(tile[1])
        return _Named(mark, glyph, tile[0] if tile else None)


def _stem_is_a_ones(mark: Mark, upright: float | None) -> bool:
    """A 1 with a long flag looks like a turned 7, but it is narrower and its stem is upright."""
    short, long = sorted(side + 1 for side in cv2.minAreaRect(mark.points)[1])
    if upright is None:
        return bool(short < 0.5 * long)
    cos, sin = np.cos(upright), np.sin(upright)
    across, down = mark.points @ [cos, sin], mark.points @ [-sin, cos]
    upper = down < (down.min() + down.max()) / 2
    stem = min(upper, ~upper, key=lambda half: across[half].std())
    return bool(short < 0.58 * long and abs(np.polyfit(down[stem], across[stem], 1)[0]) < 0.13)


def _overlap(one: Mark, other: Mark) -> bool:
    """An underline, a digit's hole, each half of a pair and the tile itself are all one tile."""
    return any(map(one.reaches, other.blots)) or any(map(other.reaches, one.blots))


def _neighbour(mark: Mark, found: list[_Named]) -> _Named | None:
    """Tiles that touch have no outline of their own, but they vouch for each other."""
    return next(
        (
            other
            for other in found
            if other.mark is not mark
            and other.clear
            and 0.4 < mark.height / other.mark.height < 1.4
            and mark.blots[0].contrast > 0.5 * other.mark.blots[0].contrast
            and np.hypot(*(mark.middle - other.mark.middle)) < 4.6 * other.mark.height
        ),
        None,
    )


def _is_boldest(mark: Mark, found: list[_Named]) -> bool:
    """Such a mark may be a tile that has the colour of a patterned table's ground."""
    return all(mark.blots[0].contrast > 0.9 * other.mark.blots[0].contrast for other in found)


def _is_a_speck(mark: Mark, found: list[_Named], blots: list[Blot]) -> bool:
    """Whether the same ink lies about it on the same ground, or is far paler than a tile's."""
    ink = mark.blots[0]
    if any(ink.contrast < 0.4 * other.mark.blots[0].contrast for other in found if other.length):
        return True
    if _is_boldest(mark, found):
        return False
    alike = (
        blot
        for blot in blots
        if blot.colour == ink.colour
        and abs(blot.ground - ink.ground) + abs(blot.contrast - ink.contrast) < 0.5 * ink.contrast
        and np.hypot(*(blot.middle - mark.middle)) < 3 * mark.height
    )
    tiles = [mark, *(other.mark for other in found if other.clear or other.length)]
    return sum(not any(tile.reaches(blot) for tile in tiles) for blot in alike) >= 3


def _as_tile(named: _Named, found: list[_Named], survey: Survey) -> TileRead | None:
    mark, glyph = named.mark, named.glyph
    # On a patterned table, some speck or other always looks like a number.
    if not named.length and _is_a_speck(mark, found, survey.blots):
        return None
    patterned = len(survey.blots) > _MOST_BLOTS_ON_TILES
    neighbour = None if named.length or patterned else _neighbour(mark, found)
    on_a_tile = bool(named.length or neighbour)
    outshone = patterned and not _is_boldest(mark, found)
    mere_stroke = patterned and glyph.label in ("1", DASH)
    doubtful = (mere_stroke or not named.clear) and (
        outshone or any(other.length for other in found)
    )
    if not on_a_tile and (doubtful or glyph.probabilities[NONE] > (0.01 if patterned else 0.05)):
        return None
    if neighbour and glyph.label in ("1", DASH):
        # Its neighbour lies the same way, unless it only happens to be near.
        aligned = abs(np.sin(2 * (glyph.pointing - neighbour.glyph.angle))) < 0.5
        glyph = glyph.standing_along(neighbour.glyph.angle) if aligned else glyph
    face = (mark.colour, glyph.label)
    twin = any(o is not named and (o.mark.colour, o.glyph.label) == face for o in found if o.length)
    x, y = (mark.middle / survey.scale).tolist()
    size = (named.length or mark.height * _USUAL_LENGTH) / survey.scale
    # A tile may have the colour of the tray, and then its number is all that there is to see.
    alone = named.clear and all(map(mark.reaches, survey.blots))
    sure = glyph.confidence > SURE and (on_a_tile or alone) and not twin
    return TileRead(mark.colour, glyph.label, x, y, size, glyph.confidence, sure)
