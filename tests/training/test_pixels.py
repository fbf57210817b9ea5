"""Training must see a picture as reading does, though it works on tensors."""

import cv2
import numpy as np
import pytest

from vision.dice import layout as dice
from vision.eye import layout as eye

torch = pytest.importorskip("torch")
pixels = pytest.importorskip("training.pixels")
SCENE = cv2.resize(np.random.default_rng(1).integers(120, size=(12, 12, 3), dtype="u1"), (96, 96))
BATCH = torch.from_numpy(SCENE[None]).permute(0, 3, 1, 2).float()


def as_picture(batch):
    return batch[0].permute(1, 2, 0).numpy()


def cut(spans, angle, *size):
    view = pixels.views(96, np.array([[20.5, 60]]), np.array([spans]), np.array([angle]))
    return as_picture(pixels.cut(BATCH, torch.from_numpy(view).float(), *size))


@pytest.mark.parametrize("angle", [0, 0.7, 4])
def test_crops_are_the_readers_own(angle):
    span = 30 * dice.CROP_SPAN
    assert cut((span, span), angle, dice.CROP, dice.CROP) == pytest.approx(
        dice.cut_crop(SCENE, 20.5, 60, 30, angle), abs=1.5
    )
    assert cut((48 * 1.2, 64 * 1.2), angle, 64, 48, eye.BEYOND[0]) == pytest.approx(
        eye.cut(SCENE, 20.5, 60, 1.2, angle, (48, 64)), abs=4
    )


def test_inputs_are_scaled_as_for_reading():
    for name in ("levelled", "finder_input"):
        wanted = getattr(eye, name)(SCENE[None])[0]
        assert as_picture(getattr(pixels, name)(BATCH)) == pytest.approx(wanted, abs=1e-4)
    assert as_picture(pixels.brightened(BATCH)) == pytest.approx(dice.brightened(SCENE), abs=2)
