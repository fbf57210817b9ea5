from display.guard import Control, PressGuard, Situation
from table.inputs import Button

GO, STOP = Control(Button.GO), Control(Button.STOP)


def changed(cause, before=None, after=None, keys=()):
    guard = PressGuard()
    guard.follow(before or Situation("before"), 0, None, ())
    guard.follow(after or Situation("after"), 10, cause, keys)
    return guard


def test_only_the_same_button_or_place_again_is_a_double_tap():
    guard = changed(Control.touched("go", (600, 440)))
    assert not guard.admits(GO, 10.3)
    assert not guard.admits(Control.touched("card-1", (610, 430)), 10.3)
    assert guard.admits(Control.touched("card-1", (200, 430)), 10.1)
    assert guard.admits(STOP, 10.1)
    assert guard.admits(GO, 10.5)


def test_a_press_on_its_way_when_the_screen_changed_by_itself_is_dropped():
    guard = changed(None, keys=["menu", "go"])
    assert not guard.admits(STOP, 9.99)
    assert not guard.admits(Control.touched("go", (600, 440)), 10.3)
    assert not guard.admits(Control.touched("face-1", (100, 440)), 10.3)
    assert guard.admits(Control.touched("menu", (780, 20)), 10.1)
    assert guard.admits(Control(Button.PLAYER_1), 10.0)
    assert guard.admits(STOP, 10.5)


def test_after_a_bots_turn_go_counts_once_the_drumming_has_paused():
    guard = changed(GO, before=Situation("bot", hurried=True))
    assert not any(guard.admits(GO, 10 + 0.7 * beat) for beat in range(1, 6))
    assert guard.admits(GO, 14.6)
