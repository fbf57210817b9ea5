"""The small pictures of a taught set, to and from PNG."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from games.errors import DataError
from games.text import _
from kits.image import Image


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
