"""What the searches for hard negatives share."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from kits.image import Image
from training.pool import Pool


def shrunk(pool: Pool, scenes: range, side: int) -> Tensor:
    """As a pyramid would: by halves, and then by the rest."""
    pictures = pool.pictures(torch.arange(scenes.start, scenes.stop, device=pool.device))
    while pictures.shape[-1] >= 2 * side:
        pictures = functional.avg_pool2d(pictures, 2)
    small: Tensor = functional.interpolate(pictures, (side, side), mode="bilinear")
    return small


def peaks(cells: Tensor, stride: int, least_heat: float) -> tuple[Image, ...]:
    """A finder's planes start with the heat and the offset.

    Gives each peak's picture, its heat, its place in pixels, and its values in the other planes.
    """
    heat = cells[:, :1].sigmoid()
    hot = (heat > least_heat) & (heat == functional.max_pool2d(heat, 3, 1, 1))
    picture, row, column = hot[:, 0].cpu().numpy().nonzero()
    found = cells.cpu().numpy()[picture, :, row, column]
    places = (np.column_stack([column, row]) + found[:, 1:3] + 0.5) * stride
    return picture, 1 / (1 + np.exp(-found[:, 0])), places, found[:, 3:]
