"""Draws the training scenes once, into files that are mapped while training."""

import fcntl
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from kits.image import Image
from training.eye.pieces.scenes import draw_scene
from training.eye.pieces.table import COLUMNS, MOST_ROWS, SIDE


@dataclass(frozen=True)
class Scenes:
    frames: Image
    truth: Image


def drawn(folder: Path, count: int, seed: int) -> Scenes:
    """Scene `n` depends on the seed and `n` alone. A second caller waits for the first."""
    folder.mkdir(parents=True, exist_ok=True)
    finished, paths = (
        folder / f"drawn-{seed}-{count}",
        (folder / "frames.npy", folder / "truth.npy"),
    )
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not finished.exists():
            frames = np.lib.format.open_memmap(paths[0], "w+", np.uint8, (count, SIDE, SIDE, 3))
            truth = np.zeros((count, MOST_ROWS, COLUMNS), np.float32)
            for index in range(count):
                frames[index], truth[index] = draw_scene(np.random.default_rng([seed, index]))
            frames.flush()
            np.save(paths[1], truth)
            finished.touch()
    return Scenes(np.asarray(np.load(paths[0], "r")), np.load(paths[1]))
