"""Set-up: finds the tray, the size of its dice and the camera's slant from dice thrown into it."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from kits.image import Image
from table.sights.dice import Tray, TrayFound, WatchForTray
from vision.cameras import Frame
from vision.dice.annotate import annotated
from vision.dice.examiner import Candidate
from vision.dice.reader import DiceReader
from vision.dice.sets import BUILT_IN
from vision.examples import to_png
from vision.stillness import Motion, Stillness
from vision.worker import WatcherContext

FEWEST_DICE = 3
"""Fewer do not show how the lean changes across the tray, and flat dice would pass for cocked."""
_DIE_PIXELS = 10
"""The tray is sought in a picture so small that a die has this width."""
_EDGE_STRENGTHS = (10, 16, 26, 42)
_TINT_GAIN = 200
_LARGEST_SHARE = 0.92
_LEAST_SOLID = 0.8
_RECTANGULAR = 0.85
_LARGEST_GROWTH = 2.5
_LEAST_DICE_AREAS = 16
_PREVIEW_WIDTH = 768


def calibrate(
    reader: DiceReader, image: Image, earlier: list[Candidate] | None = None
) -> tuple[Tray, bool] | None:
    """The tray around the dice in `image`, and whether it has walls. None with too few dice.

    Dice that lie in new places are added to `earlier`, so one die can be thrown several times.
    """
    survey, dice = reader.survey(image), [] if earlier is None else earlier
    if not survey.dice or survey.hand:
        return None
    flat = [die for die, bad in zip(survey.dice, survey.unsteady, strict=True) if not bad]
    if len(survey.dice) >= FEWEST_DICE:
        dice[:] = flat if len(flat) >= FEWEST_DICE else survey.dice
    else:
        dice += [
            die
            for die in flat or survey.dice
            if all(np.hypot(die.x - old.x, die.y - old.y) > die.size for old in dice)
        ]
    if len(dice) < FEWEST_DICE:
        return None
    height, width = image.shape[:2]
    size = float(np.median([die.size for die in dice]))
    floor = _floor_around(image, survey.dice, size)
    outline = (
        np.array([(0, 0), (width, 0), (width, height), (0, height)]) if floor is None else floor
    )
    tray = Tray(tuple((x / width, y / width) for x, y in outline.tolist()), size / width)
    return _with_slant(tray, dice, width, height), floor is not None


def _with_slant(tray: Tray, dice: Sequence[Candidate], width: int, height: int) -> Tray:
    tilts = np.array([die.tilt for die in dice])
    slopes = tilts / np.sqrt(np.maximum(1 - (tilts**2).sum(1, keepdims=True), 0.1))
    offsets = (np.array([(die.x, die.y) for die in dice]) - (width / 2, height / 2)) / width
    # A few dice close together say little about the lens, so the usual one is the starting point.
    spreading, varying = offsets - offsets.mean(0), slopes - slopes.mean(0)
    weight = 0.02
    spread = ((spreading * varying).sum() + weight * tray.spread) / ((spreading**2).sum() + weight)
    lean_x, lean_y = np.median(slopes - offsets * spread, 0).tolist()
    return replace(tray, lean=(lean_x, lean_y), spread=float(spread))


def _floor_around(image: Image, dice: Sequence[Candidate], size: float) -> Image | None:
    scale = _DIE_PIXELS / size
    small = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    smooth = cv2.medianBlur(small, 5)
    # The edge of a hard shadow can pass for a wall, but not in a picture of tints alone.
    logs = np.log(smooth.astype(np.float32) + 16)
    tints = (logs - logs.mean(2, keepdims=True)) * _TINT_GAIN
    edges, tint_edges = (
        cv2.morphologyEx(picture, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)).max(2)
        for picture in (smooth, tints)
    )
    grounds = [edges < strength for strength in _EDGE_STRENGTHS]
    grounds += [tint_edges < strength for strength in _EDGE_STRENGTHS[:3]]
    seeds = [(round(die.middle[0] * scale), round(die.middle[1] * scale)) for die in dice]
    trays: list[tuple[float, Image]] = []
    for open_ground in (ground.astype(np.uint8) for ground in grounds):
        _count, regions = cv2.connectedComponents(open_ground, connectivity=4)
        near_dice = np.zeros_like(open_ground)
        for seed in seeds:
            cv2.circle(near_dice, seed, int(_DIE_PIXELS * 1.6), 1, 3)
        touched = regions[(near_dice & open_ground) > 0]
        if len(touched):
            floor = (regions == np.bincount(touched).argmax()).astype(np.uint8)
            hull = _as_tray(floor, seeds)
            if hull is not None:
                trays.append((cv2.contourArea(hull), (hull + 0.5) / scale))
    trays = [tray for tray in trays if _is_rectangle(tray[1])] or trays
    # A shadow's soft edge may have cut the floor short; a much larger one has spilt over a wall.
    plausible = [tray for tray in trays if tray[0] < _LARGEST_GROWTH * trays[0][0]]
    return max(plausible, key=lambda tray: round(tray[0] / trays[0][0] * 4))[1] if trays else None


def _is_rectangle(outline: Image) -> bool:
    _middle, (width, height), _angle = cv2.minAreaRect(outline.astype(np.float32))
    return cv2.contourArea(outline.astype(np.float32)) > 0.99 * width * height


def _as_tray(floor: Image, seeds: Sequence[tuple[int, int]]) -> Image | None:
    """A tray is convex, roomy, smaller than the picture, and holds most of the dice."""
    # Finding edges ate a little of the floor all round.
    floor = cv2.dilate(floor, np.ones((3, 3), np.uint8))
    contour = max(cv2.findContours(floor, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], key=len)
    hull = cv2.convexHull(contour)
    area = cv2.contourArea(hull)
    held = sum(cv2.pointPolygonTest(hull, seed, True) > -2 for seed in seeds)
    roomy = _LEAST_DICE_AREAS * _DIE_PIXELS**2 < area < _LARGEST_SHARE * floor.size
    if not roomy or cv2.contourArea(contour) < _LEAST_SOLID * area or held * 2 <= len(seeds):
        return None
    # The dice and their shadows hide corners. Round and six-sided trays fill less of a rectangle.
    rectangle = cv2.minAreaRect(hull)
    if area > _RECTANGULAR * rectangle[1][0] * rectangle[1][1]:
        return cv2.boxPoints(rectangle)
    return cv2.approxPolyDP(hull, 1.0, True).reshape(-1, 2)


class TrayWatcher:
    def __init__(self, context: WatcherContext) -> None:
        self._camera = context.camera
        self._reader = DiceReader()
        self._stillness = Stillness(still_s=0.3)
        self._watch: WatchForTray | None = None
        self._dice: list[Candidate] = []

    def see(self, frame: Frame, watch: WatchForTray) -> TrayFound | None:
        if watch != self._watch:
            self._watch, self._dice = watch, []
            self._camera.lock()
            self._stillness.reset()
            return None
        if self._stillness.update(frame.image, frame.at) is not Motion.SETTLED:
            return None
        tray, walls = calibrate(self._reader, frame.image, self._dice) or (None, False)
        reading = self._reader.read(frame.image, BUILT_IN["pips"], tray)
        preview = annotated(frame.image, reading, tray, _PREVIEW_WIDTH, name_faces=False)
        return TrayFound(tray, reading.dice, walls, to_png(preview))
