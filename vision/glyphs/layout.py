"""The input and output of the glyph network. Training and reading both go by this file."""

import cv2
import numpy as np

from kits.image import Image

CROP = 40
CROP_SPAN = 2.0
"""The crop's side, in heights of the mark."""

NONE, DASH = "none", "dash"
LABELS = (*(str(number) for number in range(12)), DASH, NONE)
# After the labels: where the mark's top points, as cosine and sine, and the same of twice that
# angle, which stays certain when a mark looks the same upside down.
DIRECTION = slice(len(LABELS), len(LABELS) + 2)
AXIS = slice(len(LABELS) + 2, len(LABELS) + 4)
OUTPUTS = len(LABELS) + 4
TURNED = {"9": np.pi, DASH: np.pi / 2}
"""The network points a 9 as the 6 that it looks like, and a dash as a 1."""

_FROM_MIDDLE = np.hypot(*(np.indices((CROP, CROP)) - (CROP - 1) / 2)).ravel() / CROP
_FOCUS = np.exp(-((_FROM_MIDDLE / 0.3) ** 4)).astype(np.float32)
_FOCUS /= _FOCUS.sum()


def cut_crop(image: Image, x: float, y: float, height: float) -> Image:
    side = max(4, round(height * CROP_SPAN))
    patch = cv2.getRectSubPix(image, (side, side), (float(x), float(y)))
    smoothing = cv2.INTER_AREA if side > CROP else cv2.INTER_LINEAR
    return cv2.resize(patch, (CROP, CROP), interpolation=smoothing)


def network_input(crops: Image) -> Image:
    """From uint8 colour crops to one plane each, in which ink of any colour is mostly bright."""
    pixels = crops.reshape(len(crops), -1, 3).astype(np.float32)
    pixels -= (_FOCUS @ pixels)[:, None]
    spread = (pixels * _FOCUS[:, None]).transpose(0, 2, 1) @ pixels
    variances, axes = np.linalg.eigh(spread)
    plane = (pixels @ axes[:, :, -1:])[..., 0] / (np.sqrt(np.abs(variances[:, -1:])) + 4)
    # Ink is the rarer of the two colours.
    plane *= np.where((plane * plane * plane) @ _FOCUS < 0, -1, 1)[:, None]
    levelled: Image = np.clip(plane, -3, 3).reshape(-1, CROP, CROP, 1).astype(np.float32)
    return levelled
