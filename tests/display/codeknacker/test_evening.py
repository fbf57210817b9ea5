"""Die Codeknacker in each way of owning it, through the real screens and camera."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

from coach.base import Strength
from display.codeknacker.board import BoardView
from display.codeknacker.entry import ENTRY
from display.codeknacker.scan_screen import ScanScreen
from display.screens.home import HomeScreen
from games.codeknacker import kit
from games.codeknacker.moves import Card, KnackerSetup
from games.errors import RuleError
from games.records import as_text, replay
from kits import mat
from kits.codeknacker.geometry import GRID_CORNERS
from kits.codeknacker.scene import LaidBoard, on_table
from table.choices import bot_answers
from table.inputs import PLAYER_BUTTONS, Button
from table.modes.common import BotTurn
from table.sitting import Sitting
from tableside.editions.codeknacker.laying_out import tap_cell
from tableside.simulator.props import available_props
from tests.display.codeknacker.table import (
    BOARD,
    CODE,
    OTHER_CODE,
    RUN,
    begin,
    begin_with_kit,
    claim,
    host_of,
    point_at,
    roll,
    search,
)


def lay(rig, **pieces):
    rig.tabletop.change(pieces=replace(rig.tabletop.layout.pieces, **pieces))
    rig.settle()


def use(rig, label):
    next(p for p in available_props(rig.app, rig.tabletop) if p.label == label).action()
    rig.settle()


def test_with_the_kit_a_claim_costs_one_slap_and_one_tap(rig):
    host = begin_with_kit(rig)
    assert host.view.board == BOARD
    roll(rig, "glass")
    rig.tabletop.change(pieces=LaidBoard(BOARD, CODE, 175))
    rig.wait(0.03, frames=1)
    assert host.race.glass.running
    assert host.race.search.code is None
    rig.settle()
    assert host.race.search.code == CODE

    lay(rig, chips=((0, (4, 4)), (1, RUN[0])))
    rig.press(PLAYER_BUTTONS[1])
    rig.wait(0.03, frames=1)
    rig.tap(f"length-{len(RUN)}")
    assert host.race.search.leader.run == RUN


def test_the_last_card_starts_no_search_even_after_a_restart(rig, new_rig):
    host = begin_with_kit(rig)
    roll(rig, "glass")
    lay(rig, card=CODE)
    rig.press(Button.STOP)
    roll(rig, "glass")
    rig.settle()
    assert host.race.glass is None

    again = new_rig()
    again.tabletop.change(pieces=LaidBoard(BOARD, CODE))
    again.settle()
    assert host_of(again).race.glass is None
    lay(again, card=OTHER_CODE, card_angle=80)
    assert host_of(again).race.search.code == OTHER_CODE


def test_an_unread_card_is_tapped_in_or_left_to_the_table(rig):
    host = begin_with_kit(rig)
    roll(rig, "glass")
    rig.press(Button.GO)
    rig.tap("code-0")
    for name in CODE:
        rig.tap(f"symbol-{name}")
    assert host.race.search.code == CODE
    rig.press(Button.STOP)

    roll(rig, "glass")
    rig.press(Button.GO)
    rig.press(PLAYER_BUTTONS[2])
    rig.tap("length-5")
    rig.press(Button.GO)
    assert host.view.detectives == (0, 0, 5)
    assert Card(code=None) in host.sitting.match.lines()


def test_the_picture_is_turned_to_each_seat(rig):
    host = begin_with_kit(rig, cards="symbols")
    search(rig)
    corners = []
    for seat in range(3):
        rig.press(PLAYER_BUTTONS[seat])
        rig.tap("board", 0.01, 0.99)
        corners.append(host.race.claim.cell)
        rig.press(Button.BACK)
    # At each player's near left: the one on the left of the board has its top left there.
    assert corners == [(8, 0), (0, 0), (0, 8)]
    rig.press(PLAYER_BUTTONS[0])
    rig.tap("turn")
    rig.tap("board", 0.01, 0.99)
    assert host.race.claim.cell == (0, 0)


def test_a_missing_board_says_what_to_do_and_play_can_go_on_without_it(rig):
    begin(rig, "kit")
    rig.settle()
    assert "I see no board" in rig.words()
    rig.press(Button.STOP)
    host = host_of(rig)
    roll(rig, "glass")
    rig.tabletop.change(pieces=LaidBoard(BOARD, CODE))
    rig.settle()
    for seat, verdict in ((0, Button.STOP), (1, Button.GO)):
        rig.press(PLAYER_BUTTONS[seat])
        rig.tap("length-4")
        rig.press(verdict)
    rig.press(Button.STOP)
    assert replay(as_text(host.sitting.match.lines())).state.detectives == (0, 4, 0)


def test_leaving_the_scan_leaves_no_game_to_carry_on(rig):
    begin(rig, "kit")
    for _screen in ("scan", "choices", "players"):
        rig.press(Button.BACK)
    assert rig.screen(HomeScreen)
    assert "go" not in rig.tappable()
    assert rig.store.database.read("SELECT * FROM games") == []


def test_a_scan_that_an_earlier_release_stored_unfinished_is_resumed(rig, new_rig):
    setup = KnackerSetup(players=("Ann", "Ben"), board=None, lead=7)
    Sitting.begin(rig.store, setup, {"board": "kit", "cards": "real", "lead": "7"}, 1)
    rig = new_rig()
    rig.screen(ScanScreen)
    rig.tabletop.change(pieces=LaidBoard(BOARD))
    rig.settle()
    rig.press(Button.GO)
    assert host_of(rig).sitting.match.setup == setup.model_copy(update={"board": BOARD})
    assert host_of(new_rig()).view.board == BOARD


def test_a_slap_counts_while_the_card_is_being_corrected(rig):
    host = begin_with_kit(rig)
    roll(rig, "glass")
    lay(rig, card=CODE)
    rig.tap("code-2")
    rig.press(PLAYER_BUTTONS[1], hasty=True)
    assert rig.board.lit_players() == [1]
    claim(rig, 1, RUN[0], 3)
    assert host.race.search.leader.player == 1


def test_moving_the_chip_does_not_move_the_ring_but_one_tap_corrects_the_camera(rig):
    host = begin_with_kit(rig)
    roll(rig, "glass")
    lay(rig, card=CODE, chips=((0, (4, 4)),))
    rig.press(PLAYER_BUTTONS[0])
    rig.settle()
    lay(rig, chips=((0, RUN[0]),))
    assert host.race.claim.cell == (4, 4)
    for cell in ((5, 5), (6, 6)):
        point_at(rig, cell)
    assert host.race.claim.cell == (5, 5)


def test_before_the_table_the_length_is_timed_and_the_verdict_is_not(new_rig):
    rig = new_rig(camera=False)
    begin(rig, "unscanned", cards="symbols")
    host = search(rig)
    rig.press(PLAYER_BUTTONS[0])
    rig.press(PLAYER_BUTTONS[1])
    rig.wait(11, frames=1)
    assert not host.race.search.verdict_on(0).right
    rig.wait(1, frames=1)
    rig.tap("length-4")
    rig.wait(60, frames=2)
    assert not host.hides_code
    assert "length-3" not in rig.tappable()
    rig.press(Button.GO)
    assert host.view.detectives == (0, 4, 0)


def test_the_scan_leaves_no_game_of_its_own_in_the_store(rig):
    begin_with_kit(rig)
    assert rig.store.database.read("SELECT finished FROM games") == [(0,)]


def test_a_board_on_screen_offers_only_cards_on_screen(rig):
    begin(rig)
    assert host_of(rig).sitting.choices["cards"] == "symbols"


def test_a_box_is_marked_grouped_corrected_and_played(rig, new_rig):
    rig.tabletop.change(pieces=LaidBoard(BOARD))
    begin(rig, "box")
    rig.settle()
    for x, y in map(on_table, GRID_CORNERS):
        rig.tap("view", (x + 1) / mat.VIEW.width, (y - 1) / mat.VIEW.height)
    rig.press(Button.GO)
    rig.settle()
    scan = rig.screen(ScanScreen).host.mode
    assert scan.seen.rows == BOARD
    rig.stage.draw()
    view = BoardView(BOARD, next(t.box for t in rig.stage.ui.targets if t.key == "board").inset(-6))
    for name in ("", BOARD[2][3]):
        tap_cell(rig, view, (2, 3))
        rig.tap(f"symbol-{name}")
        assert (scan.seen.rows == BOARD) == bool(name)
    rig.press(Button.GO)

    rig = new_rig()
    host = host_of(rig)
    roll(rig, "glass")
    rig.tabletop.change(pieces=LaidBoard(BOARD, CODE, 184))
    rig.settle()
    assert host.race.search.code == CODE[::-1]
    rig.tap("code-0")
    rig.tap("reverse")
    assert host.race.search.code == CODE
    lay(rig, chips=((2, RUN[0]),))
    rig.press(PLAYER_BUTTONS[2])
    rig.wait(0.03, frames=1)
    assert host.race.claim.cell == RUN[0]


def test_the_simulators_props_play_the_numbers_side(rig):
    begin(rig, "kit")
    use(rig, "Lay numbers")
    rig.press(Button.GO)
    host = host_of(rig)
    roll(rig, "glass")
    use(rig, "Turn a card")
    assert host.race.search.code in kit.codes(kit.NUMBERS)
    rig.press(PLAYER_BUTTONS[0])
    use(rig, "Chip anywhere")
    assert host.race.claim.cell == rig.tabletop.layout.pieces.chips[0][1]


@pytest.mark.parametrize("language", ["en", "de"])
def test_four_can_play_by_touch_alone_to_the_end(new_rig, language):
    rig = new_rig(camera=False, language=language)
    begin(rig, players=("Maximiliane", "Ben", "Cem", "Dot"), cards="numbers", lead="6")
    host = search(rig)
    rig.tap("help")
    rig.tap("ok")
    rig.tap("player-3")
    assert host.race.finder == 3
    rig.tap("back")
    claim(rig, 3, host.view.runs()[0][0], 3)
    rig.tap("stop")
    while not host.view.over:
        roll(rig, "3")
    assert "Burt" in rig.words()


def test_a_misread_die_is_corrected_in_two_taps(new_rig):
    rig = new_rig(camera=False)
    begin(rig)
    roll(rig, "glass")
    rig.tap("die-0")
    rig.tap("face-2")
    assert (host_of(rig).view.detectives, host_of(rig).view.burt) == ((2, 0, 0), 14)


def against_a_bot(rig, board):
    choices = {"board": board, "dice": "device", **bot_answers({1: Strength.STRONG})}
    rig.launcher.start(ENTRY, ("Ann", "Bot"), choices)


def test_one_child_can_play_a_bot_that_needs_time_to_find_its_runs(new_rig):
    rig = new_rig(camera=False)
    against_a_bot(rig, "screen")
    host, found_after = host_of(rig), []
    while not host.view.over:
        glass, claims = host.race.glass, len(host.race.search.verdicts)
        if glass or host.find(BotTurn):
            rig.wait(1, frames=1)
        else:
            rig.press(Button.GO)
        if glass and len(host.race.search.verdicts) > claims:
            assert host.race.search.verdicts[-1].right
            found_after.append(glass.seconds - glass.left)
    assert host.view.winners == (1,)
    assert min(found_after) > 3


def test_a_bot_cannot_play_an_unscanned_board(rig):
    with pytest.raises(RuleError, match="must know the board"):
        against_a_bot(rig, "unscanned")


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_doubtful_number_of_symbols_is_asked_once(new_rig, monkeypatch, language):
    # Whether the reader doubts is its own affair. Here it always does, until it is told.
    monkeypatch.setattr("vision.boards.grouping._CLEAR_STEP", 99)
    rig = new_rig(language=language)
    rig.tabletop.change(pieces=LaidBoard(BOARD))
    begin(rig, "box")
    rig.settle()
    fine = Mock(wraps=rig.app.camera_worker.camera.read_fine)
    monkeypatch.setattr(rig.app.camera_worker.camera, "read_fine", fine)
    for x, y in map(on_table, GRID_CORNERS):
        rig.tap("view", x / mat.VIEW.width, y / mat.VIEW.height)
    rig.press(Button.GO)
    rig.settle()
    rig.tap("symbols-5")
    rig.settle()
    assert (len(rig.screen(ScanScreen).host.mode.names), fine.call_count) == (5, 2)
    assert "board" in rig.tappable()


def test_the_number_of_symbols_is_not_asked_again_in_the_next_game(rig, monkeypatch):
    monkeypatch.setattr("vision.boards.grouping._CLEAR_STEP", 99)
    rig.tabletop.change(pieces=LaidBoard(BOARD))
    begin(rig, "box")
    rig.settle()
    for x, y in map(on_table, GRID_CORNERS):
        rig.tap("view", x / mat.VIEW.width, y / mat.VIEW.height)
    rig.press(Button.GO)
    rig.settle()
    rig.tap("symbols-6")
    rig.press(Button.GO)

    rig.tabletop.change(pieces=LaidBoard(BOARD[::-1]))
    rig.launcher.start(ENTRY, ("Ann", "Ben"), {"board": "box", "dice": "tap"})
    rig.settle()
    assert "symbols-6" not in rig.tappable()
    rig.press(Button.GO)
    assert host_of(rig).view.board == BOARD[::-1]
