"""Trains the six models side by side. Each round brings new scenes, and a share of the steps."""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch

from training.dice.finder import DiceFinder
from training.dice.negatives import DiceNegatives
from training.dice.reader import DiceReader
from training.dice.stacks import Stacks
from training.drawing import Drawing
from training.eye.likeness.network import Likeness
from training.eye.pieces.finder import PieceFinder
from training.eye.pieces.negatives import PieceNegatives
from training.eye.pieces.reader import PieceReader
from training.loop import Course, Plan, Trainer
from training.pool import Pool

_CHECKPOINT_EVERY = 20
_FIRST_STREAM = 10
"""Of random numbers. Those before it draw the scenes."""
_GPU_BYTES = 60e9
_FINDERS = {"dice": "dice-finder", "pieces": "eye-finder"}


class Run:
    def __init__(self, drawing: Drawing, work: Path, steps: int, device: str | None) -> None:
        """`steps` is the number in a round."""
        self._drawing, self._work, self._steps = drawing, work, steps
        place = torch.device(device or _best_device())
        torch.set_flush_denormal(True)
        torch.backends.cudnn.benchmark = True
        if place.type == "cuda":
            torch.set_float32_matmul_precision("high")
            torch.set_num_threads(1)
        self._pools = pools = {
            kind: Pool(count * drawing.rounds, place, work / f"{kind}.frames")
            for kind, count in drawing.per_round.items()
        }
        no_dice, no_pieces = DiceNegatives(pools["dice"]), PieceNegatives(pools["pieces"])
        self._negatives: dict[str, DiceNegatives | PieceNegatives] = {
            "dice": no_dice,
            "pieces": no_pieces,
        }
        courses: dict[str, Course] = {
            "dice-finder": DiceFinder(pools["dice"]),
            "dice-reader": DiceReader(pools["dice"], no_dice),
            "dice-stacks": Stacks(pools["stacks"]),
            "eye-finder": PieceFinder(pools["pieces"]),
            "eye-reader": PieceReader(pools["pieces"], no_pieces),
            "eye-likeness": Likeness(pools["boards"]),
        }
        torch.manual_seed(drawing.seed)
        self._trainers = {
            name: Trainer(course, steps * drawing.rounds, place) for name, course in courses.items()
        }

    def train(self) -> None:
        done, rounds, started = self._resume(), self._drawing.rounds, time.monotonic()
        # A resumed run draws its earlier scenes again.
        for _round in range(min(done + 1, rounds)):
            self._receive()
        plans = self._plans(done) if done < rounds else []
        with ThreadPoolExecutor(1) as planner:
            for number in range(done + 1, rounds + 1):
                if number < rounds:
                    self._receive()
                    self._collect_mistakes()
                coming = planner.submit(self._plans, number) if number < rounds else None
                losses = " ".join(
                    f"{name} {loss:.3f}" for name, loss in self._follow(plans).items()
                )
                print(f"{number}/{rounds} {time.monotonic() - started:.1f} s: {losses}", flush=True)
                plans = coming.result() if coming else []
                if number % _CHECKPOINT_EVERY == 0:
                    self._save(number)

    def export(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for name, trainer in self._trainers.items():
            trainer.export(folder / f"{name}.onnx")

    def _receive(self) -> None:
        for kind, drawn in self._drawing.next_round():
            self._pools[kind].add(drawn)

    def _collect_mistakes(self) -> None:
        """What a finder gets wrong in scenes that are new to it, its reader learns to refuse."""
        for kind, finder in _FINDERS.items():
            count = self._pools[kind].count
            new = range(count - self._drawing.per_round[kind], count)
            self._negatives[kind].collect(self._trainers[finder].predict, new)

    def _plans(self, number: int) -> list[Plan]:
        steps = range(number * self._steps, (number + 1) * self._steps)
        return [
            trainer.plan(np.random.default_rng([self._drawing.seed, stream, number]), steps)
            for stream, trainer in enumerate(self._trainers.values(), _FIRST_STREAM)
        ]

    def _follow(self, plans: list[Plan]) -> dict[str, float]:
        for trainer, plan in zip(self._trainers.values(), plans, strict=True):
            trainer.load(plan)
        # In turns, so that a GPU has work of all six at once: none of them fills it.
        for _step in range(self._steps):
            for trainer in self._trainers.values():
                trainer.step()
        return {name: trainer.mean_loss() for name, trainer in self._trainers.items()}

    def _save(self, done: int) -> None:
        state = {
            "done": done,
            "trainers": {name: each.state() for name, each in self._trainers.items()},
            "hard": {name: torch.from_numpy(each.hard) for name, each in self._negatives.items()},
        }
        torch.save(state, self._work / "checkpoint.new")
        (self._work / "checkpoint.new").replace(self._work / "checkpoint.pt")

    def _resume(self) -> int:
        if not (self._work / "checkpoint.pt").exists():
            return 0
        state = torch.load(self._work / "checkpoint.pt", "cpu")
        for name, trainer in self._trainers.items():
            trainer.restore(state["trainers"][name])
        for name, negatives in self._negatives.items():
            negatives.hard = state["hard"][name].numpy()
        return int(state["done"])


def _best_device() -> str:
    fits = torch.cuda.is_available() and torch.cuda.mem_get_info()[0] > _GPU_BYTES
    return "cuda" if fits else "cpu"
