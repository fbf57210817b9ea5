"""Runs every shipped model on a built-in picture: a library may refuse one, or run it wrongly."""

from collections.abc import Callable
from importlib.resources import files

import cv2
import numpy as np

from kits import mat
from kits.da_vinci import art
from kits.dice.render import Lamp
from kits.dice.style import plain_style
from kits.dice.tray import LyingDie, draw_dice, pose_of
from kits.image import Image, bgr, filled, to_frame
from vision.dice import layout
from vision.eye import finder
from vision.eye import layout as eye
from vision.eye.likeness import Looks
from vision.networks import Network
from vision.pyramid import Pyramid


def model_names() -> list[str]:
    return sorted(file.name for file in (files("vision") / "models").iterdir())


def failed_models() -> dict[str, str]:
    """The cause, by the name of each model that does not work here."""
    failed = {}
    for name in model_names():
        try:
            if not _TRIALS[name](Network(name)):
                failed[name] = "It misreads the built-in picture."
        except Exception as error:  # Each runtime has exceptions of its own.
            failed[name] = " ".join(str(error).split())[-160:]
    return failed


def _five() -> Image:
    """A die that shows a five, 24 pixels wide, in the middle of 48."""
    canvas, die = filled(360, 620, bgr(0.26, 0.42, 0.12)), LyingDie(4, *mat.VIEW.middle, 0.3)
    draw_dice(canvas, [die], plain_style(), Lamp(), [0.0])
    pose = pose_of(die)
    return layout.cut_crop(to_frame(canvas), pose.x, pose.y, pose.size)


def _finds_a_die(network: Network) -> bool:
    cells = network.run(layout.finder_input(_five()[None]))[0]
    return bool(len(layout.decode_cells(cells, 0.5)))


def _reads_a_die(network: Network) -> bool:
    logits = network.run(layout.reader_input(_five()[None]))[0, : len(layout.CLASSES)]
    return layout.CLASSES[int(logits.argmax())] == "pips-5"


def _sees_no_stack(network: Network) -> bool:
    cells = network.run(layout.reader_input(_five()[None]))[0]
    return set(np.unique(cells.argmax(0)).tolist()) == {0, 1}


def _tile(value: int) -> Image:
    """One of our own, 56 pixels long, in the middle of 64."""
    face = cv2.resize(art.face("w", value), (38, 56), interpolation=cv2.INTER_AREA)
    return np.pad(face, ((4, 4), (5, 5), (0, 0)), constant_values=70)


def _finds_a_tile(_network: Network) -> bool:
    return bool(finder.find(Pyramid(_tile(4)), [eye.TILE], 28, 56)[:, finder.HEAT].max() > 0.5)


def _reads_a_tile(network: Network) -> bool:
    logits = network.run(eye.reader_input(_tile(4)[None], np.zeros(1)))[0, eye.FACE]
    return eye.FACES[int(logits.argmax())] == "4"


def _tells_marks_apart(_network: Network) -> bool:
    four, five = (_tile(value)[14:46, 8:40] for value in (4, 5))
    same, other = Looks.of([255 - four, five]).to(Looks.of([four]))[:, 0]
    return bool(same > eye.SAME > other)


_TRIALS: dict[str, Callable[[Network], bool]] = {
    "dice-finder.onnx": _finds_a_die,
    "dice-reader.onnx": _reads_a_die,
    "dice-stacks.onnx": _sees_no_stack,
    "eye-finder.onnx": _finds_a_tile,
    "eye-likeness.onnx": _tells_marks_apart,
    "eye-reader.onnx": _reads_a_tile,
}
