"""What lies on each place of the strip, before any colour is named."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from kits.code_breaker import strip
from kits.code_breaker.art import LOOKS
from kits.image import Image
from vision.pegs import colours
from vision.pegs.light import Light, Patch
from vision.pegs.locate import DOTS_PER_MM

_PLACE_HEIGHT = 40
_SMALLEST_PIECE_MM2 = 20
_LARGEST_SPECK_MM2 = 5
_MOST_OFF_MIDDLE_MM = 10
_LEAST_OF_ONE_COLOUR = 0.45
_AS_DRAWN = colours.as_tones(np.array([look.colour[::-1] for look in LOOKS.values()]))


@dataclass(frozen=True, eq=False)
class PlaceReading:
    colour: Image | None
    """None for a gap."""
    ceiling: Image
    clear: bool
    """False in bad light, and for a piece that lies between two places or is of two colours."""
    dark_middle: bool = False
    """Whether the piece is darker there, as a tile with a dark symbol is."""


@dataclass(frozen=True, eq=False)
class StripSurvey:
    places: list[PlaceReading]
    key: dict[str, Image]
    """The printed colours."""
    mixing: Image
    """What this lamp and camera do to colours: the matrix that turns drawn ones into seen ones."""


def survey(light: Light) -> StripSurvey:
    side, rim = strip.SWATCH_PITCH, 6 * DOTS_PER_MM
    patches = [light.patch(strip.swatch_middle(index), side, side) for index in range(len(LOOKS))]
    key = np.array([np.median(patch.tones[rim:-rim, rim:-rim], (0, 1)) for patch in patches])
    burnt_out = key > np.array([patch.ceiling for patch in patches]) * 0.95
    key = np.where(burnt_out, np.maximum(key, _AS_DRAWN), key)
    # Grey has been measured at every place, so it must stay grey.
    grey = np.full((1, 3), 10)
    mixing = np.linalg.lstsq(np.vstack([_AS_DRAWN, grey]), np.vstack([key, grey]), rcond=None)[0]
    middles = map(strip.place_middle, range(strip.PLACES))
    places = [_examine(light.patch(middle, strip.PITCH, _PLACE_HEIGHT)) for middle in middles]
    if not _is_whole(key, mixing):
        places = [replace(place, clear=False) for place in places]
    return StripSurvey(places, dict(zip(LOOKS, key, strict=True)), mixing)


def _is_whole(key: Image, mixing: Image) -> bool:
    """False if something lies on the key, or if it was printed without colour."""
    gaps = colours.distance(key[:, None], _AS_DRAWN @ mixing)
    in_order = (gaps.argmin(1) == np.arange(len(key))).all()
    return bool(in_order and colours.stands_out(key, np.inf).sum() >= len(key) - 1)


def _examine(patch: Patch) -> PlaceReading:
    # The edges of a piece are blurred into the ground, and thin lines are no piece.
    unlike = colours.stands_out(patch.tones, patch.slack).astype(np.uint8)
    count, labels, stats, centres = cv2.connectedComponentsWithStats(
        cv2.erode(unlike, np.ones((3, 3), np.uint8))
    )
    if count == 1:
        return PlaceReading(None, patch.ceiling, patch.well_lit)
    largest = 1 + int(stats[1:, cv2.CC_STAT_AREA].argmax())
    area = int(stats[largest, cv2.CC_STAT_AREA]) / DOTS_PER_MM**2
    if area < _SMALLEST_PIECE_MM2:
        return PlaceReading(None, patch.ceiling, patch.well_lit and area < _LARGEST_SPECK_MM2)
    colour, share = colours.commonest(patch.tones[labels == largest])
    off_middle = abs(float(centres[largest, 0]) / DOTS_PER_MM - strip.PITCH / 2)
    plain = off_middle < _MOST_OFF_MIDDLE_MM and share >= _LEAST_OF_ONE_COLOUR
    x, y = centres[largest].round().astype(int)
    middle = patch.tones[max(y - 3, 0) : y + 4, max(x - 3, 0) : x + 4]
    dark_middle = bool(np.median(middle.mean(2)) < colour.mean())
    return PlaceReading(colour, patch.ceiling, patch.well_lit and plain, dark_middle)
