"""The training step and the ONNX export that every model shares."""

import copy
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
Batch = dict[str, Tensor]
"""One step's part of a plan."""
Model = Callable[[Tensor], Tensor]

_WARM_UP = 200
_PLAIN_STEPS = 3
"""Before a step is recorded, the libraries must have chosen their kernels."""


class Course(Protocol):
    """All luck lies in the plan, so the work on pixels has one fixed shape that a GPU replays."""

    rate: float
    batch: int
    shape: tuple[int, int, int]
    """Of one input: planes, height and width."""

    def network(self) -> nn.Module: ...

    def plan(self, rng: Random, count: int) -> Plan: ...

    def loss(self, model: Model, batch: Batch) -> Tensor: ...


class Trainer:
    def __init__(self, course: Course, steps: int, device: torch.device) -> None:
        self._course, self._steps, self._device = course, steps, device
        self._model = course.network().to(device)
        cast(Any, self._model).to(memory_format=torch.channels_last)
        weights, on_gpu = list(self._model.parameters()), device.type == "cuda"
        hidden = [weight for weight in weights if weight.ndim > 1][1:-1]
        rest = [weight for weight in weights if all(weight is not h for h in hidden)]
        self._rate, self._total = (torch.zeros((), device=device) for _ in range(2))
        self._muon = Muon(hidden)
        self._adam = torch.optim.AdamW(rest, self._rate, weight_decay=0.01, capturable=on_gpu)
        self._plan: Batch = {}
        self._next = torch.zeros(1, dtype=torch.long, device=device)
        self._take: Callable[[], None] = _Replayed(self._step) if on_gpu else self._step

    def plan(self, rng: Random, steps: range) -> Plan:
        at, batch = np.array(steps), self._course.batch
        plan = self._course.plan(rng, len(at) * batch)
        plan = {name: rows.reshape(len(at), batch, *rows.shape[1:]) for name, rows in plan.items()}
        rising, falling = (at + 1) / _WARM_UP, (self._steps - at) / (self._steps * 0.8)
        plan["rate"] = self._course.rate * np.minimum(np.minimum(rising, falling), 1)
        return {
            name: np.ascontiguousarray(rows, np.float32 if rows.dtype == float else None)
            for name, rows in plan.items()
        }

    def load(self, plan: Plan) -> None:
        """Every plan must be for equally many steps, since a recorded step reads one place."""
        for name, rows in plan.items():
            tensor = torch.from_numpy(rows)
            if name not in self._plan:
                self._plan[name] = torch.empty_like(tensor, device=self._device)
            self._plan[name].copy_(tensor)
        self._next.zero_()
        self._total.zero_()
        self._wait()

    def step(self) -> None:
        self._take()

    def mean_loss(self) -> float:
        self._wait()
        return float(self._total / self._next)

    def predict(self, inputs: Tensor) -> Tensor:
        self._model.eval()
        with torch.no_grad():
            outputs = self._forward(inputs)
        self._model.train()
        return outputs

    def state(self) -> dict[str, Any]:
        model, adam = self._model.state_dict(), self._adam.state_dict()["state"]
        return {"model": model, "adam": adam, "muon": self._muon.momenta}

    def restore(self, state: dict[str, Any]) -> None:
        self._model.load_state_dict(state["model"])
        self._adam.load_state_dict({**self._adam.state_dict(), "state": state["adam"]})
        self._adam.param_groups[0]["lr"] = self._rate
        self._muon.momenta = [momentum.to(self._device) for momentum in state["muon"]]

    def export(self, path: Path) -> None:
        frozen = copy.deepcopy(self._model).cpu().eval()
        dense = any(isinstance(layer, nn.Linear) for layer in frozen.modules())
        free_axes = {"input": {0: "count"} if dense else {0: "count", 2: "height", 3: "width"}}
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            torch.onnx.export(
                frozen,
                (torch.zeros(1, *self._course.shape),),
                path,
                input_names=["input"],
                dynamic_axes=free_axes,
                opset_version=13,
                dynamo=False,
            )

    def _forward(self, inputs: Tensor) -> Tensor:
        on_gpu = self._device.type == "cuda"
        with torch.autocast(self._device.type, torch.bfloat16, on_gpu, cache_enabled=False):
            outputs: Tensor = self._model(inputs.contiguous(memory_format=torch.channels_last))
        return outputs.float()

    def _step(self) -> None:
        batch = {name: rows.index_select(0, self._next)[0] for name, rows in self._plan.items()}
        self._rate.copy_(batch.pop("rate"))
        self._model.zero_grad()
        loss = self._course.loss(self._forward, batch)
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self._model.parameters(), 5)
        self._adam.step()
        self._muon.step(self._rate)
        self._total += loss.detach()
        self._next += 1

    def _wait(self) -> None:
        if self._device.type == "cuda":
            torch.cuda.synchronize()


class _Replayed:
    """A step as a CUDA graph on its own stream: its small kernels are slow to launch singly."""

    def __init__(self, step: Callable[[], None]) -> None:
        cuda: Any = torch.cuda
        self._step, self._taken = step, 0
        self._stream, self._graph = cuda.Stream(), cuda.CUDAGraph()

    def __call__(self) -> None:
        if self._taken == _PLAIN_STEPS:
            with torch.cuda.graph(self._graph, stream=self._stream):
                self._step()
        with torch.cuda.stream(self._stream):
            (self._step if self._taken < _PLAIN_STEPS else self._graph.replay)()
        self._taken += 1
