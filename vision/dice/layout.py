"""The inputs and outputs of the two dice networks. Training and reading both go by this file."""

import math

import cv2
import numpy as np

from kits.image import Image
from vision.eye.layout import finder_input as finder_input
from vision.eye.layout import levelled

reader_input = levelled

# The finder: one cell per STRIDE pixels, for dice between these sizes.
STRIDE = 8
SMALLEST, USUAL, LARGEST = 14.0, 24.0, 41.0
HEAT, CELL_X, CELL_Y, CELL_LOG_SIZE, HAND, CELL_STACKED = range(6)

# The reader: a crop of CROP pixels that spans CROP_SPAN dice.
CROP = 48
CROP_SPAN = 1.9
CLASSES = (
    "none",
    *(f"pips-{count}" for count in range(1, 7)),
    *(f"numeral-{digit}" for digit in range(1, 7)),
    "chip",
    "other",
)
ANY_FACE = CLASSES[1:]
# After the classes: the top face's offset and size against the crop's, the direction in which
# it leans (x and y of its unit normal), and whether the die is covered or lies on another.
OUTPUTS = len(CLASSES) + 7
SHIFT_X, SHIFT_Y, LOG_SIZE, TILT_X, TILT_Y, COVERED, STACKED = range(len(CLASSES), OUTPUTS)


def brightened(picture: Image) -> Image:
    """Dim pictures are lifted before the finder sees them."""
    top = float(cv2.blur(picture[::2, ::2], (2, 2)).max())
    return picture if top > 190 else cv2.convertScaleAbs(picture, alpha=190 / max(top, 30))


def cut_crop(image: Image, x: float, y: float, size: float, angle: float = 0) -> Image:
    """The reader's crop around a die. Shrink `image` first if the die is over 60 pixels."""
    step = size * CROP_SPAN / CROP
    cos, sin, half = math.cos(angle) * step, math.sin(angle) * step, (CROP - 1) / 2
    return cv2.warpAffine(
        image,
        np.array([[cos, -sin, x - (cos - sin) * half], [sin, cos, y - (sin + cos) * half]]),
        (CROP, CROP),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )


def upright_angle(tilt: Image) -> float:
    """The turn of a crop that makes a die with this tilt lean up the picture."""
    return math.atan2(tilt[0], -tilt[1])


def decode_cells(cells: Image, least_heat: float) -> Image:
    """The finder's output for one picture as rows, hottest first.

    A row holds x, y, size, heat, and the log odds that the die lies on another.
    """
    rows, columns = np.nonzero(cells[HEAT] > np.log(least_heat / (1 - least_heat)))
    logit, dx, dy, log_size = cells[: CELL_LOG_SIZE + 1, rows, columns]
    middle = (STRIDE - 1) / 2
    places = np.column_stack(
        [
            (columns + dx) * STRIDE + middle,
            (rows + dy) * STRIDE + middle,
            np.exp(np.clip(log_size, -1, 1)) * USUAL,
            1 / (1 + np.exp(-logit)),
            cells[CELL_STACKED, rows, columns],
        ]
    )
    ordered: Image = places[np.argsort(-logit, kind="stable")]
    return ordered
