"""Cards on a drawn table: laid untidily, as players do."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kits import mat
from kits.cracked import art, places
from kits.image import Image, Random
from kits.scenery.laying import lay

Faces = Callable[[str], Image]


@dataclass(frozen=True)
class Lying:
    card: str
    x: float
    y: float
    angle: float
    """Degrees clockwise."""


def toss(cards: Sequence[str], place: mat.Area, rng: Random, spread: float = 13) -> list[Lying]:
    """One card, or a fanned pair, at any rotation."""
    x, y = place.middle + rng.uniform(-spread, spread, 2)
    angle = rng.uniform(0, 360)
    top = Lying(cards[-1], x, y, angle)
    if len(cards) == 1:
        return [top]
    side = rng.choice([-1, 1])
    across = side * rng.uniform(18, 26)
    dx, dy = across * math.cos(math.radians(angle)), across * math.sin(math.radians(angle))
    lower = Lying(cards[0], x + dx / 2, y + dy / 2, angle + side * rng.uniform(0, 20))
    return [lower, Lying(cards[-1], x - dx / 2, y - dy / 2, angle)]


def spread_out(cards: Sequence[str], rng: Random) -> list[Lying]:
    """Up to six cards side by side, on the tray's half of the mat."""
    x, y = places.SPREAD.middle
    return [
        Lying(card, x + 64 * (n % 3 - 1), y + 98 * (n // 3 - 0.5), rng.uniform(-6, 6))
        for n, card in enumerate(cards)
    ]


@dataclass(frozen=True, eq=False)
class Cards:
    """Paints cards on a canvas of the camera's view, the first lowest."""

    lying: Sequence[Lying]
    faces: Faces = art.face
    width: float = art.WIDTH

    def __call__(self, canvas: Image) -> None:
        for each in self.lying:
            lay(canvas, self.faces(each.card), (each.x, each.y), self.width, each.angle)
