"""Small pictures to and from PNG: those of a taught set, and those that point a piece out."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from games.errors import DataError
from games.text import _
from kits.image import Image
from table.sights import Ring


def to_png(picture: Image) -> bytes:
    return bytes(cv2.imencode(".png", picture)[1].tobytes())


def encode(examples: Mapping[str, Sequence[Image]]) -> dict[str, list[bytes]]:
    return {label: [to_png(picture) for picture in some] for label, some in examples.items()}


def decode(
    examples: Mapping[str, Sequence[bytes]], width: int, height: int
) -> dict[str, list[Image]]:
    """Raises DataError unless every picture is a PNG of this size."""
    return {
        label: [_from_png(png, width, height) for png in some] for label, some in examples.items()
    }


def _from_png(png: bytes, width: int, height: int) -> Image:
    # The header is checked first, so that a huge picture is never unpacked.
    fits = png.startswith(b"\x89PNG") and png[16:24] == width.to_bytes(4) + height.to_bytes(4)
    picture = cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_COLOR) if fits else None
    if picture is None:
        raise DataError(_("A picture in this taught set is damaged. Teach the set again."))
    return picture


def ringed(image: Image, ring: Ring) -> bytes:
    """A PNG of the part of the table around `ring`, with the ring drawn in."""
    x, y, radius = (round(share * image.shape[1]) for share in ring)
    height = min(max(radius * 3, image.shape[0] // 2), image.shape[0])
    width = min(height * 4 // 3, image.shape[1])
    left, top = np.clip(
        [x - width // 2, y - height // 2], 0, np.subtract(image.shape[1::-1], (width, height))
    )
    part = image[top : top + height, left : left + width].copy()
    for colour, share in (((255, 255, 255), 36), ((40, 40, 230), 70)):
        middle = (int(x - left), int(y - top))
        cv2.circle(part, middle, radius, colour, max(height // share, 2), cv2.LINE_AA)
    return to_png(part)
