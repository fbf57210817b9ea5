import pytest

from display.cracked.real import RealCardsScreen
from display.screens.teaching import TeachingScreen
from games.cracked.cards import SPECIALS
from table.cracked.hands import ShowingWin
from table.inputs import Button
from tableside.simulator.props import available_props


def use(rig, key):
    (prop,) = (each for each in available_props(rig.app, rig.tabletop) if each.key == key)
    prop.action()
    rig.settle()


def teach(rig):
    use(rig, "t")
    rig.press(Button.GO)
    rig.settle()


def test_the_home_screen_has_no_props_whatever_lies_on_the_table(rig):
    rig.tabletop.change(pieces=lambda _canvas: None)
    assert available_props(rig.app, rig.tabletop) == []


def test_cracked_is_taught_begun_and_shown_with_props(rig):
    rig.start_game("cracked", ["Fox", "Owl"], {"cards": "camera"})
    rig.tap("teach")
    for card in SPECIALS:
        assert rig.screen(TeachingScreen).label == card
        teach(rig)
    use(rig, "c")
    use(rig, "t")
    rig.settle()
    host = rig.screen(RealCardsScreen).host
    assert host.view.top
    host.open(ShowingWin(host, 0))
    assert [prop.key for prop in available_props(rig.app, rig.tabletop)] == ["c"]


def test_a_tile_can_be_laid_before_its_lesson_is_asked_for(rig):
    rig.start_game("da-vinci", ["Fox", "Owl"], {"tiles": "camera:any"})
    rig.tap("menu")
    rig.tap("teach")
    for value in range(2):
        assert rig.screen(TeachingScreen).label == str(value)
        teach(rig)
    assert rig.camera.taught("tiles")


def test_a_peg_can_be_laid_for_its_lesson(rig):
    rig.start_game("code-breaker", ["Fox"], {"pegs": "camera:own"})
    rig.tap("go")
    use(rig, "q")
    rig.press(Button.GO)
    rig.settle()
    assert rig.screen(TeachingScreen).learned == ["red"]


@pytest.mark.parametrize(
    ("game", "choices"),
    [("code-cracker", {"safes": "own"}), ("codeknacker", {"board": "kit"})],
)
def test_no_prop_shares_a_key_with_go_or_stop(rig, game, choices):
    rig.start_game(game, ["Fox", "Owl"], choices)
    keys = {prop.key for prop in available_props(rig.app, rig.tabletop)}
    assert keys
    assert not keys & {"g", "s"}
