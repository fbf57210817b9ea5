"""The product's typefaces, which come from installed font packages."""

from functools import lru_cache
from importlib.resources import files

import numpy as np
from PIL import Image as Pillow
from PIL import ImageDraw, ImageFont

from kits.image import Image

HEADING = str(files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf")
BODY = str(files("font_source_sans_pro") / "files" / "SourceSansPro-Semibold.ttf")
BOLD = str(files("font_source_sans_pro") / "files" / "SourceSansPro-Bold.ttf")


@lru_cache(maxsize=2048)
def glyph(text: str, font: str, size: int = 96) -> Image:
    """`text` as a uint8 mask, cut to its ink. The result is shared: do not write to it."""
    face = ImageFont.truetype(font, size)
    sheet = Pillow.new("L", (size * (len(text) + 2), size * 2))
    ImageDraw.Draw(sheet).text((size // 2, size // 4), text, fill=255, font=face)
    return np.asarray(sheet.crop(sheet.getbbox()))
