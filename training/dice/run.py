"""Makes the dice models from a seed: python -m training.dice WORK_FOLDER"""

import argparse
import shutil
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import cv2
import numpy as np
import torch

from training.dice import finder, reader, stacks
from training.dice.dataset import Dataset, draw_dataset
from training.dice.reader import Course

MODELS = Path(__file__).parents[2] / "vision" / "models"
_SCENES = {"plain": 60_000, "hard": 50_000}


@dataclass(frozen=True)
class Round:
    name: str
    scenes: str
    finder_steps: int
    reader: Course
    after: str | None = None
    """The round whose models this one starts from."""


ROUNDS = (
    Round("plain", "plain", 14_000, Course(10_000, 4e-3, empties=20)),
    Round("hard", "hard", 10_000, Course(16_000, 3e-3, empties=30), after="plain"),
    Round("tiny", "hard", 0, Course(5_000, 9e-4, empties=20, coarse=18, ringed=20), after="hard"),
    Round("stacks", "hard", 0, Course(4_000, 9e-4, 20, coarse=14, ringed=16, stacked=12), "tiny"),
)
_SHIPPED_FROM = {"finder": "hard", "reader": "stacks", "stacks": "stacks"}


def _train(model: str, stage: Round, work: Path, seed: int, share: float) -> None:
    # Two small models train faster side by side than one after the other on two threads.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    data = Dataset.open(work / stage.scenes)
    checkpoint = work / stage.name / f"{model}.pt"
    start = work / stage.after / f"{model}.pt" if stage.after else None
    if model == "finder":
        finder.train(data, int(stage.finder_steps * share), seed, checkpoint, start)
        return
    lures = reader.random_lures(data, seed)
    if start:
        newest = start.parent if stage.finder_steps else work / _SHIPPED_FROM["finder"]
        lures = np.vstack([lures[::4], reader.finder_lures(data, newest / "finder.onnx")])
    course = replace(stage.reader, steps=int(stage.reader.steps * share))
    reader.train(data, course, seed, checkpoint, lures, start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="for scenes (12 GB) and checkpoints; a run resumes")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1, help="of the full run, for a trial")
    parser.add_argument("--out", type=Path, default=MODELS)
    options = parser.parse_args()
    work, seed, share = options.work, options.seed, options.share
    for stage in ROUNDS:
        count = int(_SCENES[stage.scenes] * share)
        draw_dataset(work / stage.scenes, count, seed, stage.scenes == "hard", workers=2)
        (work / stage.name).mkdir(exist_ok=True)
        with ProcessPoolExecutor(2, get_context("spawn")) as pool:
            train = partial(_train, stage=stage, work=work, seed=seed, share=share)
            list(pool.map(train, ("finder", "reader")))
    torch.set_num_threads(1)
    stacks.train(seed, share, work / "stacks" / "stacks.pt")
    options.out.mkdir(parents=True, exist_ok=True)
    for model, stage_name in _SHIPPED_FROM.items():
        shutil.copyfile(work / stage_name / f"{model}.onnx", options.out / f"dice-{model}.onnx")
