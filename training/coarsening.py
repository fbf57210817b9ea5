"""What a camera with too few pixels does to a batch of crops: shrinks, sharpens and compresses."""

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from kits.image import Image, Random
from training.loop import Batch, Plan
from training.pixels import LUMA, blurred

_MOST, _BLOCK, _NOISES = 40, 8, 500
_SHRINKING = (cv2.INTER_AREA, cv2.INTER_AREA, cv2.INTER_LINEAR)
_GROWING = (cv2.INTER_LINEAR, cv2.INTER_CUBIC, cv2.INTER_NEAREST_EXACT)


class Coarsening:
    """Resizing is a product with matrices, so each crop can have a size of its own."""

    def __init__(self, side: int, device: torch.device) -> None:
        def tensor(array: Image) -> Tensor:
            return torch.tensor(array, dtype=torch.float32, device=device)

        sides = range(1, _MOST + 1)
        down = [_resizing(side, small, how) for small in sides for how in _SHRINKING]
        up = [_resizing(small, side, how) for small in sides for how in _GROWING]
        self._down = tensor(
            np.array([np.pad(m, ((0, _MOST - len(m)), (0, 0)), "edge") for m in down])
        )
        self._up = tensor(np.array([np.pad(m, ((0, 0), (0, _MOST - m.shape[1]))) for m in up]))
        cosines = cv2.dct(np.eye(_BLOCK), flags=cv2.DCT_ROWS).T
        self._cosines = tensor(np.kron(np.eye(_MOST // _BLOCK), cosines))
        # Close to JPEG's table for brightness, at quality 50.
        frequency = np.arange(_MOST) % _BLOCK
        self._steps = tensor(np.clip(9 * (frequency[:, None] + frequency) - 4, 12, 105))
        self._luma = tensor(LUMA[:, None, None])
        self._noise = tensor(np.random.default_rng(0).normal(size=(_NOISES, 3, _MOST, _MOST)))

    @staticmethod
    def plan(rng: Random, sides: Image) -> Plan:
        """`sides` are the pixels that are left of each crop."""
        count = len(sides)
        first = (np.minimum(sides, _MOST).astype(int) - 1)[:, None] * len(_GROWING)
        return {
            "resizing": first + rng.integers(len(_GROWING), size=(count, 2)),
            "noise": rng.integers(_NOISES, size=count),
            "harshness": rng.uniform((0, 1, 0.1), (1, 5, 1.1), (count, 3)),
        }

    def of_first(self, count: int, crops: Tensor, batch: Batch) -> Tensor:
        down, up = batch["resizing"][:count].unbind(1)
        sharpening, noise, loss = batch["harshness"][:count, :, None, None, None].unbind(1)
        small = _on_both_sides(self._down[down][:, None], crops[:count])
        small = small + (small - blurred(small, 3)) * sharpening
        small = (small + self._noise[batch["noise"][:count]] * noise).clamp(0, 255)
        grown = _on_both_sides(self._up[up][:, None], self._compressed(small, loss))
        return torch.cat([grown.clamp(0, 255), crops[count:]])

    def _compressed(self, pictures: Tensor, loss: Tensor) -> Tensor:
        luma, steps = (pictures * self._luma).sum(1, keepdim=True), self._steps * loss
        halved = functional.avg_pool2d(pictures - luma, 2)
        colour: Tensor = functional.interpolate(halved, scale_factor=2, mode="bilinear")
        waves = (_on_both_sides(self._cosines, luma - 128) / steps).round() * steps
        return _on_both_sides(self._cosines.T, waves) + 128 + colour


def _resizing(before: int, after: int, how: int) -> Image:
    return cv2.resize(np.eye(before, dtype=np.float32), (before, after), interpolation=how)


def _on_both_sides(matrix: Tensor, pictures: Tensor) -> Tensor:
    return matrix @ pictures @ matrix.mT
