"""The training loop, layers and ONNX export that every model shares."""

import copy
import time
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import torch
from torch import Tensor, nn

from kits.image import Image
from training.muon import Muon

_CHECKPOINT_EVERY = 500


def block(
    inputs: int, outputs: int, stride: int = 1, kernel: int = 3, dilation: int = 1
) -> nn.Module:
    padding = kernel // 2 * dilation
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def as_batch(channels_last: Image) -> Tensor:
    return torch.from_numpy(channels_last).permute(0, 3, 1, 2)


def fit(
    model: nn.Module,
    loss_at: Callable[[int], Tensor],
    steps: int,
    rate: float,
    checkpoint: Path,
    example: Tensor,
    until: float = 1,
) -> None:
    """Train up to the share `until` of `steps`, carrying on from `checkpoint` if there is one.

    Each checkpoint is also exported beside it, so that a run can be tried while it goes on.
    """
    cast(Any, model).to(memory_format=torch.channels_last)
    hidden = [weight for weight in model.parameters() if weight.ndim > 1][1:-1]
    rest = [weight for weight in model.parameters() if all(weight is not h for h in hidden)]
    muon, optimiser = Muon(hidden), torch.optim.AdamW(rest, rate, weight_decay=0.01)
    first, last = 0, round(steps * until)
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"])
        optimiser.load_state_dict(saved["optimiser"])
        muon.momenta, first = saved["momenta"], saved["step"]
    model.train()
    total, started = 0.0, time.monotonic()
    for step in range(first, last):
        current = rate * min((step + 1) / 200, 1, (steps - step) / (steps * 0.8))
        optimiser.param_groups[0]["lr"] = current
        loss = loss_at(step)
        model.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(model.parameters(), 5)
        optimiser.step()
        muon.step(current)
        total += loss.item()
        if (step + 1) % _CHECKPOINT_EVERY == 0 or step + 1 == last:
            state = {"model": model.state_dict(), "optimiser": optimiser.state_dict()}
            torch.save({**state, "momenta": muon.momenta, "step": step + 1}, checkpoint)
            export(model, example, checkpoint.with_suffix(".onnx"))
            mean, seconds = total / _CHECKPOINT_EVERY, time.monotonic() - started
            print(
                f"{checkpoint.stem} {step + 1}/{steps} loss {mean:.4f} {seconds:.0f} s", flush=True
            )
            total = 0.0


def export(model: nn.Module, example: Tensor, path: Path) -> None:
    """Opset 13 is the newest that OpenCV 4.6 runs."""
    frozen = copy.deepcopy(model).eval()
    # OpenCV 4.10 refuses a dense layer after a free height and width.
    dense = any(isinstance(layer, nn.Linear) for layer in model.modules())
    free_axes = {"input": {0: "count"} if dense else {0: "count", 2: "height", 3: "width"}}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            frozen,
            (example,),
            path,
            input_names=["input"],
            dynamic_axes=free_axes,
            opset_version=13,
            dynamo=False,
        )
