"""Makes the dice models from a seed: python -m training.dice WORK_FOLDER"""

import argparse
import shutil
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path

import cv2
import numpy as np
import torch

from kits.image import Image
from training.dice import finder, lures, reader, stacks
from training.dice.dataset import Dataset, draw_dataset

MODELS = Path(__file__).parents[2] / "vision" / "models"
_SCENES, _FINDER_STEPS, _READER_STEPS = 90_000, 32_000, 32_000
_POLISH_STEPS = 3_000
_SHIPPED = {"finder": "finder", "reader": "polished", "stacks": "stacks"}
_ROUNDS = (0.12, 0.5, 1.0)
"""The share of all steps at which each round ends. The finder's mistakes then go to the reader."""


@dataclass(frozen=True)
class Run:
    work: Path
    seed: int
    share: float

    def train_finder(self, round_: int) -> None:
        data, steps = self._start(), int(_FINDER_STEPS * self.share)
        finder.train(data, steps, _ROUNDS[round_], self.seed, self.work / "finder.pt")
        if _ROUNDS[round_] < 1 and not self._lures(round_).exists():
            scenes = range(int(len(data.frames) * min(1, 3 * _ROUNDS[round_])))
            np.save(
                self._lures(round_), lures.finder_lures(data, self.work / "finder.onnx", scenes)
            )

    def train_reader(self, round_: int) -> None:
        data, steps = self._start(), int(_READER_STEPS * self.share)
        empty, checkpoint = self._empty_places(data, round_), self.work / "reader.pt"
        reader.train(data, reader.MAIN, steps, _ROUNDS[round_], self.seed, checkpoint, empty)

    def polish_reader(self) -> None:
        data, steps = self._start(), int(_POLISH_STEPS * self.share)
        empty, checkpoint = self._empty_places(data, len(_ROUNDS) - 1), self.work / "polished.pt"
        start = self.work / "reader.pt"
        reader.train(data, reader.POLISH, steps, 1, self.seed, checkpoint, empty, start)

    def train_stacks(self) -> None:
        self._start()
        stacks.train(self.seed, self.share, self.work / "stacks.pt")

    def _start(self) -> Dataset:
        # Two small models train faster side by side than one after the other on two threads.
        torch.set_num_threads(1)
        cv2.setNumThreads(1)
        return Dataset.open(self.work / "scenes")

    def _empty_places(self, data: Dataset, round_: int) -> Image:
        mistakes = [np.load(self._lures(earlier)) for earlier in range(round_)]
        return np.vstack([lures.random_lures(data, self.seed), *mistakes])

    def _lures(self, round_: int) -> Path:
        return self.work / f"lures-{round_}.npy"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="for scenes (10 GB) and checkpoints; a run resumes")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1, help="of the full run, for a trial")
    parser.add_argument("--out", type=Path, default=MODELS)
    options = parser.parse_args()
    run = Run(options.work, options.seed, options.share)
    draw_dataset(run.work / "scenes", int(_SCENES * run.share), run.seed, workers=2)
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        for round_ in range(len(_ROUNDS)):
            for job in [pool.submit(job, round_) for job in (run.train_finder, run.train_reader)]:
                job.result()
        for job in [pool.submit(run.polish_reader), pool.submit(run.train_stacks)]:
            job.result()
    options.out.mkdir(parents=True, exist_ok=True)
    for model, trained in _SHIPPED.items():
        shutil.copyfile(run.work / f"{trained}.onnx", options.out / f"dice-{model}.onnx")
