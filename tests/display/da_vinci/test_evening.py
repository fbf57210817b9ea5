"""Da Vinci Code through the real screens."""

import random

import pytest

from bench.da_vinci_games import dealers_move, players_move
from coach.base import Strength
from display.da_vinci.screen import VinciScreen
from games.da_vinci.moves import Guess, Options, VinciSetup
from games.da_vinci.rules import RULES
from games.da_vinci.state import Phase
from games.match import Match
from games.records import as_fields
from table.choices import bot_answers
from table.cues import Lights
from table.da_vinci.clash import Clashing
from table.da_vinci.reading import ExposingDrawn
from table.da_vinci.turn import Calling, Placing
from table.inputs import Button, Finger
from table.modes.common import HandOver
from table.sitting import Sitting
from table.tutor import lessons_wanted
from tableside.editions.da_vinci import EDITION
from tableside.editions.da_vinci.demo import enter
from tableside.editions.da_vinci.props import lay
from tests.games.da_vinci.samples import with_other_secrets

GO, STOP, BACK = Button.GO, Button.STOP, Button.BACK


def begin(rig, tiles="tap", players=2, **choices):
    rig.memory.set(lessons_wanted("da-vinci"), False)
    names = ("Fox", "Owl", "Cat", "Maximiliane")[:players]
    rig.launcher.start(EDITION.entry, names, {"tiles": tiles, **choices})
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
    assert isinstance(host.mode, ExposingDrawn)
    rig.shot("other-colour")
    lay(rig.tabletop, [("b", 6)])
    rig.wait(0.8, frames=6)
    assert (type(host.mode), host.mode.value) == (Placing, 6)
    tap(rig, "value-5", "gap-2")
    assert rows(host)[0] == "w? b? b5 b? w?"


def test_the_simulator_lays_a_tile_that_fits(rig):
    host = dealt_and_drawn(rig, "camera:any")
    call(rig, 1, 2, 7, STOP)
    EDITION.props(rig.stage, rig.tabletop)[0].action()
    rig.settle()
    assert host.mode.value is not None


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
    assert (rows(host)[1], type(host.mode)) == ("b? w5 w8 b?", Calling)


@pytest.mark.parametrize(
    ("keys", "row"), [(["fact-0", "value-3"], "b? w3 w5 b?"), (["stop"], "b? w8 w? b?")]
)
def test_a_clash_is_ended_by_correcting_a_tile_or_taking_the_entry_back(rig, keys, row):
    host = dealt_and_drawn(rig)
    call(rig, 1, 1, 8, GO)
    call(rig, 1, 2, 5, GO)
    tap(rig, *keys)
    assert (rows(host)[1], host.find(Clashing)) == (row, None)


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
    assert 3 not in host.mode.layout().odds


def test_a_hand_for_a_hint_is_a_private_line_and_never_blocks_play(rig):
    host = dealt_and_drawn(rig)
    tap(rig, "menu", "private-hint", "go", "value-1", "value-4")
    rig.shot("hand")
    tap(rig, "value-6", "value-9", "value-2")
    hand = {"do": "hand", "private": [0], "values": [1, 4, 6, 9], "drawn": 2}
    assert as_fields(host.sitting.match.move) == hand
    rig.shot("hint")
    assert "Call the" in rig.words()
    assert host.private
    rig.press(GO)
    call(rig, 1, 0, 4, GO)
    assert rows(host)[1] == "b4 w? w? b?"
    assert not host.private


def test_a_person_handles_the_tiles_of_a_bot(rig):
    host = dealt_and_drawn(rig, **bot_answers({1: Strength.STRONG}))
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
        enter(rig, truth.state, move)
        truth = truth.play(move)
    assert host.sitting.match.summary() == truth.summary()


def test_dealt_tiles_show_only_under_the_holders_finger(rig):
    host = begin(rig, "device", players=3, dashes="pool")
    assert "The others look away while you peek" in rig.words()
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
    tap(rig, "colour-w", "tile-1-0", "value-11")
    assert host.view.phase is Phase.PLACE
    assert [key for key in rig.tappable() if key.startswith("gap")] == [
        f"gap-{n}" for n in range(5)
    ]
    rig.tap("gap-0")
    values = [tile.value for tile in host.sitting.match.state.rows[0]]
    assert values == sorted(values)
    assert (host.asked, host.private) == (1, False)


def test_everybody_is_shown_and_told_the_call_and_where_the_new_tile_went(rig):
    host, heard, tick = begin(rig, "device", players=3), [], rig.stage.tick

    def listen():
        cues = tick()
        heard.extend(str(cue.words) for cue in cues if cue.words)
        return cues

    def shown_and_told(words):
        return words in rig.words() and words in heard and not rig.stage.private

    rig.stage.tick = listen
    rig.tap("colour-w")
    assert shown_and_told("Fox draws a white tile.")
    state = host.sitting.match.state
    tap(rig, "tile-2-1", "value-11")
    colour = {"b": "black", "w": "white"}[state.rows[2][1].colour]
    assert shown_and_told(f"Fox calls the {colour} 11 on Cat's no. 2: wrong.")
    rig.tap("go")
    place = host.sitting.match.move.at + 1
    assert shown_and_told(f"Fox puts the white {state.drawn.value} at no. {place}, face up.")
    rig.tap("colour-b")
    tap(rig, "tile-2-1", f"value-{state.rows[2][1].value}", "stop", "go")
    place = host.sitting.match.move.at + 1
    assert shown_and_told(f"Owl stops, and puts the new tile at no. {place}, hidden.")
    assert list(map(str, host.recap()))[-len(heard) :] == heard


def test_without_a_peek_the_odds_do_not_depend_on_ones_own_tiles(new_rig):
    first = new_rig(camera=False, save=False)
    host = begin(first, "device")
    first.tap("colour-b")
    match = host.sitting.match
    other = with_other_secrets(match, 1, random.Random(1))
    assert other.state.rows[0] != match.state.rows[0]
    assert other.state.rows[1] == match.state.rows[1]
    public, private = [], []
    for game in (match, other):
        rig = new_rig(camera=False, save=False)
        rig.memory.set(lessons_wanted("da-vinci"), False)
        sitting = Sitting.begin(rig.store, game.setup, {"tiles": "device"}, 1, coaching=True)
        sitting.commit(game)
        rig.launcher.resume(sitting)
        rig.step()
        rig.tap("tile-1-1")
        public.append(rig.words())
        rig.tap("hint")
        assert isinstance(rig.host.mode, HandOver)
        tap(rig, "go", "tile-1-1")
        private.append(rig.host.mode.layout().odds)
        assert "Call the" in rig.words()
        rig.tap("go")
        assert rig.words() == public[-1], "The hint leaves no mark"
    assert "%" in public[0]
    assert public[0] == public[1]
    assert private[0] != private[1]


def test_one_person_among_bots_sees_own_tiles_and_hints_with_no_hand_over(rig):
    host = begin(rig, "device", **bot_answers({1: Strength.EASY}))
    tap(rig, "colour-b", "help", "hint")
    rig.step()
    assert "peek" not in rig.tappable()
    assert host.mode.layout().view.drawn.value is not None
    assert (host.mode.spot, host.mode.value) == ((1, host.hint.move.tile), host.hint.move.value)


def test_a_hint_from_public_facts_needs_no_hand(rig):
    host = dealt_and_drawn(rig)
    tap(rig, "menu", "public-hint")
    rig.step()
    assert "Call the" in rig.words()
    rig.press(GO)
    assert "Is it the" in str(host.mode.prompt())


def test_a_hand_that_does_not_fit_is_refused_and_back_leaves_it(rig):
    host = dealt_and_drawn(rig)
    tap(rig, "help", "hint", "go", "value-9", "value-4", "value-6", "value-1", "value-2")
    assert "do not fit" in rig.words()
    for _press in range(5):
        rig.press(BACK)
    assert (type(host.mode), host.private, host.view.drawn.colour) == (Calling, False, "b")


def test_a_clash_lies_on_top_of_a_bots_task(rig):
    host = dealt_and_drawn(rig, **bot_answers({1: Strength.STRONG}))
    call(rig, 1, 0, 0, STOP)
    tap(rig, "value-6", "gap-2", "go", "value-1", "value-3", "value-8", "value-10")
    rig.step()
    tap(rig, "go", "go", "value-7")
    rig.step()
    # A bot calls only what could be right, so the clash needs a call that is put in its mouth.
    wrong = Guess(player=0, tile=0, value=11, hit=True)
    host.replace(host.mode, task := host.task_for_bot(wrong))
    rig.step()
    rig.press(GO)
    rig.wait(5, frames=2)
    assert "This cannot all be true" in rig.words()
    rig.press(STOP)
    assert host.mode is task


def test_a_tile_that_was_read_is_kept_while_its_own_row_is_put_in_order(rig):
    host = dealt_and_drawn(rig)
    call(rig, 1, 1, 3, STOP)
    tap(rig, "value-0", "gap-2", "shift", "tile-0-1", "tile-0-0", "gap-0")
    assert rows(host)[0] == "b0 b? w? b? w?"


@pytest.mark.parametrize("tiles", ["tap", "device"])
def test_a_miss_with_an_empty_pool_forfeits_a_tile(rig, tiles):
    setup = VinciSetup(players=("Fox", "Owl"), options=Options(forfeit=True))
    truth, luck = Match.start(RULES, setup), random.Random(0)
    while truth.state.phase is not Phase.FORFEIT:
        truth = truth.play(dealers_move(truth.state, 3) or players_move(truth.state, luck, skill=0))
    sitting = Sitting.begin(rig.store, setup, {"tiles": tiles}, 1)
    sitting.commit(truth)
    rig.launcher.resume(sitting)
    seat = truth.state.turn
    at, tile = next(each for each in enumerate(truth.state.rows[seat]) if each[1].hidden)
    rig.tap(f"tile-{seat}-{at}")
    rig.shot("forfeit")
    if tiles == "tap":
        rig.tap(f"value-{tile.value}")
    assert rig.host.view.rows[seat][at].shown == tile.value
    assert f"forfeits no. {at + 1}" in str(rig.host.recap()[-1])


def test_bots_play_a_dealt_game_to_its_end(rig):
    bots = bot_answers({0: Strength.STRONG, 1: Strength.EASY})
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
