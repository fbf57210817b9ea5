"""python -m training.eye WORK [--seed N] [MODEL...]

The likeness and the reader may be made side by side, a core for each. The reader needs the finder.
A run that was stopped carries on from its checkpoints in WORK.
"""

import argparse
import shutil
from pathlib import Path

import cv2
import torch

_SHIPPED = Path(__file__).parents[2] / "vision" / "models"
_STEPS = {"likeness": 11_000, "finder": 7_000, "reader": 8_000}
_SCENES = 40_000


def make(model: str, work: Path, seed: int, share: float) -> None:
    steps, checkpoint = max(2, round(_STEPS[model] * share)), work / f"{model}.pt"
    if model == "likeness":
        from training.eye.likeness import network

        network.train(steps, seed, checkpoint)
        return
    from training.eye.pieces import dataset, finder, reader

    scenes = dataset.drawn(work / "scenes", max(50, round(_SCENES * share)), seed)
    if model == "finder":
        finder.train(scenes, steps, seed, checkpoint)
    else:
        make("finder", work, seed, share)
        reader.train(scenes, steps, seed, checkpoint, work / "finder.onnx")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("work", type=Path, help="a folder for scenes and checkpoints")
    parser.add_argument("models", nargs="*", default=list(_STEPS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1, help="of the whole run, for a trial")
    parser.add_argument("--out", type=Path, default=_SHIPPED)
    options = parser.parse_intermixed_args()
    if unknown := set(options.models) - set(_STEPS):
        parser.error(f"there is no model {unknown.pop()}; there are {', '.join(_STEPS)}")
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    options.work.mkdir(parents=True, exist_ok=True)
    for model in options.models:
        make(model, options.work, options.seed, options.share)
        shutil.copyfile(options.work / f"{model}.onnx", options.out / f"eye-{model}.onnx")


main()
