"""Training must cut a picture as reading does."""

import cv2
import numpy as np
import pytest

from training import pixels
from vision.dice import layout as dice
from vision.eye import layout as eye

SCENE = cv2.resize(np.random.default_rng(1).integers(120, size=(12, 12, 3), dtype="u1"), (96, 96))


def cut(spans, angle, *how):
    view = pixels.views(np.array([[20.5, 60]]), np.array([spans]), np.array([angle]))
    return pixels.cut([SCENE], view, *how)[0].astype(int)


@pytest.mark.parametrize("angle", [0, 0.7, 4])
def test_crops_are_the_readers_own(angle):
    span = 30 * dice.CROP_SPAN
    assert cut((span, span), angle, (dice.CROP, dice.CROP)) == pytest.approx(
        dice.cut_crop(SCENE, 20.5, 60, 30, angle), abs=1
    )
    assert cut((48 * 1.2, 64 * 1.2), angle, (48, 64), eye.BEYOND) == pytest.approx(
        eye.cut(SCENE, 20.5, 60, 1.2, angle, (48, 64)), abs=1
    )


def test_a_negative_span_mirrors():
    assert cut((-30, 30), 0, (16, 16)) == pytest.approx(cut((30, 30), 0, (16, 16))[:, ::-1], abs=1)
