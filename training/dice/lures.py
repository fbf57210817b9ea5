"""Places without a die that the reader must learn to reject, as rows of scene, x, y and size."""

from pathlib import Path

import cv2
import numpy as np

from kits.image import Image
from training.dice import finder
from training.dice.dataset import Dataset
from training.dice.scenes import SIDE, Column
from vision.dice import layout


def random_lures(data: Dataset, seed: int) -> Image:
    """Places anywhere, and places on a die's sides or between dice."""
    rng = np.random.default_rng([seed, 4])
    scenes = np.arange(len(data.dice)).repeat(2)
    anywhere = np.column_stack(
        [rng.uniform(8, SIDE - 8, (len(scenes), 2)), rng.uniform(20, 64, len(scenes))]
    )
    near = data.dice[scenes, 0, : Column.SIZE + 1].astype(float)
    near[:, :2] += rng.normal(0, 0.55, (len(scenes), 2)) * near[:, 2:]
    near[:, 2] = np.clip(near[:, 2] * np.exp(rng.normal(0, 0.3, len(scenes))), 20, 64)
    places = np.where(rng.random((len(scenes), 1)) < 0.7, near, anywhere)
    inside = (places[:, :2].min(1) > 0) & (places[:, :2].max(1) < SIDE)
    return _without_dice(data, np.column_stack([scenes, places])[inside])


def finder_lures(data: Dataset, model_file: Path, scenes: range) -> Image:
    """Places where the trained finder sees a die and there is none."""
    net = cv2.dnn.readNetFromONNX(str(model_file))
    found = []
    for first in scenes[::16]:
        frames = np.stack([finder.shrink(frame) for frame in data.frames[first : first + 16]])
        net.setInput(np.ascontiguousarray(layout.finder_input(frames).transpose(0, 3, 1, 2)))
        batch = []
        for offset, cells in enumerate(net.forward()):
            peaks = layout.decode_cells(cells, least_heat=0.2)
            # The better a lure fools the finder, the more often it is shown.
            places = peaks[:, :3].repeat((peaks[:, 3] ** 2 * 25).astype(int), 0) / finder.SCALE
            batch.append(np.column_stack([np.full(len(places), first + offset), places]))
        found.append(_without_dice(data, np.vstack(batch)))
    return np.vstack(found)


def _without_dice(data: Dataset, places: Image) -> Image:
    dice = data.dice[places[:, 0].astype(int)]
    size = np.maximum(dice[..., Column.SIZE], 1e-3)
    away = np.hypot(dice[..., Column.X] - places[:, 1:2], dice[..., Column.Y] - places[:, 2:3])
    on_a_die = (away < size * 0.42) & (np.abs(np.log(places[:, 3:] / size)) < 0.6)
    empty: Image = places[~on_a_die.any(1)]
    return empty
