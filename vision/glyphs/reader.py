"""Names the number or dash at given places in a picture."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from kits.image import Image
from vision.glyphs import layout
from vision.glyphs.layout import AXIS, DASH, DIRECTION, LABELS, TURNED
from vision.networks import Network

Place = tuple[float, float, float]
"""The middle of a mark (x, y) and its height in pixels, right to within about a quarter.

A dash's height is that of the digits beside it, or its own length.
"""

_TURNS = 4
_PLACES_AT_ONCE = 4


@dataclass(frozen=True)
class Glyph:
    probabilities: Mapping[str, float]
    """For "0" to "11", "dash" and "none". A bare 6 or 9 gets about half for each."""
    pointing: float
    """As `angle`, but of a 9 taken for a 6 and of a dash taken for a 1."""

    @property
    def label(self) -> str:
        return max(self.probabilities, key=self.probabilities.__getitem__)

    @property
    def confidence(self) -> float:
        return self.probabilities[self.label]

    @property
    def angle(self) -> float:
        """How far the mark is turned clockwise from upright, in radians from -pi to pi.

        It may be half a turn out for marks that look the same upside down, such as 0 and 8.
        """
        return math.remainder(self.pointing - TURNED.get(self.label, 0), math.tau)

    def standing_along(self, angle: float) -> "Glyph":
        """Tells a 1 from a dash, given that the mark's `angle` is this one or its opposite."""
        along = abs(math.cos(self.pointing - angle)) > math.sqrt(0.5)
        return self._merged("1", DASH) if along else self._merged(DASH, "1")

    def _merged(self, kept: str, dropped: str) -> "Glyph":
        both = self.probabilities[kept] + self.probabilities[dropped]
        return Glyph({**self.probabilities, kept: both, dropped: 0.0}, self.pointing)


class GlyphReader:
    """Not for several threads at once."""

    def __init__(self) -> None:
        self._network = Network("glyphs.onnx")

    def read(self, image: Image, places: Sequence[Place]) -> list[Glyph]:
        """`image` is a uint8 colour frame that has not been mirrored."""
        glyphs = []
        for first in range(0, len(places), _PLACES_AT_ONCE):
            some = places[first : first + _PLACES_AT_ONCE]
            planes = layout.network_input(np.stack([layout.cut_crop(image, *at) for at in some]))
            turned = [np.rot90(planes, -turn, (1, 2)) for turn in range(_TURNS)]
            outputs = self._network.run(np.concatenate(turned)).reshape(_TURNS, len(some), -1)
            glyphs += [_agreed(outputs[:, index]) for index in range(len(some))]
        return glyphs


def _agreed(outputs: Image) -> Glyph:
    """One answer from the network's looks at a crop turned clockwise by each quarter."""
    logits = outputs[:, : len(LABELS)].mean(0)
    weights = np.exp(logits - logits.max())
    back = (-1j) ** np.arange(_TURNS)
    direction = (outputs[:, DIRECTION] @ np.array([1, 1j])) @ back
    axis = float(np.angle((outputs[:, AXIS] @ np.array([1, 1j])) @ back**2)) / 2
    pointing = axis if math.cos(axis - np.angle(direction)) > 0 else axis + math.pi
    return Glyph(dict(zip(LABELS, (weights / weights.sum()).tolist(), strict=True)), pointing)
