"""The whole device on the printed mat, under a camera that is out of place."""

from dataclasses import replace

import pytest

from kits.dice.tray import LyingDie
from kits.mat.pose import CameraPose
from kits.mat.scene import printed_mat
from kits.tabletop import draw_mat
from table.inputs import Button, Part
from table.preferences import TRAYS
from table.sights.dice import Tray
from vision.cameras.drawn import tray_on_mat
from vision.dice.reader import DiceReader
from vision.dice.sets import BUILT_IN

ASKEW = CameraPose(shift=(6, 4), turn=183, scale=0.9, gain=0.6)
OLD = Tray(((0, 0), (0.1, 0), (0.1, 0.1)), 0.01)


def on_the_mat(rig):
    rig.memory.set(TRAYS, {"drawn": OLD})
    rig.tabletop.lay_cloth(printed_mat())
    rig.tabletop.pose = lambda _now: ASKEW
    return rig


def test_a_game_needs_no_set_up_and_a_bump_is_no_roll(rig):
    on_the_mat(rig).start_game("code-cracker", "AB", {"dice": "camera:pips"})
    rig.settle()
    rig.throw([0, 1, 2, 5, 5])
    assert sorted(rig.host.view.rolled) == ["1", "2", "3", "chip", "chip"]
    tray, before = rig.camera.tray, rig.host.sitting.match
    rig.tabletop.pose = lambda _now: replace(ASKEW, shift=(6, 34), tilt=(4, 0))
    rig.wait(1, frames=8)
    assert rig.host.sitting.match is before
    assert rig.camera.tray.lean != tray.lean
    assert rig.camera.tray == tray


@pytest.mark.parametrize(("language", "words"), [("en", "I see the mat"), ("de", "sehe die Matte")])
def test_the_guide_needs_no_throw(new_rig, language, words):
    rig = on_the_mat(new_rig(language=language))
    rig.tap("settings")
    rig.tap("self-test")
    for step in ("aim", "tray"):
        rig.tap(step)
        rig.settle()
        rig.shot(step)
        assert words in rig.words()
        rig.press(Button.GO)
    assert "aim" in rig.tappable()
    assert (rig.camera.tray, rig.memory.get(TRAYS)) == (tray_on_mat(), {"drawn": OLD})


def test_a_lost_mat_is_named_and_setting_up_the_tray_gives_it_up(rig):
    for key in ("settings", "self-test", "aim"):
        on_the_mat(rig).tap(key)
    rig.settle()
    rig.tabletop.lay_cloth(draw_mat())
    rig.tabletop.pose = None
    rig.wait(7, frames=7)
    assert "I cannot see the mat" in rig.words()
    rig.tap("back")
    rig.tap("tray")
    rig.settle()
    assert Part.MAT not in rig.health.troubles
    assert rig.camera.tray == OLD


def test_one_die_is_thrown_until_it_has_lain_in_three_places(rig):
    rig.tap("settings")
    rig.tap("tray")
    for place in ((50, 70), (50, 70), (140, 130), (70, 220)):
        assert "go" not in rig.tappable()
        rig.tabletop.change(dice=())
        rig.wait(0.1, frames=1)
        rig.tabletop.change(dice=[LyingDie(2, *place)])
        rig.settle()
        assert ("Throw again" in rig.words()) == (place != (70, 220))
    rig.tap("go")
    for corner in ((36, 50), (158, 50), (158, 242), (36, 242)):
        rig.tabletop.change(dice=[LyingDie(4, *corner)])
        reading = DiceReader().read(rig.tabletop.frame(0), BUILT_IN["pips"], rig.camera.tray)
        assert ([die.face for die in reading.dice], reading.sure) == (["5"], True)
