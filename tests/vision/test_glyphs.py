import math

import cv2
import numpy as np
import pytest

from kits import fonts
from vision.glyphs.reader import GlyphReader

READER = GlyphReader()


def read(text, degrees):
    mark = fonts.glyph(text, fonts.BOLD, 60)
    ink = np.zeros((120, 120), np.uint8)
    top, left = (60 - side // 2 for side in mark.shape)
    ink[top : top + len(mark), left : left + mark.shape[1]] = mark
    ink = cv2.warpAffine(ink, cv2.getRotationMatrix2D((60, 60), -degrees, 1), (120, 120))
    return READER.read(cv2.merge([255 - ink, 230 - ink // 2, ink | 200]), [(60, 60, len(mark))])[0]


@pytest.mark.parametrize(("text", "degrees"), [("2", 40), ("4", -100), ("7", 170), ("10", 75)])
def test_a_number_is_named_with_the_way_it_is_turned(text, degrees):
    glyph = read(text, degrees)
    assert glyph.label == text
    assert abs(math.remainder(math.degrees(glyph.angle) - degrees, 360)) < 15


def test_a_bare_six_is_unsure_since_it_may_be_a_nine():
    glyph = read("6", 30)
    assert glyph.label in ("6", "9")
    assert glyph.confidence < 0.9


def test_a_letter_is_no_number():
    assert read("K", 20).label == "none"
