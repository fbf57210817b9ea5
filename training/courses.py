"""Trains one of the six models. Only this side of a run needs PyTorch."""

from collections.abc import Callable
from pathlib import Path

import torch

from training.dice.finder import DiceFinder
from training.dice.negatives import DiceNegatives
from training.dice.reader import DiceReader
from training.dice.stacks import Stacks
from training.eye.likeness.network import Likeness
from training.eye.pieces.finder import FullFinder, PieceFinder
from training.eye.pieces.negatives import PieceNegatives
from training.eye.pieces.reader import PieceReader
from training.loop import Course, Trainer
from training.pool import Pool
from training.run import FIRST_FINDER
from vision.networks import Network


def train(model: Path, pool: Pool, stream: list[int], steps: int, device: str) -> None:
    """Writes `model`. A reader needs its finder beside that."""
    # Small networks train faster side by side than one after the other on several threads.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    dice_finder, first = (model.with_stem(name).resolve() for name in ("dice-finder", FIRST_FINDER))
    courses: dict[str, Callable[[], Course]] = {
        "dice-finder": lambda: DiceFinder(pool),
        "dice-reader": lambda: DiceReader(pool, DiceNegatives(pool, Network(str(dice_finder)))),
        "dice-stacks": lambda: Stacks(pool),
        FIRST_FINDER: lambda: PieceFinder(pool),
        "eye-finder": lambda: FullFinder(pool, first.with_suffix(".pt")),
        "eye-reader": lambda: PieceReader(pool, PieceNegatives(pool, Network(str(first)))),
        "eye-likeness": lambda: Likeness(pool),
    }
    trainer = Trainer(courses[model.stem](), stream, device)
    trainer.train(steps, model.with_suffix(".pt"))
    trainer.export(model)
