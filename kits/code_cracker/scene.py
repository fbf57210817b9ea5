"""Safes and their markers on a drawn table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from games.code_cracker.state import Safe
from kits import mat
from kits.code_cracker import art
from kits.image import Image
from kits.scenery.laying import lay, point_on
from kits.sheet import Point

_ANGLES = (-3.0, 2.0, -1.0)
_APART = 82.0


def slot_middle(slot: int) -> tuple[float, float]:
    x, y = mat.PLAY.middle
    return x, y + (slot - 1) * _APART


def digit_middle(safe: Safe, slot: int, position: int) -> Point:
    size = (art.CARD_WIDTH, art.CARD_HEIGHT)
    return point_on(art.digit_place(safe.code, position), size, slot_middle(slot), _ANGLES[slot])


def lay_safe(canvas: Image, safe: Safe, middle: tuple[float, float], angle: float) -> None:
    lay(canvas, art.safe_card(safe.code, safe.value), middle, art.CARD_WIDTH, angle)
    for position in safe.covered:
        size = (art.CARD_WIDTH, art.CARD_HEIGHT)
        at = point_on(art.digit_place(safe.code, position), size, middle, angle)
        lay(canvas, art.marker(), at, art.MARKER, angle + 3 * position - 8)


@dataclass(frozen=True, eq=False)
class LooseSafe:
    """A card of any art as people have left it, with each marker as they laid it."""

    face: Image
    width: float
    digits: Sequence[Point]
    middle: Point
    angle: float
    markers: Mapping[int, tuple[float, float, float]] = field(default_factory=dict)
    """By position: how far each lies off its digit, and its angle."""
    marker: Image = field(default_factory=art.marker)

    def place_of(self, position: int) -> Point:
        size = (self.width, self.width * self.face.shape[0] / self.face.shape[1])
        return point_on(self.digits[position], size, self.middle, self.angle)

    def __call__(self, canvas: Image) -> None:
        lay(canvas, self.face, self.middle, self.width, self.angle)
        pitch = self.digits[1][0] - self.digits[0][0]
        for position, (right, down, angle) in self.markers.items():
            x, y = self.place_of(position)
            lay(canvas, self.marker, (x + right, y + down), pitch * 0.9, self.angle + angle)


@dataclass(frozen=True)
class LaidSafes:
    """A painter of the three slots, one below the other."""

    safes: tuple[Safe | None, ...]

    def __call__(self, canvas: Image) -> None:
        for slot, safe in enumerate(self.safes):
            if safe:
                lay_safe(canvas, safe, slot_middle(slot), _ANGLES[slot])
