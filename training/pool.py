"""The scenes of one kind that have been drawn so far."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from kits.image import Image, Random
from training.drawing import Drawn

FEWEST_PICKED = 500
"""Scenes to take a round's crops from. In a small trial, fewer might lack a kind of piece."""


class Pool:
    """Frames lie where the networks run: in the GPU's memory, or else in a mapped file."""

    frames: Tensor

    def __init__(self, capacity: int, device: torch.device, file: Path) -> None:
        self.device, self.count = device, 0
        self.labels: Drawn = {}
        self._capacity, self._file = capacity, file

    def add(self, drawn: Drawn) -> None:
        frames = drawn.pop("frame")
        if not self.count:
            self.frames = self._reserve((self._capacity, *frames.shape[1:]))
            for name, some in drawn.items():
                self.labels[name] = np.zeros((self._capacity, *some.shape[1:]), some.dtype)
        place = slice(self.count, self.count + len(frames))
        self.frames[place] = torch.from_numpy(frames)
        for name, some in drawn.items():
            self.labels[name][place] = some
        self.count = place.stop

    def pick(self, rng: Random, count: int) -> Image:
        return recent(rng, self.count, count)

    def pictures(self, scenes: Tensor) -> Tensor:
        """As `pixels` takes them."""
        return self.frames.index_select(0, scenes).movedim(-1, -3).float()

    def _reserve(self, shape: tuple[int, ...]) -> Tensor:
        if self.device.type != "cpu":
            return torch.empty(shape, dtype=torch.uint8, device=self.device)
        mapped = np.memmap(self._file, np.uint8, "w+", shape=shape)
        # The space is then given back however the run ends.
        self._file.unlink()
        return torch.from_numpy(mapped)


def recent(rng: Random, among: int, count: int) -> Image:
    """Numbers below `among`, the later ones likelier: the early ones have had more turns."""
    return (np.sqrt(rng.random(count)) * among).astype(np.int64)
