"""Drawn sequences at 30 frames a second. None may give a false roll, or one roll twice."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from kits import mat
from kits.dice.tray import LyingDie
from kits.tabletop import Tabletop
from table.sights.dice import InTray, WatchDice
from vision.cameras import Frame
from vision.cameras.drawn import tray_on_mat
from vision.dice.watcher import DiceWatcher
from vision.worker import WatcherContext


class Scene:
    """Takes each throw as a game would: at once, and then it waits for the next."""

    def __init__(self, data):
        self.table = Tabletop(seed=4)
        self.watcher = DiceWatcher(WatcherContext(None, data))
        self.watch = WatchDice(5, 0, tray=tray_on_mat())
        self.now, self.rolls, self.seen = 0.0, [], []
        self.optics = lambda image: image
        self.run(0.2)

    def run(self, seconds):
        for _ in range(round(seconds * 30)):
            self.now += 1 / 30
            frame = Frame(self.optics(self.table.frame(self.now)), self.now)
            if sight := self.watcher.see(frame, self.watch):
                self.seen.append(sight)
                if sight.status is InTray.THROWN and len(sight.dice) == self.watch.count:
                    self.rolls.append("".join(sorted(die.face for die in sight.dice)))
                    self.watch = replace(self.watch, counted=len(self.rolls))

    def throw(self, faces, pause=0.2):
        self.table.throw([int(face) - 1 for face in faces], self.now + pause)
        self.run(pause + 0.85)
        self.table.change(dice=self.table.layout.thrown, thrown=())

    def expect(self, count):
        self.watch = replace(self.watch, count=count)

    def reach(self, x, y, dice=None):
        """A hand comes in, leaves `dice` behind, and goes."""
        for share in (0.4, 1):
            self.table.change(hand=(x, 330 + (y - 330) * share))
            self.run(0.07)
        self.run(0.2)
        self.table.change(hand=None, dice=self.table.layout.dice if dice is None else dice)
        self.run(0.25)

    @property
    def status(self):
        return self.seen[-1].status


@pytest.fixture
def scene(data):
    scene = Scene(data)
    scene.throw("12346")
    assert scene.rolls == ["12346"]
    scene.rolls.clear()
    scene.watch = replace(scene.watch, counted=-1)
    return scene


def test_each_throw_counts_once_also_with_the_same_faces(scene):
    scene.throw("12346")
    scene.run(1)
    scene.throw("55561", pause=0)
    assert scene.rolls == ["12346", "15556"]


def test_nothing_is_read_while_a_hand_stays(scene):
    scene.table.change(hand=mat.TRAY.middle)
    scene.throw("22222")
    assert (scene.status, scene.rolls) == (InTray.HAND, [])
    scene.table.change(hand=None)
    scene.run(0.3)
    assert scene.rolls == ["22222"]


def test_dice_picked_out_one_by_one_are_no_roll_at_any_count(scene):
    for left in (4, 3, 2, 1):
        scene.expect(left)
        dice = scene.table.layout.dice
        scene.table.change(aside=[die.face for die in dice[left:]])
        scene.reach(dice[-1].x, dice[-1].y, dice[:left])
        assert (scene.status, len(scene.seen[-1].dice)) == (InTray.LYING, left)
    scene.throw("1")
    assert scene.rolls == ["1"]


@pytest.mark.parametrize("left", [5, 1])
@pytest.mark.parametrize("tipped", [False, True])
def test_a_nudged_die_is_no_roll(scene, left, tipped):
    first, *others = scene.table.layout.dice[:left]
    scene.expect(left)
    scene.reach(first.x, first.y, [first, *others])
    nudged = replace(first, y=first.y + 4, spin=first.spin + 0.4, face=4 if tipped else first.face)
    scene.reach(first.x, first.y, [nudged, *others])
    assert scene.rolls == []


def test_dice_pushed_together_are_no_roll(scene):
    gathered = [
        LyingDie(die.face, 40 + 22 * n, 60) for n, die in enumerate(scene.table.layout.dice)
    ]
    scene.reach(*mat.TRAY.middle, gathered)
    assert (len(scene.seen[-1].dice), scene.rolls) == (5, [])


def test_a_light_switched_off_and_on_is_no_roll(scene):
    for gain in (0.5, 0.02, 1.3, 1):
        scene.optics = lambda image, gain=gain: cv2.convertScaleAbs(image, alpha=gain)
        scene.run(0.3)
    assert scene.rolls == []


def test_mains_flicker_neither_makes_a_roll_nor_hides_one(scene):
    rows = np.arange(mat.FRAME_HEIGHT, dtype=np.float32)[:, None, None]

    def flicker(image):
        bands = 1 + 0.15 * np.sin(rows / 35 + np.float32(scene.now * 2 * np.pi * 100))
        return cv2.convertScaleAbs(image * bands)

    scene.optics = flicker
    scene.run(0.4)
    scene.throw("11335")
    assert scene.rolls == ["11335"]


@pytest.mark.parametrize("left", [5, 1])
def test_a_bumped_camera_is_no_roll_and_the_next_throw_still_is(scene, left):
    scene.expect(left)
    scene.reach(*mat.TRAY.middle, scene.table.layout.dice[:left])
    for shift in ((30, -22), (6, 9)):
        scene.optics = lambda image, shift=shift: np.roll(image, shift, (0, 1))
        scene.run(0.3)
    scene.throw("5" * left)
    assert scene.rolls == ["5" * left]


def test_dice_beside_the_tray_are_ignored(scene):
    scene.table.change(aside=[5, 5])
    scene.expect(3)
    scene.throw("124")
    assert scene.rolls == ["124"]


def test_a_throw_counts_once_under_a_camera_that_never_stops_drifting(scene):
    def drift(image):
        return np.roll(image, (round(5 * np.sin(scene.now * 9)), round(scene.now * 4)), (0, 1))

    scene.optics = drift
    scene.run(0.4)
    scene.throw("22556")
    scene.run(1)
    assert scene.rolls == ["22556"]


def test_a_tumbling_die_in_a_frame_that_is_repeated_is_not_at_rest(scene):
    scene.table.throw([4, 4, 4, 4, 0], scene.now + 0.2)
    scene.run(0.7)
    stalled = scene.table.frame(scene.now)
    scene.optics = lambda _image: stalled
    scene.run(0.17)
    assert scene.rolls == []
    scene.optics = lambda image: image
    scene.run(0.4)
    assert scene.rolls == ["15555"]


def test_a_picture_that_is_too_dark_is_named(scene):
    scene.optics = lambda image: cv2.convertScaleAbs(image, alpha=0.003)
    scene.run(0.4)
    assert scene.status is InTray.DARK
