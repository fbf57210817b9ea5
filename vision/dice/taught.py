"""A set that its owner has shown once: faces are named by likeness to those pictures."""

from collections.abc import Mapping, Sequence
from itertools import combinations

import cv2
import numpy as np

from kits.image import Image
from vision.dice.examiner import Candidate
from vision.dice.layout import ANY_FACE
from vision.eye.alignment import FACE, PATCH, Examples
from vision.pyramid import Pyramid

_TOO_ALIKE = 0.055
_UNRELATED = 0.2
"""A face this far from every taught one belongs to another set."""
_NOISE = 0.01
_SHARPNESS = 3.2
"""So that a face is sure when the next is twice as far away."""


def cut_patch(pyramid: Pyramid, die: Candidate) -> Image:
    image, x, y, size = pyramid.around(die.x, die.y, die.face_size or die.size)
    # Off the middle of a picture a die leans but its top stays square. Only a slanted camera
    # squashes it, and without a tray the steeper a die leans, the likelier that is.
    steepness = float(np.linalg.norm(die.tilt))
    guess = die.tilt * np.clip(steepness * 2 - 0.5, 0, 1) / max(1, steepness / 0.9)
    tilt = guess if die.slant is None else die.slant
    foreshortening = np.eye(2) - np.outer(tilt, tilt) / (1 + np.sqrt(1 - tilt @ tilt))
    linear = foreshortening * size / FACE
    origin = np.array([x, y]) - linear.sum(1) * (PATCH - 1) / 2
    return cv2.warpAffine(
        image,
        np.column_stack([linear, origin]),
        (PATCH, PATCH),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )


class TaughtSet:
    classes = ANY_FACE

    def __init__(self, examples: Mapping[str, Sequence[Image]]) -> None:
        self.examples = examples
        self.faces = tuple(examples)
        self._patches = [patch for patches in examples.values() for patch in patches]
        self._starts = np.cumsum([0, *map(len, examples.values())])[:-1]
        self._examples = Examples(self._patches)
        # Colours change with the light, so they count only where shapes are not enough.
        self._by_colour = False
        self._by_colour = bool(self.alike())

    def odds(self, pyramid: Pyramid, dice: Sequence[Candidate]) -> Image:
        distances = self._distances([cut_patch(pyramid, die) for die in dice]).astype(float)
        weights = (distances + _NOISE) ** -_SHARPNESS
        odds: Image = weights / (weights.sum(1, keepdims=True) + _UNRELATED**-_SHARPNESS)
        return odds

    def alike(self) -> tuple[tuple[str, str], ...]:
        """The pairs of faces that cannot be told apart."""
        table = np.minimum.reduceat(self._distances(self._patches), self._starts)
        return tuple(
            (self.faces[one], self.faces[other])
            for one, other in combinations(range(len(self.faces)), 2)
            if min(table[one, other], table[other, one]) < _TOO_ALIKE
        )

    def _distances(self, patches: Sequence[Image]) -> Image:
        distances = self._examples.distances(patches, self._by_colour)
        return np.minimum.reduceat(distances, self._starts, axis=1)


def agree(patches: Sequence[Image]) -> bool:
    """Whether all these patches show one face."""
    return bool(Examples(patches[:1]).distances(patches).max() < _UNRELATED)
