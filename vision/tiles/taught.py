"""A box's own typeface: pictures of its marks, which outweigh the network where they fit well."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from kits.image import Image
from vision.glyphs.reader import Glyph
from vision.tiles.marks import Blot, Mark

PATCH = 48
_SPAN = 2.0
_TURNS = 90
_FAIR_LIKENESS = 0.86
"""A picture that fits this well counts as much as the network's whole opinion."""
_STEEPNESS = 60


def cut_patch(mark: Mark, blots: Sequence[Blot]) -> Image:
    """The mark's ink with any line or dot beside it, white on black, whatever the tile's colour."""
    side = int(mark.height * _SPAN) + 1
    sheet = np.zeros((side, side), np.uint8)
    for blot in blots:
        if mark.reaches(blot) and blot.colour == mark.colour:
            x, y = (
                np.rint(blot.points - mark.middle + (side - 1) / 2).astype(int).clip(0, side - 1).T
            )
            sheet[y, x] = 255
    return cv2.resize(sheet, (PATCH, PATCH), interpolation=cv2.INTER_AREA)


class TaughtTiles:
    def __init__(self, patches: Mapping[str, Sequence[Image]]) -> None:
        self._turned = {
            label: np.stack([_unit(_turn(patch, step)) for patch in some for step in range(_TURNS)])
            for label, some in patches.items()
        }

    def likeness(self, patch: Image) -> dict[str, float]:
        unit = _unit(patch)
        return {label: float((turned @ unit).max()) for label, turned in self._turned.items()}

    def weigh(self, glyph: Glyph, mark: Mark, blots: Sequence[Blot]) -> Glyph:
        weights = dict(glyph.probabilities)
        for label, likeness in self.likeness(cut_patch(mark, blots)).items():
            weights[label] += float(np.exp(_STEEPNESS * (likeness - _FAIR_LIKENESS)))
        total = sum(weights.values())
        return Glyph({label: weight / total for label, weight in weights.items()}, glyph.pointing)


def _turn(patch: Image, step: int) -> Image:
    middle = ((PATCH - 1) / 2,) * 2
    return cv2.warpAffine(
        patch, cv2.getRotationMatrix2D(middle, step * 360 / _TURNS, 1), (PATCH, PATCH)
    )


def _unit(patch: Image) -> Image:
    soft = cv2.GaussianBlur(patch.astype(np.float32), (0, 0), 1).ravel()
    soft -= soft.mean()
    unit: Image = soft / (np.linalg.norm(soft) + 1e-6)
    return unit
