"""Hides a die's outline: within the rims of a cup, or behind the pale corners of a clear die."""

import numpy as np
import torch
from torch import Tensor

from kits.image import Image, Random
from training.loop import Batch, Plan
from training.pixels import blurred
from vision.dice.layout import CROP, CROP_SPAN

_RIMS = 4


def plan(rng: Random, shift: Image, log_size: Image, in_a_cup: Image, clear: Image) -> Plan:
    """`shift` and `log_size` are the top face's against its crop."""
    count, size = len(shift), CROP / CROP_SPAN * np.exp(log_size)
    middle = (CROP - 1) / 2 + shift * CROP / CROP_SPAN
    middle += rng.normal(0, 0.1, (count, 2)) * (size * in_a_cup)[:, None]
    rims = rng.uniform((0.72, 8, 0.3, 20), (1.2, 30, 1, 200), (count, _RIMS, 4))
    rims[..., 0].sort()
    rims[..., 2] *= in_a_cup[:, None] & (rng.random((count, _RIMS)) < 0.62)
    floor = rng.uniform((0.7, 0.5), (1.5, 0.95), (count, 2))
    corners = rng.uniform((0.4, 0.56, 0.3), (0.47, 0.66, 0.95), (count, 3))
    corners[:, 2] *= clear
    return {"disguise": np.column_stack([middle, size, in_a_cup, floor, corners]), "rims": rims}


def of_last(count: int, crops: Tensor, batch: Batch) -> Tensor:
    numbers = batch["disguise"][-count:, :, None, None, None].unbind(1)
    x, y, size, in_a_cup, shade, likeness, inner, outer, paleness = numbers
    steps, canvas = torch.arange(CROP, device=crops.device), crops[-count:]
    radius = torch.hypot(steps - x, steps[:, None] - y) / size
    ring = (radius > 0.3) & (radius < 0.46)
    body = (canvas * ring).sum((2, 3), keepdim=True) / (ring.sum((2, 3), keepdim=True) + 1e-3)
    floor = blurred(canvas, 5).lerp(body * shade, likeness)
    canvas = canvas.lerp(floor, ((radius - 0.48) * 20).clamp(0, 1) * in_a_cup)
    for rim in batch["rims"][-count:, :, :, None, None, None].unbind(1):
        edge, sharpness, strength, grey = rim.unbind(1)
        canvas = canvas.lerp(grey, ((radius - edge) * sharpness).clamp(0, 1) * strength)
    corners = ((radius - inner) * 25).clamp(0, 1) * ((outer - radius) * 14).clamp(0, 1)
    canvas = canvas + (240 - canvas) * corners * paleness
    return torch.cat([crops[:-count], canvas.clamp(0, 255)])
