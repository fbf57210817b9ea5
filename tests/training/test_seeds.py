"""A seed decides a model, however the work is shared out or broken off."""

import numpy as np
import pytest

from training import pool


def scene(rng):
    return {"frame": rng.integers(256, size=(4, 4, 3), dtype=np.uint8), "truth": rng.random(2)}


def drawn(folder, seed, *parts):
    paths = [folder / f"{seed}-{part.start}-{part.stop}.npz" for part in parts]
    for path, part in zip(paths, parts, strict=True):
        pool.draw(path, scene, [seed], part)
    scenes = pool.Pool(paths)
    return np.array(scenes.frames(range(scenes.count))).tolist(), scenes.labels["truth"].tolist()


def test_scenes_depend_on_the_seed_and_not_on_who_draws_them(tmp_path):
    whole = drawn(tmp_path, 1, range(5))
    assert drawn(tmp_path, 1, range(2), range(2, 5)) == whole != drawn(tmp_path, 2, range(5))


class Sums:
    """A course that is quick to follow. Its power fails after `lasts` steps."""

    rate, batch, shape = 1e-2, 4, (1, 2, 2)

    def __init__(self, lasts=None):
        self.lasts, self.steps = lasts, 0

    def network(self):
        from torch import nn

        return nn.Sequential(nn.Flatten(), nn.Linear(4, 3), nn.Linear(3, 3), nn.Linear(3, 1))

    def plan(self, rng, count):
        return {"input": rng.random((count, 2, 2, 1), np.float32)}

    def loss(self, model, batch, rng):
        if self.steps == self.lasts:
            raise KeyboardInterrupt
        self.steps += 1
        return (model(batch["input"]).sum() - batch["input"].sum() - rng.random()) ** 2


def test_a_resumed_run_ends_as_an_unbroken_one(tmp_path):
    pytest.importorskip("torch")
    from training.loop import Trainer

    def made(name, course):
        trainer = Trainer(course, [1], "cpu")
        trainer.train(300, tmp_path / f"{name}.pt")
        trainer.export(tmp_path / f"{name}.onnx")
        return (tmp_path / f"{name}.onnx").read_bytes()

    with pytest.raises(KeyboardInterrupt):
        made("broken", Sums(lasts=270))
    assert made("broken", resumed := Sums()) == made("whole", Sums())
    assert resumed.steps == 50
