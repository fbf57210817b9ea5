"""A whole run, as jobs for one core each. A job is done once its file exists."""

import ctypes
import os
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import cv2

from training import pool
from training.dice import scenes as dice
from training.dice import stack_scenes
from training.eye.likeness import boards
from training.eye.pieces import scenes as pieces
from training.eye.pieces import tokens

FIRST_FINDER = "eye-first"
"""It is not shipped. The reader learns from its mistakes, and the finder goes on from it."""
_RECIPE = (
    (dice.draw_scene, 66_000, {"dice-finder": 24_000, "dice-reader": 24_500}),
    (pieces.draw_scene, 32_000, {FIRST_FINDER: 9_000, "eye-reader": 8_500}),
    (boards.draw_board, 13_000, {"eye-likeness": 11_000}),
    (stack_scenes.draw_scene, 22_000, {"dice-stacks": 6_000}),
    (tokens.draw_scene, 26_000, {"eye-finder": 12_000}),
)
"""A kind of scene, their number, and the steps of each model that learns from them, in order.

The longest chain comes first, so that two cores end together.
"""
_SCENES_IN_A_FILE = 500
_FEWEST_SCENES = 60
"""Fewer might lack a kind of piece."""
_FIRST_MODEL_STREAM = 10
"""Of random numbers. Those before it draw the scenes."""
_KEEP_MEMORY = {-1: 2**30, -3: 2**25}
"""For mallopt: M_TRIM_THRESHOLD and M_MMAP_THRESHOLD."""


@dataclass(frozen=True)
class _Job:
    makes: Path
    needs: list[Path]
    work: Callable[[], None]


def make_models(work: Path, seed: int, share: float, device: str) -> list[Path]:
    jobs = list(_jobs(work, seed, share, device))
    waiting, cores = [job for job in jobs if not job.makes.exists()], len(os.sched_getaffinity(0))
    running: set[Future[None]] = set()
    with ProcessPoolExecutor(cores, get_context("fork"), _start_worker) as workers:
        while waiting or running:
            ready = [job for job in waiting if all(path.exists() for path in job.needs)]
            for job in ready[: cores - len(running)]:
                waiting.remove(job)
                running.add(workers.submit(job.work))
            ended, running = wait(running, return_when=FIRST_COMPLETED)
            for each in ended:
                each.result()
    return [
        job.makes for job in jobs if job.makes.suffix == ".onnx" and job.makes.stem != FIRST_FINDER
    ]


def _jobs(work: Path, seed: int, share: float, device: str) -> Iterator[_Job]:
    for kind, (scene, count, models) in enumerate(_RECIPE):
        numbers, files = range(max(_FEWEST_SCENES, round(count * share))), []
        for first in numbers[::_SCENES_IN_A_FILE]:
            files.append(path := work / f"scenes-{kind}-{first}.npz")
            some = numbers[first : first + _SCENES_IN_A_FILE]
            yield _Job(path, [], partial(pool.draw, path, scene, [seed, kind], some))
        needs = files + [work / f"{FIRST_FINDER}.onnx"] * ("eye-finder" in models)
        for index, (name, steps) in enumerate(models.items()):
            model, stream = work / f"{name}.onnx", [seed, _FIRST_MODEL_STREAM + kind, index]
            length = max(2, round(steps * share))
            yield _Job(model, needs, partial(_train, model, files, stream, length, device))
            needs = [*files, model]


def _start_worker() -> None:
    cv2.setNumThreads(1)
    # Otherwise every step gives its memory back, and waits for fresh pages.
    with suppress(AttributeError):
        for setting, size in _KEEP_MEMORY.items():
            ctypes.CDLL(None).mallopt(setting, size)


def _train(model: Path, files: list[Path], stream: list[int], steps: int, device: str) -> None:
    from training import courses

    courses.train(model, pool.Pool(files), stream, steps, device)
