"""How alike the symbols in two patches are, whatever their ink, ground and light."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from kits.image import Image
from vision.eye import layout
from vision.eye.layout import PATCH, TRAITS
from vision.networks import Network

UPRIGHT, QUARTERS, ANY_TURN = (0.0,), (0.0, 90.0, 180.0, 270.0), tuple(np.arange(16) * 22.5)
"""Degrees. The network forgives about twelve."""
_BATCH = 32
_BENEFIT_OF_THE_DOUBT = 0.02


@dataclass(frozen=True, eq=False)
class Looks:
    shapes: Image
    """For each patch and turn, a unit vector. The product of two is their likeness."""

    @staticmethod
    def of(patches: Sequence[Image] | Image, turns: Sequence[float] = UPRIGHT) -> "Looks":
        """Patches of any size are squeezed into squares."""
        views = [_turned(_squared(patch), degrees) for patch in patches for degrees in turns]
        batches = (np.array(views[at : at + _BATCH]) for at in range(0, len(views), _BATCH))
        rows = [Network("eye-likeness.onnx").run(layout.levelled(batch)) for batch in batches]
        outputs = np.vstack([np.zeros((0, TRAITS), np.float32), *rows])
        shapes = outputs.reshape(len(patches), len(turns), TRAITS)
        return Looks(shapes / np.linalg.norm(shapes, axis=2, keepdims=True))

    def to(self, others: "Looks") -> Image:
        """A row for each of these as it lies, and a column for each other at its best turn."""
        likeness: Image = np.einsum("ik,jtk->ijt", self.shapes[:, 0], others.shapes).max(2)
        return likeness


class Gallery:
    """Labelled patches, which name others."""

    def __init__(self, examples: Mapping[str, Sequence[Image]], turns: Sequence[float]) -> None:
        self.labels = list(examples)
        self._starts = np.cumsum([0, *map(len, examples.values())])[:-1]
        self._looks = Looks.of([patch for some in examples.values() for patch in some], turns)

    def likeness(self, patches: Sequence[Image] | Image) -> Image:
        """A row for each patch, and a column for each label."""
        return np.maximum.reduceat(Looks.of(patches).to(self._looks), self._starts, axis=1)

    def best(self, views: Sequence[Image]) -> dict[str, float]:
        """Each label's likeness to one thing, by whichever of these views of it fits best."""
        return dict(zip(self.labels, self.likeness(views).max(0).tolist(), strict=True))


def chances(likeness: Image) -> Image:
    """Each label's probability. What a row lacks of 1 speaks for none of them."""
    weights = np.exp(layout.SHARPNESS * (likeness - layout.SAME))
    shares: Image = weights / (1 + weights.sum(-1, keepdims=True))
    return shares


def with_examples(read: Mapping[str, float], likeness: Mapping[str, float]) -> dict[str, float]:
    """The reader's probabilities, after a look at the examples of a taught set.

    To the reader a box's own signs are all "something else", which is what `read` lacks of 1.
    """
    weights, foreign = dict(read), max(1 - sum(read.values()), 0)
    for label, like in likeness.items():
        odds = np.exp(layout.SHARPNESS * (like - layout.SAME))
        weights[label] += float(odds * (foreign + read[label] + _BENEFIT_OF_THE_DOUBT))
    total = sum(weights.values()) + foreign
    return {label: weight / total for label, weight in weights.items()}


def _squared(patch: Image) -> Image:
    return cv2.resize(patch, (PATCH, PATCH), interpolation=cv2.INTER_AREA)


def _turned(patch: Image, degrees: float) -> Image:
    if degrees % 90 == 0:
        return np.rot90(patch, int(degrees // 90))
    turn = cv2.getRotationMatrix2D(((PATCH - 1) / 2,) * 2, degrees, 1)
    return cv2.warpAffine(patch, turn, (PATCH, PATCH), borderMode=cv2.BORDER_REPLICATE)
