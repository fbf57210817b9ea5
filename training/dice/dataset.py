"""Draws the training scenes once, into files that every worker maps."""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from kits.image import Image
from training.dice.scenes import HAND_CELLS, SIDE, Column, draw_scene
from training.dice.throws import MOST_DICE
from training.fonts import training_fonts

_BATCH = 500
_ARRAYS = {
    "frames": ((SIDE, SIDE, 3), np.uint8),
    "dice": ((MOST_DICE, len(Column)), np.float32),
    "hands": ((HAND_CELLS, HAND_CELLS), np.uint8),
}


@dataclass(frozen=True)
class Dataset:
    frames: Image
    dice: Image
    hands: Image

    @classmethod
    def open(cls, folder: Path) -> "Dataset":
        return cls(*(np.asarray(np.load(folder / f"{name}.npy", "r")) for name in _ARRAYS))


def draw_dataset(folder: Path, count: int, seed: int, workers: int) -> None:
    """Scene `n` depends on the seed and `n` alone, so the number of workers changes nothing."""
    finished = folder / f"drawn-{seed}-{count}"
    if finished.exists():
        return
    folder.mkdir(parents=True, exist_ok=True)
    for name, (shape, kind) in _ARRAYS.items():
        np.lib.format.open_memmap(folder / f"{name}.npy", "w+", kind, (count, *shape)).flush()
    with ProcessPoolExecutor(workers) as pool:
        list(pool.map(partial(_draw_batch, folder, seed), range(0, count, _BATCH)))
    finished.touch()


def _draw_batch(folder: Path, seed: int, first: int) -> None:
    cv2.setNumThreads(1)
    fonts = training_fonts()
    frames, dice, hands = (np.load(folder / f"{name}.npy", "r+") for name in _ARRAYS)
    for index in range(first, min(first + _BATCH, len(frames))):
        scene = draw_scene(np.random.default_rng([seed, index]), fonts)
        frames[index], dice[index], hands[index] = scene.frame, scene.dice, scene.hand
