"""Notices a die that lies on another. The reader's own crop is too tight to show the lower one."""

import cv2
import numpy as np

from kits.image import Image
from vision.dice import layout
from vision.dice.examiner import Candidate
from vision.networks import Network
from vision.pyramid import Pyramid

TABLE, ITSELF, NEIGHBOUR, BENEATH = range(4)
"""What the network says of each cell of a crop."""
TELLING_CELLS = 4
_SPAN, _SPAN_PER_TILT = 2.2, 1.5
"""In dice. The more a die leans, the further off its support appears."""
_DIE_PIXELS = 22
_SUSPECT, _STRONGLY_SUSPECT, _STACKED, _POSSIBLE = -6.2, -4.35, -4.7, -2.8
"""The networks' log odds, and sums of them."""
_FROM_ABOVE = 0.3


def wide_aim(x: float, y: float, size: float, tilt: Image) -> tuple[float, float, float, float]:
    """A crop in which the die leans up the picture, centred on where it meets its support."""
    x, y = np.array([x, y]) - tilt * size * 0.8
    span = _SPAN + _SPAN_PER_TILT * float(np.hypot(*tilt))
    return x, y, size * span / layout.CROP_SPAN, layout.upright_angle(tilt)


def lies_on_another(pyramid: Pyramid, die: Candidate) -> bool:
    """The finder and the reader can rule most dice out, but cannot settle the rest."""
    suspicion = die.stacked + die.aim.stacked
    if suspicion < _SUSPECT:
        return False
    image, x, y, size = pyramid.around(die.x, die.y, die.size)
    side, small, middle = round(size * 6), _DIE_PIXELS * 6, _DIE_PIXELS * 3 - 0.5
    window = cv2.resize(cv2.getRectSubPix(image, (side, side), (x, y)), (small, small))
    crop = layout.cut_crop(window, *wide_aim(middle, middle, _DIE_PIXELS, die.tilt))
    cells = Network("dice-stacks.onnx").run(layout.reader_input(crop[None]))[0]
    lead = (cells[BENEATH] - cells[:BENEATH].max(0)).ravel()
    beneath = float(np.sort(lead)[-TELLING_CELLS:].mean())
    # From straight above little shows of the lower die, so in a photo a doubt is enough.
    # In a tray the game's count gives a stack away, and a false doubt costs a question.
    hidden = die.face_size is None and np.hypot(*die.tilt) < _FROM_ABOVE
    possible = hidden and suspicion > _STRONGLY_SUSPECT and beneath > _POSSIBLE
    return bool(possible) or suspicion + beneath > _STACKED
