"""Cuts out and recolours a whole batch: (count, planes, height, width), from 0 to 255.

The functions on NumPy arrays plan what those on tensors do.
"""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from kits.image import Image, Random

LUMA = np.array([0.114, 0.587, 0.299])


def turned(vectors: Image, angles: Image) -> Image:
    x, y = vectors.T
    cos, sin = np.cos(angles), np.sin(angles)
    return np.column_stack([x * cos - y * sin, x * sin + y * cos])


def views(side: int, middles: Image, spans: Image, angles: Image) -> Image:
    """For `cut`. `spans` are widths and heights in a scene of `side`; a negative one mirrors."""
    across, down = (turned(spans * axis, angles) for axis in np.eye(2))
    matrices: Image = np.stack([across, down, 2 * middles + 1 - side], 2) / side
    return matrices


def cut(pictures: Tensor, view: Tensor, height: int, width: int, beyond: int = -1) -> Tensor:
    """Past its edge a picture is the grey `beyond`, if that is given, or else repeats its edge."""
    x, y = ((torch.arange(n, device=view.device) * 2 + 1) / n - 1 for n in (width, height))
    across, down, middle = view[:, None, None].unbind(-1)
    # By hand, since a GPU's matrix product would round the places.
    grid = across * x[:, None] + (down * y[:, None, None] + middle)
    if beyond < 0:
        return functional.grid_sample(pictures, grid, padding_mode="border", align_corners=False)
    return functional.grid_sample(pictures - beyond, grid, align_corners=False) + beyond


def greyed(matrices: Image, greyness: Image) -> Image:
    share = greyness[:, None, None]
    paler: Image = matrices * (1 - share) + LUMA * share
    return paler


def tints(rng: Random, keep_hues: Image) -> Image:
    """For `tinted`. `keep_hues` is for scenes with a hand, since skin comes in few colours."""
    count = len(keep_hues)
    swapped = ~keep_hues & (rng.random(count) < 0.4)
    order = np.where(swapped[:, None], rng.random((count, 3)).argsort(1), np.arange(3))
    grey = rng.random(count) < np.where(keep_hues, 0.03, 0.16)
    matrices = greyed(np.eye(3)[order], np.where(grey, 1, rng.uniform(-0.25, 0.3, count)))
    lift = rng.uniform(-10, 25, (count, 1, 1)).repeat(3, 1)
    return np.concatenate([matrices * rng.uniform(0.7, 1.25, (count, 1, 1)), lift], 2)


def tinted(pictures: Tensor, tint: Tensor) -> Tensor:
    """`tint` holds a 3x4 matrix for each picture, as `cv2.transform` takes it."""
    *weights, mixed = tint[..., None, None].unbind(2)
    for plane, weight in zip(torch.split(pictures, 1, 1), weights, strict=True):
        mixed = torch.addcmul(mixed, plane, weight)
    return mixed.clamp(0, 255)


def blurred(pictures: Tensor, side: int) -> Tensor:
    return functional.avg_pool2d(pictures, side, 1, side // 2, count_include_pad=False)


# These three do to tensors what their namesakes in the layouts do to arrays.


def finder_input(pictures: Tensor) -> Tensor:
    return pictures / 64 - 1.75


def levelled(pictures: Tensor) -> Tensor:
    spread, mean = torch.std_mean(pictures, (1, 2, 3), correction=0, keepdim=True)
    return (pictures - mean) / (spread + 4)


def brightened(pictures: Tensor) -> Tensor:
    top = functional.avg_pool2d(pictures[..., ::2, ::2], 2, 1).amax((1, 2, 3), keepdim=True)
    return (pictures * (190 / top.clamp(30, 190))).clamp(max=255)
