"""The timer and the dice reader on the home screen."""

import pytest

from display.screens.dice_reader import DiceReaderScreen
from display.screens.timer import TimerScreen
from table.inputs import Button


def test_the_timer_runs_pauses_rings_and_remembers_its_time(new_rig):
    rig = new_rig(camera=False)
    rig.tap("timer")
    rig.tap("seconds=30")
    rig.tap("seconds-less")
    rig.press(Button.GO)
    rig.wait(10, frames=1)
    rig.press(Button.PLAYER_3)
    rig.press(Button.PLAYER_1)
    assert rig.board.lit_players() == [2]
    rig.press(Button.GO)
    rig.wait(100, frames=1)
    assert "0:15" in rig.words()
    rig.press(Button.GO)
    rig.wait(15, frames=1)
    assert "Time is up!" in rig.words()
    assert all(map(rig.board.is_lit, rig.board.map.lower_sand))
    rig.press(Button.GO)
    assert rig.screen(TimerScreen).hourglass.left == pytest.approx(25, abs=0.2)

    again = new_rig(camera=False, language="de")
    again.tap("timer")
    assert "0:25" in again.words()


def test_the_dice_reader_adds_up_a_throw_and_takes_a_correction(rig):
    rig.tap("dice-reader")
    rig.throw([0, 3, 5])
    assert "Total: 11" in rig.words()
    rig.tap("die-0")
    rig.tap("face-2")
    assert "Total: 12" in rig.words()


def test_with_no_camera_the_dice_reader_rolls(new_rig):
    rig = new_rig(camera=False, language="de")
    rig.tap("dice-reader")
    rig.tap("count-more")
    rig.press(Button.GO)
    faces = rig.screen(DiceReaderScreen).faces
    assert len(faces) == 3
    assert f"Summe: {sum(map(int, faces))}" in rig.words()


def test_a_doubled_answer_in_the_dice_reader_does_not_roll_the_throw_away(rig):
    rig.tap("dice-reader")
    rig.throw([0, 3, 5])
    rig.tap("die-0")
    rig.tap_again(rig.tap("face-6"))
    assert rig.screen(DiceReaderScreen).faces == ["6", "4", "6"]
