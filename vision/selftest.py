"""Runs every shipped model on a built-in picture: a library may refuse one, or run it wrongly."""

from collections.abc import Callable
from importlib.resources import files

import cv2
import numpy as np

from kits import mat
from kits.dice.render import Lamp
from kits.dice.style import plain_style
from kits.dice.tray import LyingDie, draw_dice, pose_of
from kits.image import Image, bgr, filled, to_frame
from vision.dice import layout
from vision.glyphs.reader import GlyphReader
from vision.networks import Network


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


def _reads_a_digit(_network: Network) -> bool:
    picture = np.full((60, 60, 3), 240, np.uint8)
    cv2.putText(picture, "4", (19, 41), cv2.FONT_HERSHEY_SIMPLEX, 1, (20, 20, 20), 3)
    return GlyphReader().read(picture, [(30, 30, 24)])[0].label == "4"


_TRIALS: dict[str, Callable[[Network], bool]] = {
    "dice-finder.onnx": _finds_a_die,
    "dice-reader.onnx": _reads_a_die,
    "dice-stacks.onnx": _sees_no_stack,
    "glyphs.onnx": _reads_a_digit,
}
