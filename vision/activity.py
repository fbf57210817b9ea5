"""Where on the table something has changed, and where an arm reaches over it.

An arm is whatever differs from the table and joins the picture's edge, so it may wear any sleeve.
Areas are millimetres of the camera's standard view.
"""

from collections import defaultdict
from collections.abc import Iterator

import cv2
import numpy as np

from kits import mat
from kits.image import Image
from kits.sheet import Point
from vision.stillness import thumbnail

_WIDTH, _RIM = 160, 8
_CHANGE, _UNLIKE = 0.14, 0.16
_FLICKER = 0.08
_REST_S, _SETTLED_S = 0.09, 3.0
_PART_OF_THE_TABLE_S = 8.0
"""What lies at the edge for so long without moving is no arm."""
_DOZE_AFTER_S, _DOZING_GAP_S = 2.0, 0.15
_PEEK, _WAKING_LEVELS, _WAKING_SHARE = np.s_[::32, ::32], 32, 0.005
_SPECK, _FINGER, _GAP, _THUMB = (np.ones((side, side), np.uint8) for side in (2, 3, 5, 15))


class Activity:
    def __init__(self) -> None:
        self._at = self._moved_at = self._searched_at = float("-inf")
        self._anchor = self._table = self._settled = np.zeros(0, np.float32)
        self._changed_at: Image = np.zeros(0)
        self._peek: Image = np.zeros(0, np.uint8)
        self._arms: Image = np.zeros(0, np.int32)
        """For each cell, the number of the arm over it, or 0."""
        self.read_at: dict[object, float] = defaultdict(lambda: float("-inf"))
        """By area, or by the thing in it. Drop one to have it read again."""

    def update(self, image: Image, at: float) -> bool:
        """Call with every frame. False if nothing can have come to rest or moved since the last."""
        quiet = at - self._moved_at > _DOZE_AFTER_S and not self._arms.any()
        if quiet and at - self._at < _DOZING_GAP_S and not self._wakes(image):
            return False
        small, self._at, self._peek = thumbnail(image, _WIDTH), at, image[_PEEK].copy()
        if small.shape != self._anchor.shape:
            self._anchor, self._table, self._settled = (small.copy() for _each in range(3))
            self._changed_at, self._moved_at = np.full(small.shape[:2], at), at
            self._arms = np.zeros(small.shape[:2], np.int32)
        changed = cv2.morphologyEx(_differs(small, self._anchor, _CHANGE), cv2.MORPH_OPEN, _SPECK)
        if changed.any():
            grown = cv2.dilate(changed, _FINGER) > 0
            self._anchor[grown], self._changed_at[grown], self._moved_at = small[grown], at, at
        if changed.any() or at - self._searched_at > _DOZING_GAP_S * 4:
            self._find_arms(small)
        return bool(changed.any()) or not quiet

    def changed_at(self, area: mat.Area) -> float:
        return float(self._changed_at[self._cells(area)].max(initial=-np.inf))

    def has_arm(self, area: mat.Area) -> bool:
        return bool(self._arms[self._cells(area)].any())

    def is_clear(self, area: mat.Area) -> bool:
        """Whether it lies still, with no arm over it."""
        return -np.inf < self.changed_at(area) <= self._at - _REST_S and not self.has_arm(area)

    def is_stale(self, area: mat.Area, thing: object = None) -> bool:
        return self.changed_at(area) > self.read_at[thing or area]

    def take(self, area: mat.Area, thing: object = None) -> bool:
        """Whether to read it now, since it is stale and clear. It then counts as read."""
        if due := self.is_stale(area, thing) and self.is_clear(area):
            self.read_at[thing or area] = self._at
        return due

    def shoulders(self, area: mat.Area) -> list[tuple[float, float]]:
        """For each arm over `area`, where it crosses the picture's edge."""
        return [shoulder for shoulder, _tip in self.arms_over(area)]

    def is_touched(self, area: mat.Area) -> bool:
        """Whether an arm ends there, and does not just reach across."""
        tips = (tip for _shoulder, tip in self.arms_over(area))
        return any(area.left <= x <= area.right and area.top <= y <= area.bottom for x, y in tips)

    def arms_over(self, area: mat.Area) -> Iterator[tuple[Point, Point]]:
        """For each, where it crosses the picture's edge, and where it ends."""
        for number in set(np.unique(self._arms[self._cells(area)]).tolist()) - {0}:
            cells = np.argwhere(self._arms == number)
            at_edge = ((cells == 0) | (cells == np.subtract(self._arms.shape, 1))).any(1)
            shoulder = cells[at_edge].mean(0)
            tip = cells[np.hypot(*(cells - shoulder).T).argmax()]
            (down, across), (y, x) = np.array([shoulder, tip]) * mat.VIEW.width / _WIDTH
            yield (across, down), (x, y)

    def _wakes(self, image: Image) -> bool:
        """A few pixels are enough to show a quick hand, which might be gone by the next look."""
        peek = image[_PEEK]
        if peek.shape != self._peek.shape:
            return True
        return bool((cv2.absdiff(peek, self._peek) > _WAKING_LEVELS).mean() > _WAKING_SHARE)

    def _find_arms(self, small: Image) -> None:
        # A bit of a hand may have slipped into the table's picture, but not into the older one.
        unlike = _differs(small, self._table, _UNLIKE) * _differs(small, self._settled, _UNLIKE)
        foreign = cv2.morphologyEx(unlike, cv2.MORPH_OPEN, _FINGER)
        # Pale skin on a pale mat has gaps.
        joined = cv2.morphologyEx(foreign, cv2.MORPH_CLOSE, _GAP)
        _count, regions = cv2.connectedComponents(cv2.dilate(joined, _FINGER))
        real = regions * foreign  # A row of tiles near the edge does not cross it.
        rim = np.concatenate([real[0], real[-1], real[:, 0], real[:, -1]])
        self._arms, self._searched_at = np.zeros_like(self._arms), self._at
        for number in set(np.unique(rim).tolist()) - {0}:
            region = regions == number
            outline = cv2.morphologyEx(foreign * region, cv2.MORPH_GRADIENT, _SPECK)
            outline[_RIM:-_RIM, _RIM:-_RIM] = 0  # Further in, an arm may hide sharper pieces.
            # Where a thing has gone that passed for the table, only the memory has an edge.
            come = _sharpness(small, outline) > 0.35 * _sharpness(self._table, outline)
            if come and self._at - self._changed_at[region].max() < _PART_OF_THE_TABLE_S:
                self._arms[region] = number
            elif come:
                self._moved_at = self._at
        # Fingers over a piece of their own colour are missed, and must not become the table.
        clear = cv2.dilate((self._arms > 0).astype(np.uint8), _THUMB) == 0
        settled = clear & (self._at - self._changed_at > _SETTLED_S)
        cv2.copyTo(small, clear.astype(np.uint8), self._table)
        cv2.copyTo(small, settled.astype(np.uint8), self._settled)

    def _cells(self, area: mat.Area) -> tuple[slice, slice]:
        left, top, right, bottom = (max(0, round(side * _WIDTH / mat.VIEW.width)) for side in area)
        return slice(top, bottom), slice(left, right)


def _sharpness(picture: Image, where: Image) -> float:
    return sum(cv2.mean(cv2.morphologyEx(picture, cv2.MORPH_GRADIENT, _FINGER), where))


def _differs(first: Image, second: Image, by: float) -> Image:
    change = first - second
    # A change of light is an offset. Flicker adds a small one to each row, and an arm a large one.
    rows = np.median(change[:, 2::12, 1], axis=1)
    light = np.median(rows)
    change -= np.where(np.abs(rows - light) < _FLICKER, rows, light)[:, None, None]
    blue, green, red = cv2.split(np.abs(change))
    warmth = np.abs(change[..., 2] - change[..., 0])  # Pale skin is as bright as paper.
    return (cv2.max(cv2.max(blue, green), cv2.max(red, warmth)) > by).astype(np.uint8)
