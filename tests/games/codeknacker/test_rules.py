import pytest

from games.codeknacker.runs import all_runs
from games.records import replay
from tests.records import as_record, refusal_of_last, state_after

# "vwxyz" runs whole along the top, as four down the left, and as three up from the far corner.
BOARD = [list(row) for row in ("vwxyz.", "......", "v.....", "w..x..", "x...w.", "y....v")]
GLASS = {"do": "roll", "face": "glass"}
CARD = {"do": "card", "code": list("vwxyz")}
TIMEOUT = {"do": "timeout"}


def table(players=3, **changes):
    names = ["Ann", "Ben", "Cem", "Dot", "Eve"][:players]
    return {"game": "codeknacker", "players": names, "board": BOARD, "lead": 9, **changes}


def claim(player, length, *cell, **more):
    return {"do": "claim", "player": player, "length": length, "cell": cell or None, **more}


def after_search(*claims, **changes):
    return state_after(table(**changes), GLASS, CARD, *claims)


def test_dots_move_the_roller_and_pass_the_turn():
    state = state_after(table(), {"do": "roll", "face": "2"}, {"do": "roll", "face": 3})
    assert (state["detectives"], state["burt"], state["turn"]) == ([2, 3, 0], 9, 2)


@pytest.mark.parametrize(("players", "burt"), [(2, 11), (3, 10), (4, 10)])
def test_a_glass_moves_burt_and_keeps_the_turn(players, burt):
    state = state_after(table(players), GLASS, CARD)
    assert (state["burt"], state["turn"]) == (burt, 0)


@pytest.mark.parametrize(
    ("claims", "detectives"),
    [
        ([TIMEOUT], [0, 0, 0]),
        ([claim(1, 3, 0, 0), TIMEOUT], [0, 3, 0]),
        ([claim(1, 3, 5, 5), TIMEOUT], [0, 3, 0]),
        ([claim(1, 3, 5, 5), claim(0, 4, 2, 0), TIMEOUT], [4, 0, 0]),
        ([claim(1, 3, 0, 0), claim(2, 5, 0, 0)], [0, 0, 5]),
        ([claim(1, 5, 2, 0), TIMEOUT], [0, 0, 0]),
        ([claim(1, 5, 2, 0), claim(2, 3, 2, 0), TIMEOUT], [0, 0, 3]),
        ([claim(1, 3, 0, 4), TIMEOUT], [0, 0, 0]),
        ([claim(0, 3, 1, 1), claim(1, 3, 0, 0), claim(2, 4, 5, 5)], [0, 3, 0]),
        ([claim(1, 4, 1, 1, right=True), TIMEOUT], [0, 4, 0]),
    ],
)
def test_the_highest_true_claim_moves_and_the_turn_passes_from_the_roller(claims, detectives):
    state = after_search(*claims)
    assert (state["detectives"], state["turn"]) == (detectives, 1)


def test_diagonals_can_be_ruled_out():
    state = after_search(claim(1, 3, 5, 5), TIMEOUT, options={"diagonals": False})
    assert state["detectives"] == [0, 0, 0]


def test_runs_do_not_wrap():
    assert all_runs((("b", "c", "a"), ("b", "c", "x"), ("b", "x", "x")), tuple("abcde"), True) == []


def test_a_verdict_shows_no_more_of_a_run_than_was_claimed():
    state = replay(as_record(table(), GLASS, CARD, claim(0, 3, 0, 0))).state
    assert state.search.leader.run == ((0, 0), (0, 1), (0, 2))
    assert [len(run) for run in state.runs()] == [5, 4, 3]


@pytest.mark.parametrize("lead", [2, 3])
def test_reaching_or_passing_burt_wins(lead):
    lines = [table(lead=lead), {"do": "roll", "face": "3"}]
    assert state_after(*lines)["winners"] == [0]
    assert "over" in refusal_of_last(*lines, GLASS)


def test_a_search_can_be_won_out_of_turn_but_only_once_it_ends():
    assert not after_search(claim(2, 4, 0, 0), lead=3)["over"]
    assert after_search(claim(2, 4, 0, 0), TIMEOUT, lead=3)["winners"] == [2]


def test_with_no_board_the_table_judges():
    lines = [table(board=None), GLASS, {"do": "card", "code": None}]
    assert "right" in refusal_of_last(*lines, claim(0, 3, 0, 0))
    state = state_after(*lines, claim(0, 5, right=False), claim(1, 4, right=True), TIMEOUT)
    assert state["detectives"] == [0, 4, 0]


def test_symbols_may_be_numbers_or_differ_in_case():
    lines = [table(board=[[1, 2, "Key"]]), GLASS, {"do": "card", "code": ["1", 2, "KEY", 4, 5]}]
    assert state_after(*lines, claim(0, 3, 0, 0), TIMEOUT)["detectives"] == [3, 0, 0]


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ([table(1)], "2 to 4"),
        ([table(5)], "2 to 4"),
        ([table(lead=0)], "head start"),
        ([table(board=[])], "same length"),
        ([table(board=[["a", "b"], ["a"]])], "same length"),
        ([table(board=[["a"] * 41])], "at most 40"),
        ([table(), {"do": "roll", "face": "4"}], "1, 2, 3"),
        ([table(), CARD], "die comes next"),
        ([table(), TIMEOUT], "die comes next"),
        ([table(), GLASS, claim(0, 3, 0, 0)], "card is turned over"),
        ([table(), GLASS, {"do": "card", "code": list("vwxy")}], "five symbols"),
        ([table(), GLASS, CARD, GLASS], "search is on"),
        ([table(), GLASS, CARD, claim(3, 3, 0, 0)], "0 to 2"),
        ([table(), GLASS, CARD, claim(0, 2, 0, 0)], "3, 4 or 5"),
        ([table(), GLASS, CARD, claim(0, 3, 6, 0)], "on the board"),
        ([table(), GLASS, CARD, claim(0, 3)], "cell"),
        ([table(), GLASS, CARD, claim(0, 3, 1, 1), claim(0, 3, 0, 0)], "only once"),
        ([table(), GLASS, CARD, claim(0, 3, 0, 0), claim(0, 5, 0, 0)], "only once"),
        ([table(), GLASS, CARD, claim(0, 3, 0, 0), claim(1, 3, 5, 5)], "Left: 4, 5"),
        ([table(), GLASS, CARD, claim(0, 4, 0, 0), claim(1, 3, 5, 5)], "Left: 5"),
        ([table(), GLASS, CARD, claim(0, 5, 0, 0), TIMEOUT], "die comes next"),
    ],
)
def test_a_refusal_names_the_rule(lines, words):
    assert words in refusal_of_last(*lines)
