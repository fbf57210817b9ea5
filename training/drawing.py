"""Draws the scenes on every core, some rounds ahead of the training."""

import os
import pickle
import shutil
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Self

import cv2
import numpy as np

from kits.image import Image, Random
from training import fonts
from training.dice import scenes as dice
from training.dice import stack_scenes
from training.eye.likeness import boards
from training.eye.pieces import scenes as pieces

Drawn = dict[str, Image]
"""A scene's "frame" and what is true of it, or the same for many scenes."""
_KINDS: dict[str, Callable[[Random], Drawn]] = {
    "dice": dice.draw_scene,
    "stacks": stack_scenes.draw_scene,
    "pieces": pieces.draw_scene,
    "boards": boards.draw_board,
}
_ROUNDS_AHEAD, _JOB = 20, 40


class Drawing:
    """A scene depends on the seed, its kind and its number alone, whoever draws it."""

    def __init__(self, folder: Path, seed: int, per_round: Mapping[str, int], rounds: int) -> None:
        self.seed, self.per_round, self.rounds = seed, per_round, rounds
        self._folder, self._ordered = folder, 0
        self._jobs: deque[list[tuple[str, Future[Path]]]] = deque()
        cores = len(os.sched_getaffinity(0))
        self._workers = ProcessPoolExecutor(cores, get_context("fork"), _start_worker)

    def __enter__(self) -> Self:
        fonts.require_training_fonts()
        self._folder.mkdir(parents=True, exist_ok=True)
        self._order()
        return self

    def __exit__(self, *_error: object) -> None:
        self._workers.shutdown(cancel_futures=True)
        shutil.rmtree(self._folder)

    def next_round(self) -> Iterator[tuple[str, Drawn]]:
        jobs = self._jobs.popleft()
        self._order()
        for kind, job in jobs:
            with job.result().open("rb") as file:
                yield kind, pickle.load(file)
            job.result().unlink()

    def _order(self) -> None:
        while len(self._jobs) < _ROUNDS_AHEAD and self._ordered < self.rounds:
            jobs = []
            for kind, count in self.per_round.items():
                numbers = range(self._ordered * count, (self._ordered + 1) * count)
                for first in range(0, count, _JOB):
                    order = (self._folder, self.seed, kind, numbers[first : first + _JOB])
                    jobs.append((kind, self._workers.submit(_draw, *order)))
            self._jobs.append(jobs)
            self._ordered += 1


def _start_worker() -> None:
    cv2.setNumThreads(1)
    os.nice(10)


def _draw(folder: Path, seed: int, kind: str, numbers: range) -> Path:
    stream = list(_KINDS).index(kind)
    scenes = [_KINDS[kind](np.random.default_rng([seed, stream, number])) for number in numbers]
    # By file, since a pipe would hold up the training for each of its small reads.
    path = folder / f"{kind}-{numbers[0]}"
    with path.open("wb") as file:
        pickle.dump({name: np.stack([s[name] for s in scenes]) for name in scenes[0]}, file, 5)
    return path
