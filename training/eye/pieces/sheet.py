"""The picture of one piece, with what is true of it. Lengths are shares of the piece's length."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from kits.image import Image, Random
from training.eye.symbols import written
from training.fonts import digital_fonts, print_fonts
from vision.eye.layout import OTHER

Point = tuple[float, float]
"""From the middle of the piece."""


@dataclass(frozen=True)
class Printed:
    text: str
    at: Point
    height: float
    width: float
    upside_down: bool = False


@dataclass(eq=False)
class Art:
    picture: Image
    """B, G, R, A."""
    kind: str | None
    face: str = OTHER
    colour: str = OTHER
    ours: bool = False
    printed: list[Printed] = field(default_factory=list)
    """Its numbers. A tile's mark comes first, whatever it shows."""
    code: tuple[Point, float] | None = None
    """The middle and the length of a row of symbols, which runs across it."""


def hsv(hue: float, saturation: float, value: float) -> Image:
    pixel = np.array([[[hue % 360, saturation, value]]], np.float32)
    colour: Image = cv2.cvtColor(pixel, cv2.COLOR_HSV2BGR)[0, 0]
    return colour


def off_white(rng: Random) -> Image:
    return hsv(rng.uniform(25, 60), rng.uniform(0, 0.12), rng.uniform(0.85, 1))


def near_black(rng: Random) -> Image:
    return hsv(rng.uniform(0, 360), rng.uniform(0, 0.35), rng.uniform(0.03, 0.2))


class Lettering:
    """One maker's way with type."""

    def __init__(self, rng: Random, may_be_digital: float = 0.03) -> None:
        fonts = digital_fonts() if rng.random() < may_be_digital else print_fonts()
        self.font = str(rng.choice(fonts))
        self._stretch = np.exp(rng.normal(0, 0.12))
        self._slant = rng.uniform(0.1, 0.25) * (rng.random() < 0.15)
        self._bolder = int(rng.choice([1, 1, 1, 3, 5, 7]))
        self._six = rng.choice(["line", "line", "dot", "stop"])

    def mask(self, text: str, mark_six: bool = False) -> tuple[Image, float]:
        """With the text in its middle, and the share of the mask's height that the text has."""
        ink = np.pad(written(text, self.font), 36)
        ink = cv2.dilate(ink, np.ones((self._bolder,) * 2, np.uint8))
        height, width = ink.shape
        if mark_six and text in ("6", "9"):
            if self._six == "line":
                ink[height - 27 : height - 17, 36:-36] = 255
            else:
                at = (width // 2, height - 22) if self._six == "dot" else (width - 25, height - 42)
                cv2.circle(ink, at, 7, 255, -1)
        shear = [[self._stretch, -self._slant, self._slant * height / 2], [0, 1, 0]]
        size = (int(width * self._stretch), height)
        return cv2.warpAffine(ink, np.array(shear), size), (height - 73 + self._bolder) / height


class Sheet:
    def __init__(self, length: int, aspect: float, colour: Image) -> None:
        """`length` is in pixels, and `aspect` is the width's share of it."""
        self._length, self.aspect = length, aspect
        self.image = np.empty((length, round(length * aspect), 3), np.uint8)
        cv2.rectangle(self.image, (0, 0), self.image.shape[1::-1], (colour * 255).tolist(), -1)
        self.printed: list[Printed] = []

    def box(self, at: Point, size: Point, colour: Image, radius: float = 0) -> None:
        self._box(self.image, at, size, (colour * 255).tolist(), radius)

    def oval(
        self, at: Point, size: Point, colour: Image, degrees: float = 0, line: float = 0
    ) -> None:
        """With `line`, only its rim."""
        box = (tuple(self._pixel(at)), tuple(np.array(size) * self._length), degrees)
        width = max(1, round(line * self._length)) if line else -1
        cv2.ellipse(self.image, box, (colour * 255).tolist(), width, cv2.LINE_AA)

    def stamp(
        self, mask: Image, at: Point, height: float, colour: Image, upside_down: bool = False
    ) -> None:
        """`mask` may be B, G, R, A, with colours of its own."""
        zoom = height * self._length / len(mask)
        size = np.maximum(np.rint(np.array(mask.shape[1::-1]) * zoom), 1).astype(int)
        small = cv2.resize(mask, size.tolist(), interpolation=cv2.INTER_AREA)
        small = small[::-1, ::-1] if upside_down else small
        left, top = np.rint(self._pixel(at) - (size - 1) / 2).astype(int)
        under = self.image[max(top, 0) : max(top + size[1], 0), max(left, 0) : left + size[0]]
        small = small[max(-top, 0) :, max(-left, 0) :][: under.shape[0], : under.shape[1]]
        under = under[: small.shape[0], : small.shape[1]]
        ink, cover = (small[..., :3], small[..., 3]) if small.ndim == 3 else (colour * 255, small)
        under[:] = under + (ink - under.astype(np.float32)) * (cover[..., None] / np.float32(255))

    def note(self, text: str, mask: Image, share: float, at: Point, height: float) -> None:
        width = height * max(mask.shape[1] - len(mask) * (1 - share), 8) / (len(mask) * share)
        self.printed.append(Printed(text, at, height, width))

    def finish(self, radius: float) -> Image:
        cover = np.zeros(self.image.shape[:2], np.uint8)
        self._box(cover, (0, 0), (self.aspect, 1), [255], radius)
        return np.dstack([self.image, cover])

    def _pixel(self, at: Point) -> Image:
        pixel: Image = np.array(at) * self._length + (np.array(self.image.shape[1::-1]) - 1) / 2
        return pixel

    def _box(self, image: Image, at: Point, size: Point, ink: list[float], radius: float) -> None:
        radius = min(radius, min(size) / 2)
        inner = tuple((np.array(size) - 2 * radius) * self._length)
        corners = (cv2.boxPoints((tuple(self._pixel(at)), inner, 0)) * 8).astype(np.int32)
        cv2.fillConvexPoly(image, corners, ink, cv2.LINE_AA, 3)
        if width := round(2 * radius * self._length):
            cv2.polylines(image, [corners], True, ink, width, cv2.LINE_AA, 3)
