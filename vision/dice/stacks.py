"""Notices a die that lies on another. The reader's own crop is too tight to show the lower one."""

from collections.abc import Sequence

import cv2
import numpy as np

from kits.image import Image
from vision.dice import layout
from vision.dice.examiner import Candidate, Pyramid
from vision.networks import Network

SIDE = 40
_SPAN = 3.0
"""In dice."""
_STEEPEST = 0.3
_BATCH = 5
_STACKED_LOGIT = -0.5


def wide_crop(image: Image, x: float, y: float, size: float, angle: float = 0) -> Image:
    crop = layout.cut_crop(image, x, y, size * _SPAN / layout.CROP_SPAN, angle)
    return cv2.resize(crop, (SIDE, SIDE), interpolation=cv2.INTER_AREA)


def lie_on_others(pyramid: Pyramid, dice: Sequence[Candidate]) -> list[bool]:
    network = Network("dice-stacks.onnx")
    judged = [die for die in dice if _can_be_judged(die, dice)]
    stacked: list[Candidate] = []
    for start in range(0, len(judged), _BATCH):
        batch = judged[start : start + _BATCH]
        crops = np.zeros((_BATCH, SIDE, SIDE, 3), np.uint8)
        for index, die in enumerate(batch):
            image, x, y, size = pyramid.around(die.middle[0], die.middle[1], die.size * 2)
            crops[index] = wide_crop(image, x, y, size / 2)
        logits = network.run(layout.reader_input(crops))[:, 0]
        stacked += [die for index, die in enumerate(batch) if logits[index] > _STACKED_LOGIT]
    return [die in stacked for die in dice]


def _can_be_judged(die: Candidate, dice: Sequence[Candidate]) -> bool:
    """A die's own sides, or a neighbour, look too much like a lower die."""
    gaps = (np.hypot(die.x - other.x, die.y - other.y) for other in dice if other is not die)
    return float(np.linalg.norm(die.tilt)) < _STEEPEST and all(gap > 1.8 * die.size for gap in gaps)
