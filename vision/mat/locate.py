"""Finds the mat by its marks, and keeps to it as the camera moves."""

import cv2
import numpy as np

from kits import mat
from kits.image import Image
from kits.mat import marks
from vision.fiducials import Marks, find_marks
from vision.mat.patches import paint_out

_PRINTED = {number: marks.corners(number) * mat.PIXELS_PER_MM - 0.5 for number in marks.MIDDLES}
_WIDEST_PHOTO = 1280
_FEWEST = 3
"""To know the mat by. A piece may pass for one marker, but not for three in their places."""
# In pixels of the standard view.
_STUCK_OFF, _ASTRAY, _MOVED = 8 * mat.PIXELS_PER_MM, 4, 0.7
_WIDE = 0.15 * mat.FRAME_WIDTH * mat.FRAME_HEIGHT
"""Marks that span less say too little about the camera's tilt."""


class Locator:
    def __init__(self) -> None:
        self.to_view: Image | None = None
        """From the frame to the standard view. It is replaced only when the mat has moved."""
        self._places: Marks = {}
        """Where the marks really are in the view, so that hiding one stuck askew moves nothing."""

    @property
    def outlines(self) -> Marks:
        """In the standard view."""
        return _PRINTED | self._places

    def look(self, image: Image, search: bool) -> Marks:
        """The marks that are in their places. With `search`, in the whole picture if need be."""
        seen = {} if self.to_view is None else self._near(image, np.linalg.inv(self.to_view))
        if len(seen) < _FEWEST and search:
            seen |= _detect(image, 0.04)
        to_view = self._follow(seen)
        if to_view is None or seen.keys() - self._places.keys():
            to_view = self._learn(seen, to_view)
        if to_view is not None:
            # Judged at the marks: far from them, a fit's noise would pass for movement.
            points = _points(seen)
            if self.to_view is None or _gap(moved(points, to_view), points, self.to_view) > _MOVED:
                self.to_view = to_view
        return _in_place(seen, self._places, self.to_view, _STUCK_OFF)

    def _near(self, image: Image, to_frame: Image) -> Marks:
        seen: Marks = {}
        for number, outline in self.outlines.items():
            expected = moved(outline, to_frame)
            reach = 0.8 * np.ptp(expected, axis=0).max()
            box = np.clip([expected.min(0) - reach, expected.max(0) + reach], 0, max(image.shape))
            (left, top), (right, bottom) = box.astype(int)
            if number in (found := _detect(image[top:bottom, left:right], 0.5)):
                seen[number] = found[number] + (left, top)
        return seen

    def _follow(self, seen: Marks) -> Image | None:
        known = {number: seen[number] for number in seen if number in self._places}
        if self.to_view is None or len(known) < 2:
            return None
        return _fit(known, self._places, self.to_view, _ASTRAY)

    def _learn(self, seen: Marks, followed: Image | None) -> Image | None:
        """Fits to the printed places, at first and whenever one more mark shows."""
        if followed is not None:
            hidden = {n: moved(at, np.linalg.inv(followed)) for n, at in self._places.items()}
            seen = hidden | seen
        if len(seen) < _FEWEST:
            return followed
        to_view = _fit(seen, _PRINTED, np.eye(3), _STUCK_OFF)
        good = _in_place(seen, _PRINTED, to_view, _STUCK_OFF)
        more = followed is None or good.keys() > self._places.keys()
        if to_view is None or len(good) < _FEWEST or not more:
            return followed
        self._places = {number: moved(good[number], to_view) for number in good}
        return to_view


def without_markers(photo: Image) -> Image:
    """For a photo, which is not steadied. One that does not show the mat is left as it is."""
    step = max(1, max(photo.shape) / _WIDEST_PHOTO)
    seen = _detect(cv2.resize(photo, [int(side / step) or 1 for side in photo.shape[1::-1]]), 0.04)
    if len(seen) >= _FEWEST:
        photo = photo.copy()
        for number, outline in seen.items():
            paint_out(photo, number, (outline + 0.5) * step - 0.5)
    return photo


def moved(points: Image, homography: Image) -> Image:
    return cv2.perspectiveTransform(np.asarray(points, float)[None], homography).reshape(-1, 2)


def _fit(seen: Marks, places: Marks, start: Image, astray: float) -> Image | None:
    """Leaves out marks that are `astray`. Few or close ones only shift, turn and scale `start`."""
    points, wanted = moved(_points(seen), start), _points({n: places[n] for n in seen})
    if len(seen) >= 4 and cv2.contourArea(cv2.convexHull(wanted.astype(np.float32))) > _WIDE:
        change = cv2.findHomography(points, wanted)[0]
    else:
        turn, shift = np.polyfit(points @ (1, 1j), wanted @ (1, 1j), 1)
        cos, sin = turn.real, turn.imag
        change = np.array([(cos, -sin, shift.real), (sin, cos, shift.imag), (0, 0, 1)])
    if change is None:
        return None
    to_view: Image = change @ start
    gap, worst = max((_gap(places[n], seen[n], to_view), n) for n in seen)
    if gap > astray and len(seen) > 2:
        return _fit({n: seen[n] for n in seen if n != worst}, places, start, astray)
    return to_view if gap <= astray else None


def _in_place(seen: Marks, places: Marks, to_view: Image | None, within: float) -> Marks:
    if to_view is None:
        return {}
    return {
        n: at for n, at in seen.items() if n in places and _gap(places[n], at, to_view) < within
    }


def _gap(places: Image, points: Image, to_view: Image) -> float:
    return float(np.linalg.norm(moved(points, to_view) - places, axis=1).mean())


def _points(seen: Marks) -> Image:
    return np.concatenate(list(seen.values()))


def _detect(image: Image, least_perimeter: float) -> Marks:
    if min(image.shape[:2]) < 16:
        return {}
    return find_marks(
        [cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)],
        _PRINTED,
        adaptiveThreshWinSizeMin=15,
        adaptiveThreshWinSizeMax=15,
        minMarkerPerimeterRate=least_perimeter,
        cornerRefinementMethod=cv2.aruco.CORNER_REFINE_SUBPIX,
        cornerRefinementWinSize=3,
    )
