"""Safes and their markers on a drawn table."""

from dataclasses import dataclass

from games.code_cracker.state import Safe
from kits import mat
from kits.code_cracker import art
from kits.image import Image
from kits.scenery.laying import lay, point_on

_ANGLES = (-3.0, 2.0, -1.0)
_APART = 82.0


def slot_middle(slot: int) -> tuple[float, float]:
    x, y = mat.PLAY.middle
    return x, y + (slot - 1) * _APART


def lay_safe(canvas: Image, safe: Safe, middle: tuple[float, float], angle: float) -> None:
    lay(canvas, art.safe_card(safe.code, safe.value), middle, art.CARD_WIDTH, angle)
    for position in safe.covered:
        size = (art.CARD_WIDTH, art.CARD_HEIGHT)
        at = point_on(art.digit_place(safe.code, position), size, middle, angle)
        lay(canvas, art.marker(), at, art.MARKER, angle + 3 * position - 8)


@dataclass(frozen=True)
class LaidSafes:
    """A painter of the three slots, one below the other."""

    safes: tuple[Safe | None, ...]

    def __call__(self, canvas: Image) -> None:
        for slot, safe in enumerate(self.safes):
            if safe:
                lay_safe(canvas, safe, slot_middle(slot), _ANGLES[slot])
