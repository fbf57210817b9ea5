"""The drawn scenes of one kind, in files of a few hundred each."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np

from kits.image import Image, Random

Drawn = dict[str, Image]
"""A scene's "frame" and what is true of it, or the same for many scenes."""
FEWEST_PICKED = 500
"""Scenes to take a round's crops from. In a small trial, fewer might lack a kind of piece."""


def draw(path: Path, scene: Callable[[Random], Drawn], stream: list[int], numbers: range) -> None:
    """A scene depends on `stream` and its number alone, whoever draws it. `path` comes last."""
    scenes = [scene(np.random.default_rng([*stream, number])) for number in numbers]
    stacked: Any = {name: np.stack([each[name] for each in scenes]) for name in scenes[0]}
    np.save(path.with_suffix(".npy"), stacked.pop("frame"))
    with path.with_suffix(".new").open("wb") as file:
        np.savez(file, **stacked)
    path.with_suffix(".new").replace(path)


class Pool:
    def __init__(self, paths: Iterable[Path]) -> None:
        self._frames: list[Image] = []
        parts = []
        for path in paths:
            self._frames += list(np.asarray(np.load(path.with_suffix(".npy"), "r")))
            with np.load(path) as part:
                parts.append(dict(part))
        self.count = len(self._frames)
        self.labels: Drawn = {name: np.concatenate([p[name] for p in parts]) for name in parts[0]}

    def pick(self, rng: Random, count: int) -> Image:
        return rng.integers(self.count, size=count)

    def frames(self, scenes: Iterable[int]) -> list[Image]:
        return [self._frames[scene] for scene in scenes]
