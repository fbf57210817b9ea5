"""Makes the glyph model from a seed: python -m training.glyphs WORK_FOLDER"""

import argparse
import shutil
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from kits.image import Image
from training.glyphs.scenes import draw_sample
from training.glyphs.typefaces import training_typefaces
from training.loop import as_batch, block, fit
from vision.glyphs import layout
from vision.glyphs.layout import AXIS, CROP, DIRECTION, LABELS, NONE, OUTPUTS, TURNED

MODEL = Path(__file__).parents[2] / "vision" / "models" / "glyphs.onnx"
_BATCH = 96
_LEVELS = 40
_SIX_AND_NINE = [LABELS.index("6"), LABELS.index("9")]


def network() -> nn.Module:
    return nn.Sequential(
        block(1, 16, stride=2, kernel=5),
        block(16, 32, stride=2),
        block(32, 48),
        block(48, 64, stride=2),
        block(64, 64),
        block(64, 80, stride=2),
        nn.Flatten(),
        nn.Linear(80 * 9, 128, bias=False),
        nn.BatchNorm1d(128),
        nn.ReLU(),
        nn.Linear(128, OUTPUTS),
    )


def _draw(path: Path, count: int, seed: int) -> None:
    fonts = training_typefaces()
    planes = np.zeros((count, CROP, CROP, 1), np.int8)
    shares, angles = np.zeros((count, len(LABELS)), np.float32), np.zeros(count, np.float32)
    for index in range(count):
        sample = draw_sample(np.random.default_rng([seed, index]), fonts)
        planes[index] = np.rint(layout.network_input(sample.crop[None])[0] * _LEVELS)
        named = _SIX_AND_NINE if sample.either_way else [LABELS.index(sample.label)]
        shares[index, named] = 1 / len(named)
        angles[index] = sample.angle + TURNED.get(sample.label, 0)
    np.savez(path, planes=planes, shares=shares, angles=angles)


def _loss(output: Tensor, shares: Image, angles: Image) -> Tensor:
    named = functional.cross_entropy(output[:, : len(LABELS)], torch.from_numpy(shares))
    is_mark = torch.from_numpy(1 - shares[:, LABELS.index(NONE), None])

    def pointing(part: slice, turns: Image) -> Tensor:
        wanted = torch.from_numpy(np.column_stack([np.cos(turns), np.sin(turns)]))
        return ((output[:, part] - wanted) ** 2 * is_mark).mean()

    return named + pointing(DIRECTION, angles) + pointing(AXIS, 2 * angles)


def _train(samples: Path, steps: int, seed: int, checkpoint: Path) -> None:
    with np.load(samples) as saved:
        planes, shares, angles = saved["planes"], saved["shares"], saved["angles"]
    torch.manual_seed(seed)
    model = network()

    def loss_at(step: int) -> Tensor:
        rng = np.random.default_rng([seed, 1, step])
        chosen = rng.integers(len(planes), size=_BATCH)
        # Crops are turned and never mirrored: a segment 2 is the mirror image of a 5.
        quarters = np.split(planes[chosen], 4)
        batch = np.concatenate([np.rot90(part, -n, (1, 2)) for n, part in enumerate(quarters)])
        turns = np.arange(4, dtype=np.float32).repeat(_BATCH // 4) * np.float32(np.pi / 2)
        output = model(as_batch(np.ascontiguousarray(batch, np.float32) / np.float32(_LEVELS)))
        return _loss(output, shares[chosen], angles[chosen] + turns)

    fit(model, loss_at, steps, 5e-3, checkpoint, torch.zeros(1, 1, CROP, CROP))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="for crops and checkpoints; a run resumes")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--crops", type=int, default=160_000)
    parser.add_argument("--steps", type=int, default=16_000)
    parser.add_argument("--out", type=Path, default=MODEL)
    options = parser.parse_args()
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    options.work.mkdir(parents=True, exist_ok=True)
    samples = options.work / f"crops-{options.seed}-{options.crops}.npz"
    if not samples.exists():
        _draw(samples, options.crops, options.seed)
    _train(samples, options.steps, options.seed, options.work / "glyphs.pt")
    shutil.copyfile(options.work / "glyphs.onnx", options.out)
