"""Finds ink on a plain black or white ground. Tiles may touch, or match the table's colour."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import cv2
import numpy as np

from kits.image import Image

SMALLEST = 12
_WINDOW = 31
_LEAST_CONTRAST = 36
_MOST_BLOTS = 160


@dataclass(frozen=True, eq=False)
class Blot:
    """One connected patch of ink."""

    points: Image
    """Its pixels, as rows of x and y."""
    colour: str
    """Of the ground: "b" or "w"."""
    ground: float
    contrast: float
    middle: Image
    length: float
    is_bar: bool


@dataclass(frozen=True, eq=False)
class Mark:
    """A blot, or two that may be the digits of one number."""

    blots: tuple[Blot, ...]

    @property
    def colour(self) -> str:
        return self.blots[0].colour

    @property
    def height(self) -> float:
        return max(blot.length for blot in self.blots)

    @property
    def is_bar(self) -> bool:
        return len(self.blots) == 1 and self.blots[0].is_bar

    @cached_property
    def points(self) -> Image:
        return np.vstack([blot.points for blot in self.blots])

    @cached_property
    def middle(self) -> Image:
        return np.array(cv2.minEnclosingCircle(self.points)[0])

    def reaches(self, blot: Blot) -> bool:
        """Whether `blot` is close enough to be a part of it, such as its underline."""
        return bool(np.hypot(*(blot.middle - self.middle)) < self.height * 0.95)

    def place_along(self, angle: float) -> tuple[float, float, float]:
        """The middle and the height of the mark, if it is turned clockwise by `angle`."""
        axes = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        turned = self.points @ axes.T
        low, high = turned.min(0), turned.max(0)
        x, y = (low + high) / 2 @ axes
        return x, y, max(high[1] - low[1] + 1, self.height * 0.7)


def find_blots(image: Image) -> list[Blot]:
    grey = cv2.GaussianBlur(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), (0, 0), 0.6)
    window = np.ones((_WINDOW, _WINDOW), np.uint8)
    darkest, brightest = cv2.erode(grey, window), cv2.dilate(grey, window)
    halfway = cv2.addWeighted(darkest, 0.5, brightest, 0.5, 0)
    lively = brightest - darkest >= _LEAST_CONTRAST
    blots = []
    for colour, ink in (("b", grey > halfway), ("w", grey < halfway)):
        _count, labels, stats, _middles = cv2.connectedComponentsWithStats(
            (ink & lively).view(np.uint8)
        )
        x, y, width, height, area = stats.T
        inside = (np.minimum(x, y) > 0) & (x + width < grey.shape[1]) & (y + height < len(grey))
        sized = (area >= 12) & (np.maximum(width, height) < min(grey.shape) * 0.7)
        for label in sorted(np.flatnonzero(inside & sized), key=lambda at: -area[at])[:600]:
            margin = max(width[label], height[label]) // 4 + 4
            left, top = max(x[label] - margin, 0), max(y[label] - margin, 0)
            box = np.s_[
                top : y[label] + height[label] + margin, left : x[label] + width[label] + margin
            ]
            if blot := _on_plain_ground(
                image[box], grey[box], labels[box] == label, colour, (left, top)
            ):
                blots.append(blot)
    return sorted(blots, key=lambda blot: -blot.contrast * blot.length)[:_MOST_BLOTS]


def possible_marks(blots: list[Blot]) -> list[Mark]:
    """Pairs come first, the closest at the front; then single blots, the largest at the front."""
    large = sorted((blot for blot in blots if blot.length >= SMALLEST), key=lambda b: -b.length)
    pairs = []
    for one, other in combinations(large, 2):
        if one.colour == other.colour and other.length > one.length * 0.75:
            apart = float(np.hypot(*(one.middle - other.middle))) / one.length
            if 0.2 < apart < 1.05:
                pairs.append((apart, Mark((one, other))))
    closest = sorted(pairs, key=lambda pair: pair[0])[: len(large)]
    return [*(mark for _apart, mark in closest), *(Mark((blot,)) for blot in large)]


def tile_around(grey: Image, mark: Mark, blots: list[Blot]) -> tuple[float, float] | None:
    """The length of the mark's tile and the angle of its long side, if it stands out alone."""
    ink, reach = mark.blots[0], int(mark.height * 3.5)
    left, top = origin = np.maximum(mark.middle.astype(int) - reach, 0)
    near = grey[top : top + 2 * reach, left : left + 2 * reach]

    def holds(outline: Image, point: Image) -> bool:
        return bool(cv2.pointPolygonTest(outline, (point - origin).tolist(), False) >= 0)

    for tolerance in (0.3, 0.16, 0.07):
        slack = ink.contrast * tolerance
        ground = cv2.inRange(near, np.array(ink.ground - slack), np.array(ink.ground + slack))
        outlines = cv2.findContours(ground, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        for outline in (each for each in outlines if len(each) > 3 and holds(each, mark.middle)):
            _middle, (across, down), degrees = cv2.minAreaRect(outline)
            short, long = sorted((across, down))
            filled = cv2.contourArea(outline) > 0.88 * short * long
            if not (
                filled and 1.15 * short < long < 1.9 * short and 1.3 < long / mark.height < 5.5
            ):
                continue
            # Tiles side by side make a rectangle too.
            others = (b for b in blots if b.colour == mark.colour and b.length >= SMALLEST)
            inside = [b for b in others if holds(outline, b.middle) and b not in mark.blots]
            # A mark that shares its tile with a larger one is an underline.
            if all(mark.reaches(b) and b.length < 1.15 * mark.height for b in inside):
                return long, np.radians(degrees if down > across else degrees + 90)
    return None


def _on_plain_ground(
    image: Image, grey: Image, ink: Image, colour: str, origin: tuple[int, int]
) -> Blot | None:
    away = cv2.distanceTransform((~ink).view(np.uint8), cv2.DIST_L2, 3)
    ring = (away > 1.5) & (away < max(3.5, max(grey.shape) * 0.11))
    around = np.sort(grey[ring]).astype(np.float32)
    if len(around) < 8:
        return None
    ground, strokes = float(around[len(around) // 2]), np.sort(grey[ink])
    pen = float(strokes[len(strokes) * (4 if colour == "b" else 1) // 5])
    contrast = abs(pen - ground)
    # The edge of a shadow may cross the ground, so it need only keep clear of the ink's shade.
    plain = np.abs(around - pen) > contrast * 0.55
    if contrast < max(_LEAST_CONTRAST * 0.8, 0.38 * max(pen, ground)) or plain.mean() < 0.68:
        return None
    hue = np.array(cv2.mean(image, ring.view(np.uint8))[:3])
    if hue.max() - hue.min() > (0.5 * hue.max() if colour == "w" else 0.3 * pen):
        return None
    points = np.argwhere(ink)[:, ::-1].astype(np.int32) + np.array(origin, np.int32)
    middle, sides, _degrees = cv2.minAreaRect(points)
    short, long = sorted(side + 1 for side in sides)
    solid = len(points) > 0.78 * short * long
    # A dark tile on a light table is a solid patch too, but not a narrow one.
    if solid and long < 1.8 * short and long > 3 * SMALLEST:
        return None
    return Blot(
        points, colour, ground, contrast, np.array(middle), long, solid and long > 2 * short
    )
