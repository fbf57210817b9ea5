"""A set that its owner has shown once: faces are named by likeness to those pictures."""

from collections.abc import Mapping, Sequence
from itertools import combinations

import cv2
import numpy as np

from kits.image import Image
from vision.dice.examiner import Candidate, Pyramid
from vision.dice.layout import ANY_FACE

PATCH = 40
"""A patch shows a top face squarely, in the middle `_FACE` of these pixels."""
_FACE = 28
_GRID = 15
_ANGLES = np.linspace(0, 2 * np.pi, 48, endpoint=False)
_ZOOMS = (0.88, 0.96, 1.04, 1.13)
# Lopsided art draws the estimate of a face's middle towards itself, by up to a tenth of the face.
_SHIFTS = [(x, y) for x in range(-4, 5) for y in range(-4, 5) if np.hypot(x, y) < 4.2]
_BLANK_ENERGY = 0.6
"""Stands in for the pattern of a blank face, which would otherwise be compared by its noise."""
_TEMPERATURE = 0.012
_STRANGER = 0.8
"""A face no more like any taught one than this belongs to another set."""
_TOO_ALIKE = 0.94
MOST_EXAMPLES = 3

_ACROSS = np.linspace(-0.42, 0.42, _GRID) * _FACE
_POINTS = np.array([(x, y) for y in _ACROSS for x in _ACROSS if np.hypot(x, y) <= 0.445 * _FACE])


def cut_patch(pyramid: Pyramid, die: Candidate) -> Image:
    image, x, y, size = pyramid.around(die.x, die.y, die.face_size or die.size)
    # Off the middle of a picture a die leans but its top stays square. Only a slanted camera
    # squashes it, and without a tray the steeper a die leans, the likelier that is.
    steepness = float(np.linalg.norm(die.tilt))
    guess = die.tilt * np.clip(steepness * 2 - 0.5, 0, 1) / max(1, steepness / 0.9)
    tilt = guess if die.slant is None else die.slant
    foreshortening = np.eye(2) - np.outer(tilt, tilt) / (1 + np.sqrt(1 - tilt @ tilt))
    linear = foreshortening * size / _FACE
    origin = np.array([x, y]) - linear.sum(1) * (PATCH - 1) / 2
    return cv2.warpAffine(
        image,
        np.column_stack([linear, origin]),
        (PATCH, PATCH),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )


def _turned(angle: float) -> Image:
    return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])


_EXAMPLE_VIEWS = np.array([_POINTS @ _turned(a) * zoom for a in _ANGLES for zoom in _ZOOMS])
_QUERY_VIEWS = np.array([_POINTS + shift for shift in _SHIFTS])


def _describe(patch: Image, views: Image) -> Image:
    """One row per view: the pattern on the face, free of the light's strength and colour."""
    soft = cv2.GaussianBlur(patch.astype(np.float32), (0, 0), 1.0)
    x, y = (views + (PATCH - 1) / 2).astype(np.float32).transpose(2, 0, 1).copy()
    samples = cv2.remap(soft, x, y, cv2.INTER_LINEAR)
    planes = np.ascontiguousarray(samples.transpose(0, 2, 1))
    mean = planes.mean(2, keepdims=True)
    level = 0.5 * (mean + mean.mean(1, keepdims=True)) + 8
    rows: Image = ((planes - mean) / level).reshape(len(views), -1)
    return rows


def _likeness(queries: Image, examples: Image, energies: Image) -> Image:
    """For each example view, its best match among the query's shifts: 1 for equal patterns."""
    own = (queries * queries).sum(1)[:, None]
    # Shape counts fully and contrast little, since glare and blur both lower it.
    scale = 1.6 * np.sqrt(own * energies) + 0.2 * (own + energies)
    best: Image = ((2 * queries @ examples.T + _BLANK_ENERGY) / (scale + _BLANK_ENERGY)).max(0)
    return best


class TaughtSet:
    classes = ANY_FACE

    def __init__(self, examples: Mapping[str, Sequence[Image]]) -> None:
        self.examples = examples
        self.faces = tuple(examples)
        views = [
            np.vstack([_describe(patch, _EXAMPLE_VIEWS) for patch in patches])
            for patches in examples.values()
        ]
        self._starts = np.cumsum([0, *map(len, views)])[:-1]
        self._views = np.vstack(views)
        self._energies = (self._views * self._views).sum(1)

    def odds(self, pyramid: Pyramid, die: Candidate) -> Image:
        scores = np.append(self._scores(cut_patch(pyramid, die)), _STRANGER)
        weights = np.exp((scores - scores.max()) / _TEMPERATURE)
        odds: Image = weights[:-1] / weights.sum()
        return odds

    def alike(self) -> tuple[tuple[str, str], ...]:
        """The pairs of faces that cannot be told apart."""
        table = [
            np.max([self._scores(patch) for patch in patches], 0)
            for patches in self.examples.values()
        ]
        return tuple(
            (self.faces[one], self.faces[other])
            for one, other in combinations(range(len(self.faces)), 2)
            if max(table[one][other], table[other][one]) > _TOO_ALIKE
        )

    def _scores(self, patch: Image) -> Image:
        likeness = _likeness(_describe(patch, _QUERY_VIEWS), self._views, self._energies)
        return np.maximum.reduceat(likeness, self._starts).astype(float)


def agree(patches: Sequence[Image]) -> bool:
    """Whether all these patches show one face."""
    first = TaughtSet({"": patches[:1]})
    return all(first._scores(patch)[0] > _STRANGER for patch in patches[1:])
