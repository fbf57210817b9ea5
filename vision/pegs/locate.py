"""Finds the guess strip by its corner markers, and looks at it from straight above."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from kits.code_breaker import strip
from kits.image import Image
from vision.fiducials import find_marks

DOTS_PER_MM = 2
_FEWEST_MARKERS = 3
_LONGEST_SIDE = 1600
_MOST_ERROR_MM = 2.5
_BRIGHTER = (np.log1p(np.arange(256) / 6) / np.log1p(255 / 6) * 255).astype(np.uint8)


@dataclass(frozen=True, eq=False)
class FoundStrip:
    picture: Image
    bounds: tuple[slice, slice]
    """The rows and columns of the frame that it lies in."""


def find_strip(image: Image) -> FoundStrip | None:
    zoom = min(1, _LONGEST_SIDE / max(image.shape))
    if min(image.shape[:2]) * zoom < strip.HEIGHT:
        return None
    if zoom < 1:
        image = cv2.resize(image, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    markers = find_marks(_versions(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)), strip.MARKERS)
    if len(markers) < _FEWEST_MARKERS:
        return None
    seen = np.concatenate(list(markers.values()))
    printed = np.concatenate([_corners(*strip.MARKERS[number]) for number in markers])
    to_strip = cv2.findHomography(seen, printed * DOTS_PER_MM - 0.5)[0]
    if to_strip is None:
        return None
    error = cv2.perspectiveTransform(seen[None], to_strip)[0] / DOTS_PER_MM - printed
    if np.abs(error).max() > _MOST_ERROR_MM:
        return None
    width, height = strip.WIDTH * DOTS_PER_MM, strip.HEIGHT * DOTS_PER_MM
    outline = cv2.perspectiveTransform(_corners(0, 0, width, height)[None], np.linalg.inv(to_strip))
    (left, top), (right, bottom) = np.maximum([outline[0].min(0), outline[0].max(0)], 0) / zoom
    return FoundStrip(
        cv2.warpPerspective(image, to_strip, (width, height)),
        (slice(int(top), int(bottom)), slice(int(left), int(right))),
    )


def _corners(left: float, top: float, right: float, bottom: float) -> Image:
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], np.float32)


def _versions(grey: Image) -> Iterator[Image]:
    """The picture, and then remedies for shadow and noise, and for blur."""
    yield grey
    soft = cv2.GaussianBlur(cv2.LUT(grey, _BRIGHTER), (0, 0), 0.9)
    yield soft
    yield cv2.addWeighted(soft, 2.5, cv2.GaussianBlur(soft, (0, 0), 4), -1.5, 0)
