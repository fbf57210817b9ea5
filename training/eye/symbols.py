"""Families of symbols. Those of one family are easily mistaken for each other."""

from collections.abc import Callable
from functools import cache, lru_cache
from string import ascii_lowercase, ascii_uppercase

import cv2
import numpy as np
from PIL import Image as Pillow
from PIL import ImageDraw, ImageFont

from games.codeknacker import kit
from kits.codeknacker.symbols import shape
from kits.dice.faces import symbol_face
from kits.image import Image, Random
from training.fonts import pictorial_fonts, print_fonts

SIDE = 80
"""A symbol is a square mask of this side, or B, G, R, A if it has colours of its own."""
_SIGNS = (*range(0x2190, 0x21FF), *range(0x25A0, 0x2600), *range(0x2701, 0x27BF))
_PICTURES = (*range(0x1F300, 0x1F3F0), *range(0x1F400, 0x1F4FC), *range(0x1F600, 0x1F640))
_MAHJONG = tuple(range(0x1F000, 0x1F02B))
_ICONS = tuple(code for code in range(0xF000, 0xF2E0) if code % 16 != 15)
_CHINESE = tuple(range(0x4E00, 0x5400))
_LOOKALIKES = ("OQCGD0", "BRPDE8", "EFLTIH", "ILJT1", "MNWHK", "UVYWA", "XKYZN", "S5836B9")
_PIPS = ("", "4", "08", "048", "0268", "02468", "023568", "0234568", "01235678", "012345678")


def family(rng: Random, count: int) -> list[Image]:
    """`count` symbols, of which some may be equal."""
    shares, makers = zip(*_FAMILIES, strict=True)
    maker = makers[rng.choice(len(makers), p=np.array(shares) / sum(shares))]
    symbols: list[Image] = maker(rng, count)[:count]
    while len(symbols) < count:
        symbols += shapes(rng, count - len(symbols))
    return symbols


def pictogram(rng: Random) -> Image:
    """The mask of anything but a letter or a number."""
    (symbol,) = (_signs, _icons, _icons, shapes, _invented)[rng.integers(5)](rng, 1)
    return symbol


def squared(ink: Image, extent: float | None = None) -> Image:
    """In the middle of a square, which `extent` pixels of it would fill."""
    zoom = SIDE / max(extent or 0, *ink.shape[:2])
    size = [max(1, round(side * zoom)) for side in ink.shape[1::-1]]
    small = cv2.resize(ink, size, interpolation=cv2.INTER_AREA)
    pads = [((SIDE - side) // 2, (SIDE - side + 1) // 2) for side in small.shape[:2]]
    return np.pad(small, pads + [(0, 0)] * (ink.ndim - 2))


@lru_cache(maxsize=128)
def _face(font: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, size)


@lru_cache(maxsize=30_000)
def written(text: str, font: str) -> Image:
    """A mask, cut to its ink. The result is shared: do not write to it."""
    sheet = Pillow.new("L", (96 * (len(text) + 2), 192))
    ImageDraw.Draw(sheet).text((48, 24), text, fill=255, font=_face(font, 96))
    return np.asarray(sheet.crop(sheet.getbbox() or (0, 0, 8, 8)))


@cache
def emoji(code: int) -> Image:
    sheet = Pillow.new("RGBA", (140, 140))
    # The font has this one size.
    face = _face(pictorial_fonts()[2], 109)
    ImageDraw.Draw(sheet).text((0, 0), chr(code), font=face, embedded_color=True)
    inked = np.asarray(sheet.crop(sheet.getbbox() or (0, 0, 8, 8)))
    return squared(cv2.cvtColor(inked, cv2.COLOR_RGBA2BGRA))


def _neighbours(rng: Random, codes: tuple[int, ...], count: int) -> list[int]:
    reach = min(len(codes), int(count * rng.choice([1.5, 4, 30])) + 1)
    picked = rng.integers(len(codes) - reach + 1) + rng.permutation(reach)[:count]
    return [codes[index] for index in picked]


def _lettered(rng: Random, texts: list[str]) -> list[Image]:
    font = str(rng.choice(print_fonts()))
    extent = len(written("H", font)) * 1.3
    return [squared(written(text, font), extent) for text in dict.fromkeys(texts)]


def _capitals(rng: Random, _count: int) -> list[Image]:
    alike = "".join(rng.permutation(_LOOKALIKES)[: rng.integers(4)])
    return _lettered(rng, [*alike, *rng.permutation(list(ascii_uppercase))])


def _small_letters(rng: Random, _count: int) -> list[Image]:
    return _lettered(rng, list(rng.permutation(list(ascii_lowercase))))


def _numbers(rng: Random, _count: int) -> list[Image]:
    texts = [*map(str, rng.permutation(13)[:11]), *map(str, rng.integers(10, 70, 20))]
    marked = [text + "." * (text in "69") for text in texts]
    return _lettered(rng, marked if rng.random() < 0.4 else texts)


def _from_font(index: int, codes: tuple[int, ...]) -> Callable[[Random, int], list[Image]]:
    return lambda rng, count: [
        squared(written(chr(code), pictorial_fonts()[index]))
        for code in _neighbours(rng, codes, count)
    ]


_signs, _icons = _from_font(0, _SIGNS), _from_font(1, _ICONS)


def _emoji(rng: Random, count: int) -> list[Image]:
    return [emoji(code) for code in _neighbours(rng, _PICTURES, count)]


def shapes(rng: Random, count: int) -> list[Image]:
    """Polygons, stars and flowers, some of them hollow, on a corner or on a side."""
    masks = []
    for _shape in range(count):
        points, kind = int(rng.choice([3, 4, 4, 4, 5, 6, 8])), rng.integers(7)
        turns = np.linspace(0, 2 * np.pi, (points, points * 2, 96)[min(int(kind) // 2, 2)], False)
        if kind < 2:
            radii = np.ones(points)
        elif kind < 4:
            radii = np.tile([1, rng.uniform(0.3, 0.55)], points)
        else:
            depth = 0 if kind == 4 else rng.uniform(0.45, 0.8)
            radii = 1 - depth + depth * np.abs(np.cos(turns * points / 2)) ** 0.6
        turns += np.pi / points * rng.integers(2)
        outline = (np.array([np.sin(turns), -np.cos(turns)]) * radii).T
        outline /= np.abs(outline).max() ** 0.6
        mask = np.zeros((SIDE * 2, SIDE * 2), np.uint8)
        for ink, share in ((255, 1), (0, rng.uniform(0.3, 0.7)))[: 1 + (rng.random() < 0.15)]:
            cv2.fillPoly(mask, [((outline * share + 1) * (SIDE - 1)).astype(np.int32)], ink)
        masks.append(squared(mask))
    return masks


def _pips(rng: Random, count: int) -> list[Image]:
    radius, reach = rng.uniform(0.08, 0.14) * SIDE, rng.uniform(0.27, 0.36) * SIDE
    others = ["".join(map(str, rng.permutation(9)[: rng.integers(1, 7)])) for _ in range(count)]
    faces = []
    for places in (*_PIPS[: rng.choice([7, 7, 10])], "26", "246", "012678", *others):
        mask = np.zeros((SIDE, SIDE), np.uint8)
        for place in places:
            middle = (np.array(divmod(int(place), 3))[::-1] - 1) * reach + (SIDE - 1) / 2
            cv2.circle(mask, (middle * 8).astype(int).tolist(), int(radius * 8), 255, -1, 16, 3)
        faces.append(mask)
    return faces


def _invented(rng: Random, count: int) -> list[Image]:
    return [squared(symbol_face(rng)[12:-12, 12:-12]) for _symbol in range(count)]


def _relatives(rng: Random, count: int) -> list[Image]:
    """Figures that share a body, and differ only in their heads."""
    bodies, neck = [pictogram(rng) for _ in range(3)], int(rng.uniform(0.3, 0.5) * SIDE)
    figures = []
    for _figure in range(count):
        figure, width = np.zeros((SIDE, SIDE), np.uint8), int(neck * rng.uniform(0.8, 1.5))
        figure[neck - 6 :] = cv2.resize(bodies[rng.integers(3)], (SIDE, SIDE - neck + 6))
        head = cv2.resize(pictogram(rng), (width, neck), interpolation=cv2.INTER_AREA)
        under = figure[:neck, (SIDE - width) // 2 :][:, :width]
        under[:] = np.maximum(under, head)
        figures.append(figure)
    return figures


def _ours(rng: Random, _count: int) -> list[Image]:
    return [squared(shape(name)) for side in kit.NAMES.values() for name in side]


_FAMILIES = (
    (26, _capitals),
    (3, _small_letters),
    (11, _numbers),
    (15, shapes),
    (9, _pips),
    (6, _signs),
    (8, _icons),
    (9, _emoji),
    (4, _from_font(0, _PICTURES)),
    (2, _from_font(0, _MAHJONG)),
    (3, _from_font(3, _CHINESE)),
    (3, _invented),
    (8, _relatives),
    (2, _ours),
)
