"""What a set of dice is made of: shape, body, ink and art."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from kits.dice import faces
from kits.dice.faces import SIDE, PipLayout
from kits.image import Image, Random, bgr, filled, mix, random_colour, smooth_noise

GOLD = bgr(0.22, 0.66, 0.85)
RED = bgr(0.1, 0.1, 0.78)
_LUMA = bgr(0.114, 0.587, 0.299)


@dataclass(frozen=True, eq=False)
class DieStyle:
    art: Sequence[Image]
    """Six masks. Faces 0 and 5, 1 and 4, 2 and 3 lie opposite each other."""
    inks: Sequence[Image]
    body: Image
    """A colour, or a picture of the six faces one above the other."""
    edge_radius: float = 0.16
    corner_radius: float = 1.55
    """The die is a cube of half-edge 1, cut by a sphere of this radius."""
    gloss: float = 0.3
    translucency: float = 0
    glint: float = 0
    """How brightly hollow pips catch the lamp."""
    _textures: dict[int, Image] = field(default_factory=dict, repr=False)

    def texture(self, side: int) -> Image:
        """The faces one above the other, `side` pixels wide: colour, then ink."""
        if side not in self._textures:
            shape = (side, 6 * side)
            ink = cv2.resize(np.vstack(self.art), shape, interpolation=cv2.INTER_AREA)
            ink = ink.astype(np.float32) / 255
            plain = self.body.ndim == 1
            body = filled(6 * side, side, self.body) if plain else cv2.resize(self.body, shape)
            colours = np.vstack([filled(side, side, colour) for colour in self.inks])
            self._textures[side] = np.dstack([mix(body, colours, ink), ink])
        return self._textures[side]


def plain_style(art: Sequence[Image] | None = None) -> DieStyle:
    """Ivory dice with black ink, and pips unless other art is given."""
    art = art or [faces.pip_face(count, PipLayout()) for count in range(1, 7)]
    return DieStyle(art, [bgr(0.08, 0.07, 0.07)] * 6, bgr(0.88, 0.94, 0.96), glint=0.2)


def pip_art(rng: Random, fonts: Sequence[str] = ()) -> list[Image]:
    layout = PipLayout.random(rng)
    art = [faces.pip_face(count, layout) for count in range(1, 7)]
    if fonts and rng.random() < 0.08:
        # Casino and promotional dice carry a name beside the single pip.
        name = "".join(rng.choice(list("ABCDEGHKLMNORSTUY"), int(rng.integers(4, 8))))
        label = faces.text_face(name, str(rng.choice(fonts)), rng.uniform(0.12, 0.22), top=-0.29)
        art[0] = np.maximum(art[0], (label * rng.uniform(0.5, 1)).astype(np.uint8))
    return [np.ascontiguousarray(np.rot90(face, int(rng.integers(2)))) for face in art]


def numeral_art(rng: Random, fonts: Sequence[str], chip: bool) -> list[Image]:
    """Digits 1 to 5, then a chip or a 6."""
    height = rng.uniform(0.42, 0.76)
    if rng.random() < 0.35:
        shape = (
            height * rng.uniform(0.4, 0.62),
            height * rng.uniform(0.1, 0.21),
            rng.choice([-0.03, rng.uniform(0, 0.022)]),
            rng.choice([0, rng.uniform(0, 0.18)]),
            rng.random() < 0.75,
        )
        art = [faces.segment_face(digit, height, *shape) for digit in range(1, 7)]
    else:
        font, aspect = str(rng.choice(fonts)), rng.uniform(0.85, 1.2)
        art = [faces.text_face(str(digit), font, height, aspect) for digit in range(1, 7)]
        if rng.random() < 0.25:
            art = [cv2.dilate(face, np.ones((3, 3), np.uint8)) for face in art]
    if chip:
        art[5] = faces.chip_face(rng)
    elif rng.random() < 0.45:
        faces.mark_six(art[5], height, rng)
    return [np.ascontiguousarray(np.rot90(face, int(rng.integers(4)))) for face in art]


def symbol_art(rng: Random, fonts: Sequence[str]) -> list[Image]:
    def letter() -> Image:
        text = str(rng.choice(list("AKQRXHNWM?&%#@+")))
        return faces.text_face(text, str(rng.choice(fonts)), rng.uniform(0.45, 0.7))

    return [letter() if rng.random() < 0.2 else faces.symbol_face(rng) for _ in range(6)]


def random_style(rng: Random, art: Sequence[Image], gold_sixth: bool = False) -> DieStyle:
    body, ink = _body_and_ink(rng)
    inks = [ink] * 6
    if float(body @ _LUMA) > 0.55 and rng.random() < 0.18:
        inks[0] = RED
        inks[3] = RED if rng.random() < 0.5 else ink
    if gold_sixth and float(np.abs(body - GOLD).max()) > 0.35:
        inks[5] = GOLD * np.float32(rng.uniform(0.75, 1.1))
    material = rng.random()
    return DieStyle(
        art,
        inks,
        _marbled(rng, body, ink) if material < 0.27 else body,
        edge_radius=rng.choice([rng.uniform(0.03, 0.12), rng.uniform(0.1, 0.36)]),
        corner_radius=rng.choice([1.8, rng.uniform(1.38, 1.62)]),
        gloss=rng.uniform(0, 1),
        translucency=rng.uniform(0.25, 0.75) if material > 0.86 else 0,
        glint=rng.uniform(0, 1) if rng.random() < 0.55 else 0,
    )


def _body_and_ink(rng: Random) -> tuple[Image, Image]:
    while True:
        white = np.float32(rng.uniform(0.8, 1)) * bgr(rng.uniform(0.8, 1), rng.uniform(0.95, 1), 1)
        black = np.full(3, rng.uniform(0.02, 0.16), np.float32)
        body = [white, black, random_colour(rng)][rng.choice(3, p=[0.3, 0.1, 0.6])]
        ink = [white, black, GOLD, random_colour(rng)][rng.choice(4, p=[0.38, 0.34, 0.1, 0.18])]
        if abs(float((body - ink) @ _LUMA)) > 0.17:
            return body, ink


def _marbled(rng: Random, body: Image, ink: Image) -> Image:
    side = SIDE // 2
    other = random_colour(rng) if rng.random() < 0.5 else body * np.float32(rng.uniform(0.3, 1.7))
    if float(np.abs(other - ink).max()) < 0.35:
        other = (other + body) / 2
    flow = smooth_noise(rng, 6 * side, side, rng.uniform(10, 36), rng.uniform(0.5, 2))
    flow += 0.2 * smooth_noise(rng, 6 * side, side, 5)
    veins = np.clip(0.5 + np.sin(flow * rng.uniform(0.8, 4)) * rng.uniform(0.3, 1.1), 0, 1)
    pearl = smooth_noise(rng, 6 * side, side, rng.uniform(1.5, 8), rng.uniform(1, 3))
    marble = mix(filled(6 * side, side, body), other, veins)
    return mix(marble, bgr(1, 1, 1), np.clip(pearl * rng.uniform(0, 0.22), -0.05, 0.5))
