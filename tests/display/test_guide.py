import pytest

from display.screens.guide import open_guide
from display.screens.guide.overview import GuideScreen
from display.screens.guide.panel import BEAT_S, SHOW
from display.screens.home import HomeScreen
from games.text import Text
from table.inputs import Button
from table.preferences import GUIDE_SEEN, TRAYS
from tests.pretend_pi import FlakyCamera


def walk_through(rig):
    open_guide(rig.stage, rig.camera)
    rig.shot("screen")
    rig.press(Button.GO)
    rig.settle()
    rig.shot("aim")
    rig.press(Button.GO)
    rig.throw([0, 2, 5])
    rig.settle()
    rig.shot("tray")
    rig.press(Button.GO)
    rig.throw([1, 3, 4])
    rig.shot("throw")
    assert {"2", "4", "5"} <= set(rig.words().splitlines())
    rig.press(Button.GO)
    for button in Button:
        rig.shot("buttons")
        rig.press(button)
    lit = set()
    for _beat in SHOW:
        rig.wait(BEAT_S, frames=1)
        rig.words()
        lit.update(gpio for gpio in rig.board.map.outputs if rig.board.is_lit(gpio))
    assert lit == set(rig.board.map.outputs)
    rig.wait(6 * BEAT_S, frames=1)
    rig.shot("lights")
    rig.press(Button.GO)
    rig.shot("overview")


@pytest.mark.parametrize(("language", "works"), [("en", "Works"), ("de", "Funktioniert")])
def test_the_guide_tries_every_part(new_rig, language, works):
    rig = new_rig(language=language)
    walk_through(rig)
    assert rig.words().splitlines().count(works) == 6
    rig.press(Button.GO)
    rig.screen(HomeScreen)
    assert rig.memory.get(GUIDE_SEEN)
    assert "drawn" in rig.memory.get(TRAYS)


@pytest.mark.parametrize(("language", "remedy"), [("en", "long leg"), ("de", "lange Bein")])
def test_a_part_that_fails_gets_a_remedy_by_touch_alone(new_rig, language, remedy):
    rig = new_rig(language=language)
    for key in ("settings", "self-test", "go", "skip", "stop", "skip", "stop", "stop", "stop"):
        rig.tap(key)
    assert remedy in rig.words()


def test_crossed_buttons_are_named(rig):
    for key in ("settings", "self-test", "buttons"):
        rig.tap(key)
    rig.press(Button.STOP)
    assert "That was Stop. Press Player 1." in rig.words()


def test_a_box_with_only_a_screen_has_one_step(new_rig):
    rig = new_rig(camera=False)
    rig.health.has_panel = False
    open_guide(rig.stage, rig.camera)
    rig.tap("go")
    assert "This box has no camera." in rig.words()
    rig.tap("go")
    rig.screen(HomeScreen)


def test_a_camera_that_dies_while_it_is_aimed_is_named(rig):
    camera = rig.app.camera_worker.camera = FlakyCamera(rig.tabletop, rig.clock)
    for key in ("settings", "self-test", "aim"):
        rig.tap(key)
    camera.fault = Text("No ribbon.")
    rig.settle()
    rig.screen(GuideScreen)
    assert "No ribbon." in rig.words()


def test_a_reader_that_fails_is_named_at_its_step_and_the_camera_can_still_be_aimed(
    rig, monkeypatch
):
    monkeypatch.setattr("vision.dice.watcher.DiceWatcher.see", lambda *_arguments: {}["model"])
    for key in ("settings", "self-test", "throw"):
        rig.tap(key)
    rig.wait(1.5, frames=3)
    rig.screen(GuideScreen)
    rig.tap("aim")
    rig.wait(1.5, frames=3)
    rig.press(Button.GO)
    assert "KeyError: 'model'" in rig.words()
    assert "Works" in rig.words()
