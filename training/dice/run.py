"""Makes both dice models from a seed: python -m training.dice WORK_FOLDER"""

import argparse
import shutil
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import cv2
import numpy as np
import torch

from training.dice import finder, reader
from training.dice.dataset import Dataset, draw_dataset

MODELS = Path(__file__).parents[2] / "vision" / "models"


@dataclass(frozen=True)
class Round:
    """Both models learn from plain scenes first, and then from hard ones."""

    name: str
    scenes: int
    finder_steps: int
    reader_steps: int
    after: str | None = None


ROUNDS = (Round("plain", 60_000, 14_000, 10_000), Round("hard", 50_000, 10_000, 16_000, "plain"))


def _train(model: str, stage: Round, work: Path, seed: int, share: float) -> None:
    # Two small models train faster side by side than one after the other on two threads.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    data = Dataset.open(work / stage.name)
    checkpoint = work / stage.name / f"{model}.pt"
    start = work / stage.after / f"{model}.pt" if stage.after else None
    if model == "finder":
        finder.train(data, int(stage.finder_steps * share), seed, checkpoint, start)
        return
    lures = reader.random_lures(data, seed)
    if start:
        lures = np.vstack([lures[::4], reader.finder_lures(data, start.with_name("finder.onnx"))])
    reader.train(data, int(stage.reader_steps * share), seed, checkpoint, lures, start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="for scenes (12 GB) and checkpoints; a run resumes")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1, help="of the full run, for a trial")
    parser.add_argument("--out", type=Path, default=MODELS)
    options = parser.parse_args()
    work, seed, share = options.work, options.seed, options.share
    for stage in ROUNDS:
        draw_dataset(
            work / stage.name, int(stage.scenes * share), seed, bool(stage.after), workers=2
        )
        with ProcessPoolExecutor(2, get_context("spawn")) as pool:
            train = partial(_train, stage=stage, work=work, seed=seed, share=share)
            list(pool.map(train, ("finder", "reader")))
    options.out.mkdir(parents=True, exist_ok=True)
    for name in ("finder", "reader"):
        shutil.copyfile(work / ROUNDS[-1].name / f"{name}.onnx", options.out / f"dice-{name}.onnx")
