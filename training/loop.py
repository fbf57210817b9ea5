"""The training loop and the ONNX export that every model shares."""

import copy
import time
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol, cast

import numpy as np
import torch
from torch import Tensor, nn

from kits.image import Image, Random
from training.muon import Muon

Plan = dict[str, Image]
"""For each sample: its scene, how it is cut out and changed, and the right answers."""
Model = Callable[[Image], Tensor]
"""Takes what `Network.run` takes."""

_WARM_UP = 200
_ROUND = 250
"""Steps that are planned together, and then saved."""


class Course(Protocol):
    rate: float
    batch: int
    shape: tuple[int, int, int]
    """Of one input: planes, height and width."""

    def network(self) -> nn.Module: ...

    def plan(self, rng: Random, count: int) -> Plan: ...

    def loss(self, model: Model, batch: Plan, rng: Random) -> Tensor: ...


class Trainer:
    def __init__(self, course: Course, stream: list[int], device: str) -> None:
        """`stream` seeds all luck."""
        torch.manual_seed(np.random.default_rng(stream).integers(2**31))
        self._course, self._stream, self._device = course, stream, device
        self._model = course.network().to(device)
        cast(Any, self._model).to(memory_format=torch.channels_last)
        weights = list(self._model.parameters())
        hidden = [weight for weight in weights if weight.ndim > 1][1:-1]
        rest = [weight for weight in weights if all(weight is not h for h in hidden)]
        self._muon, self._adam = Muon(hidden), torch.optim.AdamW(rest, weight_decay=0.01)

    def train(self, steps: int, checkpoint: Path) -> None:
        """Carries on from `checkpoint`, with the result that an unbroken run has."""
        started = time.process_time()
        for first in range(self._restore(checkpoint), steps, _ROUND):
            last = min(first + _ROUND, steps)
            rng = np.random.default_rng([*self._stream, first + 1])
            size = self._course.batch
            plan, total = self._course.plan(rng, (last - first) * size), 0.0
            for index, step in enumerate(range(first, last)):
                batch = {name: rows[index * size :][:size] for name, rows in plan.items()}
                share = min((step + 1) / _WARM_UP, 1, (steps - step) / (steps * 0.8))
                total += self._step(batch, rng, self._course.rate * share)
            self._save(checkpoint, last)
            progress = f"{last}/{steps}, {time.process_time() - started:.0f} s"
            print(f"{checkpoint.stem} {progress}: loss {total / (last - first):.4f}", flush=True)

    def export(self, path: Path) -> None:
        frozen = copy.deepcopy(self._model).cpu().eval()
        dense = any(isinstance(layer, nn.Linear) for layer in frozen.modules())
        free_axes = {"input": {0: "count"} if dense else {0: "count", 2: "height", 3: "width"}}
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            torch.onnx.export(
                frozen,
                (torch.zeros(1, *self._course.shape),),
                path.with_suffix(".new"),
                input_names=["input"],
                dynamic_axes=free_axes,
                opset_version=13,
                dynamo=False,
            )
        path.with_suffix(".new").replace(path)

    def _forward(self, inputs: Image) -> Tensor:
        outputs: Tensor = self._model(torch.from_numpy(inputs).permute(0, 3, 1, 2).to(self._device))
        return outputs.cpu()

    def _step(self, batch: Plan, rng: Random, rate: float) -> float:
        self._model.zero_grad()
        loss = self._course.loss(self._forward, batch, rng)
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self._model.parameters(), 5)
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        self._muon.step(rate)
        return float(loss.detach())

    def _save(self, checkpoint: Path, done: int) -> None:
        state = {"model": self._model.state_dict(), "adam": self._adam.state_dict()}
        draft = checkpoint.with_suffix(".new")
        torch.save({**state, "muon": self._muon.momenta, "done": done}, draft)
        draft.replace(checkpoint)

    def _restore(self, checkpoint: Path) -> int:
        if not checkpoint.exists():
            return 0
        state = torch.load(checkpoint, self._device)
        self._model.load_state_dict(state["model"])
        self._adam.load_state_dict(state["adam"])
        self._muon.momenta = state["muon"]
        return int(state["done"])


def floats(values: Image) -> Tensor:
    return torch.as_tensor(values, dtype=torch.float32)
