"""Finds the big mark in a card's middle. On a pile, a card with no border shows little else."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from kits.image import Image
from vision.cards import outlines
from vision.cards.outlines import Quad
from vision.likeness import FACE, PATCH, Examples

_CARD_SIDES = np.array([3.0, 4.7])
"""A usual card's width and length, in radii of its emblem."""
_SIDE, _SEED_RADIUS = 112, 20
"""A blot is judged in a window of this side, at a scale that gives it this radius."""
_MOST_SEEDS = 30
_ROWS, _COLUMNS = np.indices((_SIDE, _SIDE))


@dataclass(frozen=True, eq=False)
class Emblem:
    x: float
    y: float
    radius: float
    ink: Image
    paper: Image
    """Mean colours."""

    def card(self, angle: float = 0) -> Quad:
        """Where its card probably lies, if that is turned clockwise by `angle`."""
        axes = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
        corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * _CARD_SIDES * self.radius / 2
        return np.asarray(corners @ axes + (self.x, self.y), np.float32)

    def equals(self, other: "Emblem") -> bool:
        apart = np.hypot(self.x - other.x, self.y - other.y) + abs(self.radius - other.radius)
        return bool(apart < 0.3 * self.radius)

    def surrounds(self, other: "Emblem") -> bool:
        """Whether a mark in a third colour lies within it, as in a card's printed field."""
        inside = np.hypot(self.x - other.x, self.y - other.y) + other.radius < 0.7 * self.radius
        nearest = min(np.abs(other.ink - own).max() for own in (self.ink, self.paper))
        return bool(inside and nearest > 0.35 * np.abs(self.ink - self.paper).max())

    def patch(self, image: Image) -> Image:
        return _window(image, self.x, self.y, self.radius * PATCH / (0.38 * FACE), PATCH)


class TaughtEmblems:
    def __init__(self, faces: Mapping[str, Sequence[Image]]) -> None:
        self._names, patches = [], []
        for name, pictures in faces.items():
            card = cv2.resize(pictures[-1], (128, 200), interpolation=cv2.INTER_CUBIC)
            lines = outlines.level_lines(outlines.darkest_channel(card))
            central = (
                e for e in find_emblems(card, lines, 12) if np.hypot(e.x - 64, e.y - 100) < 25
            )
            if emblem := next(central, None):
                self._names.append(name)
                patches.append(emblem.patch(card))
        self._examples = Examples(patches) if patches else None

    def nearest(self, image: Image, emblem: Emblem) -> list[tuple[float, str]]:
        """Each card's distance and name, the nearest first."""
        if self._examples is None:
            return []
        distances = self._examples.distances([emblem.patch(image)])[0].tolist()
        return sorted(zip(distances, self._names, strict=True))


def find_emblems(image: Image, lines: Iterable[Image], least_radius: float) -> list[Emblem]:
    """The largest first."""
    found: list[Emblem] = []
    for line, x, y, radius in _seeds(lines, 0.6 * least_radius, min(image.shape[:2]) / 2.5):
        if any(np.hypot(x - e.x, y - e.y) + abs(radius - e.radius) < 0.2 * radius for e in found):
            continue
        emblem = _grown_from(image, line, x, y, radius)
        if emblem and emblem.radius > least_radius and not any(map(emblem.equals, found)):
            found.append(emblem)
    found = [emblem for emblem in found if not any(map(emblem.surrounds, found))]
    return sorted(found, key=lambda emblem: -emblem.radius)


def _seeds(
    lines: Iterable[Image], least: float, most: float
) -> list[tuple[Image, float, float, float]]:
    """Outlines and their circles. Unlike a shadow, ink has the same at many grey levels."""
    seeds = []
    for line in (line for line in lines if 3 * least < len(line) < 14 * most):
        (x, y), radius = cv2.minEnclosingCircle(line)
        if least < radius < most and len(line) < 22 * radius:
            seeds.append((line, x, y, radius))
    circles = np.array([seed[1:] for seed in seeds], np.float32).reshape(-1, 3)
    same = np.abs(circles - circles[:, None]).max(2, initial=0) < 0.07 * circles[:, 2]
    chosen: list[int] = []
    for index in np.argsort(-(np.minimum(same.sum(1), 5) ** 2) * circles[:, 2]).tolist():
        # An outline may have run into something else, so each circle gets a second try.
        if len(chosen) < _MOST_SEEDS and same[index, chosen].sum() < 2:
            chosen.append(index)
    return [seeds[index] for index in chosen]


def _window(image: Image, x: float, y: float, span: float, side: int) -> Image:
    whole = max(4, round(span))
    patch = cv2.getRectSubPix(image, (whole, whole), (float(x), float(y)))
    return cv2.resize(patch, (side, side), interpolation=cv2.INTER_AREA)


def _grown_from(image: Image, line: Image, x: float, y: float, radius: float) -> Emblem | None:
    """The blot inside `line` with its like neighbours, if they are strokes on plain paper."""
    zoom, middle = _SEED_RADIUS / radius, (_SIDE - 1) / 2
    window = _window(image, x, y, _SIDE / zoom, _SIDE)
    seed = np.zeros((_SIDE, _SIDE), np.uint8)
    cv2.fillPoly(seed, [np.round((line - (x, y)) * zoom + middle).astype(np.int32)], 1)
    depth = cv2.distanceTransform(seed, cv2.DIST_L2, 3)
    away = cv2.distanceTransform(1 - seed, cv2.DIST_L2, 3)
    inside, outside = (depth > min(1, depth.max() - 1)) & (depth < 3.5), abs(away - 3) < 1
    ink, paper = np.median(window[inside], 0), np.median(window[outside], 0)
    inked = _nearer_to(window, ink, paper)
    if inked is None:
        return None
    parts = _parts_of_one_mark(inked, seed)
    if not parts.any():
        return None
    (at_x, at_y), reach = cv2.minEnclosingCircle(np.argwhere(parts)[:, ::-1].astype(np.float32))
    from_middle = np.hypot(_COLUMNS - at_x, _ROWS - at_y) / reach
    around = (from_middle < 1.2) & (cv2.dilate(parts, np.ones((5, 5), np.uint8)) == 0)
    slender = parts.sum() < 2 * reach**2 and depth.max() < 0.97 * reach
    stray = np.abs(_tint(window[around]) - _tint(paper)).max(1) > 0.2
    if not slender or reach > _SIDE * 0.38 or (stray | inked[around]).mean() > 0.12:
        return None
    at = (np.array([at_x, at_y]) - middle) / zoom + (x, y)
    core = cv2.erode(parts, np.ones((2, 2), np.uint8)) > 0
    ink = np.median(window[core], 0) if core.any() else ink
    return Emblem(at[0], at[1], reach / zoom, ink, paper)


def _tint(pixels: Image) -> Image:
    tint: Image = (pixels + 12.0) / (pixels.max(-1, keepdims=True) + 12.0)
    return tint


def _nearer_to(window: Image, ink: Image, paper: Image) -> Image | None:
    """By tint where that tells them apart, since a shadow does not change it."""
    by_tint = np.abs(_tint(ink) - _tint(paper)).max() > 0.25
    if not by_tint and abs(ink.mean() - paper.mean()) < 0.15 * max(ink.mean(), paper.mean(), 40):
        return None
    seen, ink, paper = ((_tint(each) if by_tint else each) for each in (window, ink, paper))
    nearer: Image = (seen - (ink + paper) / 2) @ (ink - paper) > 0
    return nearer


def _parts_of_one_mark(inked: Image, seed: Image) -> Image:
    """A mark may be several blots, as "+2" is. An underline is too small to count."""
    _count, labels, stats, _middles = cv2.connectedComponentsWithStats(inked.astype(np.uint8))
    main = np.bincount(labels[seed > 0], minlength=2)[1:].argmax() + 1
    if main >= len(stats):
        return np.zeros_like(seed)
    gap = cv2.distanceTransform((labels != main).astype(np.uint8), cv2.DIST_L2, 3)
    areas = stats[:, cv2.CC_STAT_AREA]
    near = [n for n in np.unique(labels[gap < 0.55 * _SEED_RADIUS]) if n]
    return np.isin(labels, [n for n in near if 0.35 < areas[n] / areas[main] < 3]).astype(np.uint8)
