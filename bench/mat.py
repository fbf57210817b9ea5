"""Synthetic: dice under a camera that is moved or dimmed, with and without the mat's stage.

Both get the same frames of our printed mat. Without the stage, the tray is set up exactly, for
the camera as it stands at first. A throw is read 0.5 s after the camera was bumped.
"""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

import click
import cv2
import numpy as np

from bench.command import COUNT, benchmark
from kits import mat
from kits.dice.tray import scatter
from kits.image import Random
from kits.mat.pose import CameraPose, drifting
from kits.mat.scene import printed_mat, with_marks
from kits.tabletop import Tabletop, draw_mat
from table.clock import ManualClock
from table.sights.dice import Tray
from vision.cameras.drawn import DrawnCamera, tray_on_mat
from vision.dice.reader import DiceReader
from vision.dice.sets import BUILT_IN
from vision.mat.locate import moved
from vision.mat.steady import SteadyCamera

Poses = Callable[[float], CameraPose]
_START = CameraPose(scale=0.92)
_THROW_S, _FRAMES = 0.5, 5


def _bumped(now: float) -> CameraPose:
    """Another place for each throw but the first: up to 25 mm, 5 degrees of turn and 2 of tilt."""
    throw = int((now - 0.01) / _THROW_S)
    x, y, turn, nod, roll = np.random.default_rng(throw).uniform(-1, 1, 5) * bool(throw)
    return replace(_START, shift=(25 * x, 15 * y), turn=5 * turn, tilt=(2 * nod, 2 * roll))


def _dimmed(now: float) -> CameraPose:
    return replace(_START, gain=(0.1, 0.17, 0.24) if now > _THROW_S + 0.01 else 1)


_SCENES: dict[str, Poses] = {
    "still": lambda _now: _START,
    "drifting by 15 mm": drifting(_START, 15, period_s=20),
    "bumped": _bumped,
    "turned upside down": lambda now: replace(_START, turn=180 * (now > _THROW_S + 0.01)),
    "dim, yellow light": _dimmed,
}


def _tray_at_first() -> Tray:
    tray, width = tray_on_mat(), mat.FRAME_WIDTH
    outline = moved(np.array(tray.outline) * width, _START.homography()) / width
    return Tray(tuple((x, y) for x, y in outline.tolist()), tray.die_size * _START.scale)


def _throws(table: Tabletop, throws: int, rng: Random) -> Counter[str]:
    clock, reader, tray = ManualClock(), DiceReader(), _tray_at_first()
    clock_start, poses = clock.now(), table.pose
    assert poses
    table.pose = lambda now: poses(now - clock_start)
    steady = SteadyCamera(camera := DrawnCamera(table, clock))
    tally: Counter[str] = Counter()
    for throw in range(throws + 1):
        faces = rng.integers(6, size=5).tolist()
        table.change(dice=scatter(faces, rng))
        for _frame in range(_FRAMES):
            clock.advance(_THROW_S / _FRAMES)
            steady.follow(raw := camera.read())
        if not throw:
            continue
        for name, frame, used in (
            ("with", steady.steadied(raw), steady.tray),
            ("without", raw, tray),
        ):
            reading = reader.read(frame.image, BUILT_IN["pips"], used)
            exact = sorted(int(die.face) - 1 for die in reading.dice) == sorted(faces)
            tally[f"{name} exact"] += exact
            tally[f"{name} sure"] += exact and reading.sure
    return tally


def _cost_ms(table: Tabletop, moving: bool) -> float:
    """The mean for a frame, at 30 a second."""
    clock, spent = ManualClock(), []
    steady = SteadyCamera(camera := DrawnCamera(table, clock))
    pictures = []
    for place in (100, 160):
        table.change(hand=(300, place) if moving else None)
        pictures.append(camera.read())
    for number in range(390):
        frame = replace(pictures[number % 2], at=number / 30)
        started = time.process_time()
        steady.follow(frame)
        steady.steadied(frame)
        spent.append(time.process_time() - started)
    return float(np.mean(spent[90:])) * 1000


@benchmark(seed=2027)
@click.option("--throws", default=50, type=COUNT, help="For each scene.")
def main(seed: int, throws: int) -> None:
    cv2.setNumThreads(1)
    scenes = [(name, printed_mat(), poses) for name, poses in _SCENES.items()]
    scenes.append(("bumped, marks up to 3 mm off", with_marks(draw_mat(), 3), _bumped))
    print(f"Of {throws} throws, exact (and sure): with the stage, and without")
    for name, cloth, poses in scenes:
        tally = _throws(Tabletop(seed, cloth, poses), throws, np.random.default_rng(seed))
        cells = (f"{tally[f'{w} exact']:4} ({tally[f'{w} sure']})" for w in ("with", "without"))
        print(f"{name:30}", *cells)
    for name, cloth in (("the mat", printed_mat()), ("no marks", draw_mat())):
        still, moving = (_cost_ms(Tabletop(seed, cloth), each) for each in (False, True))
        print(f"A frame of {name}: {still:.2f} ms while still, {moving:.2f} ms while a hand moves")
