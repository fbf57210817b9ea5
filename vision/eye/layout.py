"""The inputs and outputs of the eye's three networks. Training and reading both go by this file."""

import cv2
import numpy as np

from kits.image import Image

CARD, TILE, DIGIT = KINDS = ("card", "tile", "digit")
"""The kinds that the reader names. A digit is printed on anything."""
TOKEN, CODE = "token", "code"
"""A marker or a chip, and the row of symbols on a code card."""
FOUND = (*KINDS, TOKEN, CODE)
BEYOND = (128, 128, 128)
"""What lies outside a picture."""

# A pose is a piece's middle, its length from foot to head, its width, and how far it is turned
# clockwise, in radians. Either end may be taken for the head.
X, Y, LENGTH, WIDTH, TURN = range(5)

# The finder: one cell per STRIDE pixels, for pieces between these lengths.
STRIDE = 8
LENGTHS = {CARD: (25, 72), TILE: (25, 72), DIGIT: (9, 23), TOKEN: (10, 28), CODE: (32, 84)}
# Each kind has its own planes, since a tile and its digit lie in one place.
HEAT, CELL_X, CELL_Y, CELL_LOG_LENGTH, CELL_COS, CELL_SIN = range(6)
PLANES = 6

# The reader: an upright crop, in which a piece has these lengths.
CROP_WIDTH, CROP_HEIGHT = 48, 64
IN_CROP = {CARD: 56.0, TILE: 56.0, DIGIT: 24.0}
DASH, OTHER, BACK = "dash", "other", "back"
SPECIALS = ("plus2", "swap", "reverse", "skip", "gift", "reset", "joker")
CODES = ("0158", "1269", "0237", "1348", "2459", "0356", "1467", "2578", "3689", "0479")
FACES = (*map(str, range(12)), DASH, OTHER, BACK, *SPECIALS, *(f"code-{code}" for code in CODES))
"""Those after OTHER are the faces of our own printed cards."""
COLOURS = ("red", "blue", "yellow", "purple", OTHER, "black", "white")
"""Of a card, of the card that a digit is printed on, and of a tile's body."""
KIND = slice(0, len(KINDS) + 1)
"""The last is for nothing at all."""
FACE = slice(KIND.stop, KIND.stop + len(FACES))
COLOUR = slice(FACE.stop, FACE.stop + len(COLOURS))
# The piece's pose against the crop's, with the cosine and sine of twice the turn; where its mark
# is, in lengths; and log odds that it is upside down, covered, and from our own kit.
(
    SHIFT_X,
    SHIFT_Y,
    LOG_LENGTH,
    LOG_WIDTH,
    COS,
    SIN,
    MARK_Y,
    LOG_MARK,
    UPSIDE_DOWN,
    COVERED,
    OURS,
    OUTPUTS,
) = range(COLOUR.stop, COLOUR.stop + 12)

# The likeness: a square patch gives TRAITS numbers for its shape.
PATCH, TRAITS = 48, 64
SAME = 0.7
"""Above this cosine, two patches more likely show one symbol than two."""
SHARPNESS = 18
"""From a cosine's lead over SAME to log odds."""


def usual_length(kind: str) -> float:
    return float(np.sqrt(np.prod(LENGTHS[kind])))


def finder_input(frames: Image) -> Image:
    """From uint8 (count, height, width, 3) to the finder's input, channels still last."""
    return frames.astype(np.float32) * np.float32(1 / 64) - np.float32(1.75)


def levelled(crops: Image) -> Image:
    """The same for the likeness. Each crop's brightness and contrast are levelled."""
    flat = crops.reshape(len(crops), -1).astype(np.float32)
    flat -= flat.mean(1, keepdims=True)
    flat /= np.sqrt((flat * flat).mean(1, keepdims=True)) + 4
    return flat.reshape(crops.shape)


def reader_input(crops: Image, small: Image) -> Image:
    """A fourth plane tells a crop of a digit from one of a piece with a large digit."""
    plane = np.broadcast_to(small.astype(np.float32)[:, None, None, None], (*crops.shape[:3], 1))
    return np.concatenate([levelled(crops), plane], 3)


def cut(image: Image, x: float, y: float, step: float, turn: float, size: tuple[int, int]) -> Image:
    """A crop of `size`, with `step` pixels to each of its own. Above two, shrink `image` first."""
    cos, sin = np.cos(turn) * step, np.sin(turn) * step
    linear = np.array([[cos, -sin], [sin, cos]])
    view = np.column_stack([linear, (x, y) - linear @ (np.array(size) - 1) / 2])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(image, view, size, None, flags, cv2.BORDER_CONSTANT, BEYOND)
