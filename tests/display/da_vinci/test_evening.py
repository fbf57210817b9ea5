"""Da Vinci Code through the real screens."""

import random

import pytest

from bench.da_vinci_games import dealers_move, players_move
from coach.base import Strength
from display.da_vinci.screen import VinciScreen
from display.screens.choices import start_game
from games.da_vinci.state import Phase
from games.records import as_fields
from table.bots import bot_choices
from table.cues import Lights
from table.da_vinci.draft import Step
from table.inputs import Button, Finger
from table.tutor import lessons_wanted
from tableside.editions.da_vinci import EDITION
from tableside.editions.da_vinci.demo import enter
from tableside.editions.da_vinci.props import lay

GO, STOP, BACK = Button.GO, Button.STOP, Button.BACK


def begin(rig, tiles="tap", players=2, **choices):
    rig.memory.set(lessons_wanted("da-vinci"), False)
    names = ("Fox", "Owl", "Cat", "Maximiliane")[:players]
    start_game(rig.stage, EDITION.entry, names, {"tiles": tiles, **choices})
    rig.step()
    return rig.screen(VinciScreen).host


def tap(rig, *keys):
    for key in keys:
        rig.tap(key)


def dealt_and_drawn(rig, tiles="tap", **choices):
    host = begin(rig, tiles, **choices)
    tap(rig, *(f"colour-{colour}" for colour in "wbbw" + "bwwb" + "b"))
    return host


def call(rig, seat, index, value, answer):
    tap(rig, f"tile-{seat}-{index}", f"value-{value}")
    rig.press(answer)


def rows(host):
    return [" ".join(row) for row in host.sitting.match.summary()["rows"]]


def test_a_turn_is_a_colour_a_tile_a_number_an_answer_and_a_gap(rig):
    host = dealt_and_drawn(rig)
    tap(rig, "tile-1-2", "value-7")
    assert "Is it the white 7?" in rig.words()
    assert host.lights() == Lights.of(1)
    rig.press(GO)
    rig.press(STOP)
    rig.tap("gap-1")
    assert rows(host) == ["w? b? b? b? w?", "b? w? w7 b?"]
    assert host.view.turn == 1


def test_the_camera_reads_the_tile_that_a_miss_exposes_and_one_tap_overrules_it(rig):
    host = dealt_and_drawn(rig, "camera:any")
    call(rig, 1, 2, 7, STOP)
    lay(rig.tabletop, [("w", 4)])
    rig.settle()
    assert host.step is Step.VALUE
    rig.shot("other-colour")
    lay(rig.tabletop, [("b", 6)])
    rig.wait(0.8, frames=6)
    assert host.draft.value == 6
    tap(rig, "value-5", "gap-2")
    assert rows(host)[0] == "w? b? b5 b? w?"


def test_the_simulator_lays_a_tile_that_fits(rig):
    host = dealt_and_drawn(rig, "camera:any")
    call(rig, 1, 2, 7, STOP)
    EDITION.props(rig.stage, rig.tabletop)[0].action()
    rig.settle()
    assert (host.draft.value, host.draft.suggested) != (None, None)


def test_a_row_in_the_wrong_order_is_shown_and_put_right(rig):
    host = dealt_and_drawn(rig)
    call(rig, 1, 1, 8, GO)
    call(rig, 1, 2, 5, GO)
    assert "shows the white 8" in rig.words()
    assert "shows the white 5" in rig.words()
    rig.shot("clash")
    tap(rig, "shift", "tile-1-1")
    rig.shot("shift")
    rig.tap("tile-1-2")
    assert (rows(host)[1], host.step) == ("b? w5 w8 b?", Step.TARGET)


@pytest.mark.parametrize(
    ("keys", "row"), [(["fact-0", "value-3"], "b? w3 w5 b?"), (["stop"], "b? w8 w? b?")]
)
def test_a_clash_is_ended_by_correcting_a_tile_or_taking_the_entry_back(rig, keys, row):
    host = dealt_and_drawn(rig)
    call(rig, 1, 1, 8, GO)
    call(rig, 1, 2, 5, GO)
    tap(rig, *keys)
    assert (rows(host)[1], host.repair) == (row, None)


def test_a_false_no_is_struck_out_and_play_goes_on(rig):
    host = dealt_and_drawn(rig)
    call(rig, 1, 1, 3, STOP)
    tap(rig, "value-6", "gap-2", "colour-w")
    call(rig, 0, 0, 11, STOP)
    tap(rig, "value-11", "gap-4", "colour-w")
    call(rig, 1, 1, 3, GO)
    assert "denied the white 3" in rig.words()
    rig.tap("fact-1")
    assert rows(host)[1] == "b? w3 w? b? w11"


def test_misses_and_odds_stay_off_the_screen_until_the_coach_is_on(rig):
    host = dealt_and_drawn(rig)
    call(rig, 1, 1, 3, STOP)
    tap(rig, "value-6", "gap-2", "colour-w")
    call(rig, 0, 0, 11, STOP)
    tap(rig, "value-11", "gap-4", "colour-w", "tile-1-1")
    assert "%" not in rig.words()
    tap(rig, "menu", "coaching")
    rig.step()
    rig.shot("odds")
    assert "%" in rig.words()
    assert 3 not in host.notes.odds((1, 1))


def test_a_hand_for_a_hint_is_a_private_line_and_never_blocks_play(rig):
    host = dealt_and_drawn(rig)
    tap(rig, "menu", "private-hint", "go", "value-1", "value-4")
    rig.shot("hand")
    tap(rig, "value-6", "value-9", "value-2")
    hand = {"do": "hand", "private": [0], "values": [1, 4, 6, 9], "drawn": 2}
    assert as_fields(host.sitting.match.move) == hand
    rig.shot("hint")
    assert "Call the" in rig.words()
    call(rig, 1, 0, 4, GO)
    assert rows(host)[1] == "b4 w? w? b?"
    assert not host.screen_is_private()


def test_a_person_handles_the_tiles_of_a_bot(rig):
    host = dealt_and_drawn(rig, **bot_choices({1: Strength.STRONG}))
    call(rig, 1, 0, 0, STOP)
    tap(rig, "value-6", "gap-2", "go", "value-1", "value-3", "value-8", "value-10")
    rig.step()
    assert "for the bot" in rig.words()
    rig.press(GO)
    tap(rig, "go", "value-7")
    rig.step()
    assert "The bot calls" in rig.words()
    rig.shot("bot")
    rig.press(STOP)
    assert "no. 3, face up" in rig.words()
    rig.press(GO)
    assert (host.view.rows[1][2].shown, host.view.turn) == (7, 0)


def test_four_play_to_the_end_by_touch_in_german_across_a_restart(new_rig):
    rig = new_rig(camera=False, language="de")
    host = begin(rig, players=4, dashes="pool")
    truth, luck = host.sitting.match, random.Random(3)
    while not truth.state.over:
        move = dealers_move(truth.state, 3) or players_move(truth.state, luck, skill=0.9)
        if truth.length == 20:
            rig = new_rig(camera=False, language="de")
            host = rig.screen(VinciScreen).host
        enter(rig, host, truth.state, move)
        truth = truth.play(move)
    assert host.sitting.match.summary() == truth.summary()


def test_dealt_tiles_show_only_under_the_holders_finger(rig):
    host = begin(rig, "device", players=3, dashes="pool")
    assert "Turn the screen to Fox" in rig.words()
    rig.press(GO)
    rig.tap("colour-b")
    hidden = rig.words().split("\n")
    rig.touch(Finger.DOWN, "peek")
    rig.shot("peek")
    own = [tile.value for tile in host.sitting.match.state.unshown if tile.value != "dash"]
    assert sorted(rig.words().split("\n")) == sorted([*hidden, *map(str, own)])
    rig.touch(Finger.UP, "peek")
    assert rig.words().split("\n") == hidden
    rig.press(BACK)
    assert host.view.drawn


def test_a_dealt_tile_is_always_asked_about_and_slides_to_a_right_gap(rig):
    host = begin(rig, "device")
    rig.press(GO)
    tap(rig, "colour-w", "tile-1-0", "value-11")
    assert host.view.phase is Phase.PLACE
    assert [key for key in rig.tappable() if key.startswith("gap")] == [
        f"gap-{n}" for n in range(5)
    ]
    rig.tap("gap-0")
    values = [tile.value for tile in host.sitting.match.state.rows[0]]
    assert values == sorted(values)
    assert "Turn the screen to Owl" in rig.words()


def test_bots_play_a_dealt_game_to_its_end(rig):
    bots = bot_choices({0: Strength.STRONG, 1: Strength.EASY})
    host = begin(rig, "device", dashes="deal", forfeit="yes", **bots)
    for _move in range(300):
        rig.wait(3, frames=1)
    assert host.view.over
    rig.shot("ending")


def test_tiles_are_taught_from_the_menu(rig):
    host = dealt_and_drawn(rig, "camera:any")
    tap(rig, "menu", "teach")
    rig.press(GO)
    rig.settle()
    assert "I see no tile" in rig.words()
    rig.shot("teach")
    lay(rig.tabletop, [("w", 0)])
    rig.press(GO)
    rig.settle()
    assert rig.camera.taught("tiles") == {"Da Vinci Code": ("0",)}
    rig.press(BACK)
    rig.press(BACK)
    call(rig, 1, 2, 7, STOP)
    assert host.watches()[0].tile_set == "Da Vinci Code"
