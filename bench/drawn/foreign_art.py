"""Sets of symbols that have nothing to do with our kit, and photos of boards made from them."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from kits import fonts
from kits.codeknacker.geometry import square
from kits.image import Image, Random, filled, mix, to_canvas, to_frame
from kits.scenery.optics import photograph
from kits.scenery.tables import random_table

_DEJAVU = "/usr/share/fonts/truetype/dejavu/DejaVu{}.ttf"
"""From Debian's fonts-dejavu-core."""
_ART, CELL = 128, 64
SymbolSet = Callable[[Random], list[Image]]
"""Gives masks, or B, G, R, A pictures for art with colours of its own."""


def _lettered(letters: str, font: str) -> SymbolSet:
    def draw(_rng: Random) -> list[Image]:
        masks = []
        for letter in letters:
            mask = fonts.glyph(letter, font, 128)
            side = int(math.hypot(*mask.shape) * 0.9) + 2
            pads = [((side - n) // 2, (side - n + 1) // 2) for n in mask.shape if n <= side]
            masks.append(np.pad(mask, pads if len(pads) == 2 else 4))
        return masks

    return draw


def _polygon(radii: Sequence[float]) -> Image:
    turns = np.linspace(0, 2 * np.pi, len(radii), endpoint=False)
    points = (1 + np.array([np.sin(turns), -np.cos(turns)]) * radii).T * _ART / 2
    return cv2.fillPoly(np.zeros((_ART, _ART), np.uint8), [points.astype(np.int32)], 255)


def _geometry(_rng: Random) -> list[Image]:
    disc = _polygon([0.85] * 60)
    plain = [_polygon([0.97] * corners) for corners in (3, 4, 5, 6)]
    stars = [_polygon([1, 0.45] * points) for points in (4, 5, 6)]
    return [disc, disc - _polygon([0.5] * 60), _polygon([1, 0.55] * 2), *plain, *stars]


def _runes(rng: Random) -> list[Image]:
    """A stem with twigs: thin lines, and much in common."""
    masks = []
    twigs = [(y, x, dy) for y in (24, 64, 104) for x in (28, 100) for dy in (-20, 20)]
    for first in range(0, 12, 2):
        mask = cv2.line(np.zeros((_ART, _ART), np.uint8), (64, 8), (64, 120), 255, 11)
        for y, x, dy in [twigs[first], *rng.permutation(twigs)[: 1 + first % 3].tolist()]:
            cv2.line(mask, (64, y), (x, int(np.clip(y + dy, 20, 108))), 255, 11)
        masks.append(cv2.circle(mask, (64, 20), 4 + first * 2, 255, -1))
    return masks


def _painted(masks: SymbolSet) -> SymbolSet:
    """Shaded in several colours and outlined, like stickers."""

    def draw(rng: Random) -> list[Image]:
        pictures = []
        for mask in masks(rng):
            body = cv2.dilate(cv2.resize(mask, (_ART, _ART)), np.ones((7, 7), np.uint8))
            colours = rng.integers(20, 235, (3, 3, 3), np.uint8)
            paint = cv2.resize(colours, (_ART, _ART), interpolation=cv2.INTER_CUBIC)
            paint[cv2.erode(body, np.ones((7, 7), np.uint8)) < 128] = 30
            pictures.append(np.dstack([paint, body]))
        return pictures

    return draw


TUNING: dict[str, SymbolSet] = {
    "geometry": _geometry,
    "capitals": _lettered("ABEFGHKPRSTX", fonts.BOLD),
    "dingbats": _lettered("✂✈✉✎✔✚✿❄❤➤☎☂", _DEJAVU.format("Sans")),
    "lookalikes": _lettered("BDEFOPQR08", _DEJAVU.format("Serif")),
    "buttons": _painted(_lettered("✪✿❀❁⬟⬢●◆■", _DEJAVU.format("Sans"))),
    "stickers": _painted(_lettered("✂✈✔✚✿❤➤☎☂", _DEJAVU.format("Sans"))),
}
HELD_OUT: dict[str, SymbolSet] = {
    "greek": _lettered("βγδζθλξπφψΩΣ", _DEJAVU.format("Serif-Bold")),
    "games": _lettered("♚♛♜♝♞♟♠♣♥♦♪♫", _DEJAVU.format("Sans")),
    "zodiac": _lettered("♈♉♊♋♌♍♎♏♐♑♒♓", _DEJAVU.format("Sans-Bold")),
    "digits": _lettered("012345678", _DEJAVU.format("SansMono-Bold")),
    "runes": _runes,
    "badges": _painted(_lettered("⚑⚓⚒☘♞♜☗♨⚡☯", _DEJAVU.format("Sans"))),
}


@dataclass(frozen=True, eq=False)
class BoardPhoto:
    image: Image
    corners: Image
    """As somebody would tap them: a little off."""
    truth: Image
    """Which symbol each cell shows."""


class Style:
    """How one maker prints a set."""

    def __init__(self, rng: Random, symbols: list[Image], one_colour: bool) -> None:
        self._rng, self._symbols = rng, symbols
        dark = symbols[0].ndim == 2 and rng.random() < 0.2
        self._paper = rng.uniform(0.05, 0.25, 3) if dark else rng.uniform(0.78, 0.97, 3)
        self._rule = self._paper * rng.uniform(0.2, 1) + dark * rng.uniform(0, 0.5)
        self._rule_width = int(rng.integers(0, 4))
        hues = [[[rng.uniform(0, 360), 0.9 - 0.4 * dark, rng.uniform(0.3, 0.8)]] for _ in symbols]
        inks = cv2.cvtColor(np.array(hues, np.float32), cv2.COLOR_HSV2BGR)[:, 0] + 0.35 * dark
        self._inks = inks[:1].repeat(len(inks), 0) if one_colour else inks
        self._any_ink = rng.random() < 0.2
        self._tints = rng.choice([0.03, 0.03, 0.2])
        self._turn = rng.choice([360, 90, 90, 1])
        self._size = rng.uniform(0.62, 0.82)

    def cell(self, number: int) -> Image:
        rng, art = self._rng, self._symbols[number]
        side = round(CELL * self._size * rng.uniform(0.95, 1.05))
        art = cv2.resize(art, (side, round(side * len(art) / art.shape[1])), None, 0, 0, 3)
        middle = np.array(art.shape[1::-1]) / 2
        angle = rng.integers(360) * self._turn + rng.normal(0, 2)
        place = cv2.getRotationMatrix2D(tuple(middle), angle, 1)
        place[:, 2] += CELL / 2 - middle + rng.uniform(-2, 2, 2)
        laid = to_canvas(cv2.warpAffine(art, place, (CELL, CELL)))
        cell, edge = filled(CELL, CELL, self._rule), self._rule_width
        cell[edge : CELL - edge, edge : CELL - edge] = self._paper * (
            1 - rng.random(3) * self._tints
        )
        if art.ndim == 3:
            return mix(cell, laid[..., :3], laid[..., 3])
        return mix(
            cell, self._inks[rng.integers(len(self._inks)) if self._any_ink else number], laid
        )


def foreign_board(rng: Random, symbol_set: SymbolSet, one_colour: bool) -> BoardPhoto:
    return next(boards_of_a_box(rng, symbol_set, one_colour))


def boards_of_a_box(rng: Random, symbol_set: SymbolSet, one_colour: bool) -> Iterator[BoardPhoto]:
    """Each is shuffled anew, and lies on another table."""
    symbols = symbol_set(rng)
    count = int(rng.integers(5, len(symbols) + 1))
    style = Style(rng, [symbols[n] for n in rng.permutation(len(symbols))[:count]], one_colour)
    rows, columns = rng.integers(5, 13, 2)
    while True:
        truth = rng.permutation(np.arange(rows * columns) % count).reshape(rows, columns)
        flat = np.vstack([np.hstack([style.cell(number) for number in row]) for row in truth])
        cell = rng.uniform(40, 70)
        image, corners = photo_of(to_frame(flat), cell / CELL, rng)
        yield BoardPhoto(image, corners + rng.normal(0, 0.04 * cell, (4, 2)), truth)


def photo_of(flat: Image, zoom: float, rng: Random) -> tuple[Image, Image]:
    """On a table, turned, slanted by up to 30 degrees, shaded and blurred. Also its corners."""
    flat = cv2.resize(flat, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    outline = np.array(square(0, 0, 1)) * flat.shape[1::-1]
    lean, towards = np.radians(rng.uniform(0, 30)), rng.uniform(0, 2 * np.pi)
    tilt = cv2.Rodrigues(lean * np.array([np.cos(towards), np.sin(towards), 0]))[0]
    spin = cv2.Rodrigues(np.array([0, 0, rng.uniform(-0.4, 0.4)]))[0]
    points = np.pad(outline - outline.mean(0), ((0, 0), (0, 1))) @ (tilt @ spin).T
    corners = points[:, :2] / (1 + points[:, 2:] / (2 * outline.max()))
    corners += 40 - corners.min(0)
    width, height = (corners.max(0) + 40).astype(int)
    canvas = np.ascontiguousarray(random_table(rng, height, width), np.float32)
    warp = cv2.findHomography(outline - 0.5, corners - 0.5)[0]
    cover = cv2.warpPerspective(np.ones(flat.shape[:2], np.float32), warp, (width, height))
    laid = cv2.warpPerspective(flat, warp, (width, height), borderMode=cv2.BORDER_REPLICATE)
    canvas = mix(canvas, to_canvas(laid), cover)
    if rng.random() < 0.5:
        canvas = mix(canvas, canvas * np.float32(rng.uniform(0.45, 0.8)), _shadow(cover, rng))
    return photograph(canvas, rng, blur=1.4, harshness=0.6), corners


def _shadow(like: Image, rng: Random) -> Image:
    """With a straight edge, from hard to soft."""
    ys, xs = np.indices(like.shape, np.float32)
    x, y = rng.uniform(0.25, 0.75, 2) * like.shape[::-1]
    towards = rng.uniform(0, 2 * np.pi)
    beyond = (xs - x) * math.cos(towards) + (ys - y) * math.sin(towards)
    shade: Image = np.clip(beyond / rng.uniform(4, 60), 0, 1)
    return shade
