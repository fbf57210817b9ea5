import random

import pytest

from bench.da_vinci_games import played_out, random_setup
from games.da_vinci.rules import RULES
from games.match import Match
from games.records import as_text, replay
from tests.records import as_record, refusal_of_last, state_after


def table(*rows, **options):
    players = ["Fox", "Owl", "Cat", "Elk"][: len(rows)]
    return [{"game": "da-vinci", "players": players, "options": options}, deal(*rows)]


def deal(*rows):
    return {"do": "deal", "rows": rows}


def draw(colour):
    return {"do": "draw", "colour": colour}


def guess(player, tile, value, hit=True):
    return {"do": "guess", "player": player, "tile": tile, "value": value, "hit": hit}


def place(at, value=None):
    return {"do": "place", "at": at, "value": value}


def sweep(player, *values):
    return [guess(player, tile, value) for tile, value in enumerate(values)]


def hand(seat, *values, **more):
    return {"do": "hand", "values": values, "private": [seat], **more}


TWO = table("wbbw", "bwwb")
STOP = {"do": "stop"}


def pool_emptied(**options):
    """Four rows of six, with the higher half of each face up. Fox is to guess."""
    lines = table("bbb", "www", "bbb", "www", **options)
    for turn in range(12):
        seat, value = turn % 4, 6 + turn // 4 + turn % 4 // 2 * 3
        miss = guess((seat + 1) % 4, 0, 11, False)
        lines += [draw("bw"[seat % 2]), miss, place(3 + turn // 4, value)]
    return lines


def test_a_miss_puts_the_drawn_tile_face_up_and_passes_the_turn():
    state = state_after(*TWO, draw("w"), guess(1, 2, 7, False), place(1, 4))
    assert state["rows"][0] == ["w?", "w4", "b?", "b?", "w?"]
    assert (state["pool"], state["turn"], "scores" in state) == (15, 1, False)


def test_stopping_after_a_hit_keeps_the_drawn_tile_hidden():
    state = state_after(*TWO, draw("w"), guess(1, 2, 7), place(4))
    assert state["rows"] == [["w?", "b?", "b?", "w?", "w?"], ["b?", "w?", "w7", "b?"]]


@pytest.mark.parametrize(
    ("moves", "rule"),
    [
        ([guess(1, 0, 1)], "begins by drawing"),
        ([draw("b"), place(0)], "at least one"),
        ([draw("b"), draw("b")], "comes a guess"),
        ([draw("b"), guess(0, 0, 1)], "another player's row"),
        ([draw("b"), guess(2, 0, 1)], "0 to 1"),
        ([draw("b"), guess(1, 4, 1)], "0 to 3"),
        ([draw("b"), guess(1, 0, 12, False)], "0 to 11"),
        ([draw("b"), guess(1, 0, True)], "0 to 11"),
        ([draw("b"), guess(1, 0, 1), guess(1, 0, 1)], "hidden tile"),
        ([draw("b"), guess(1, 0, 1), STOP], "place the drawn tile"),
        ([draw("b"), guess(1, 0, 1), place(2, 5)], "stays hidden"),
        ([draw("b"), guess(1, 0, 1), place(5)], "0 to 4"),
        ([draw("b"), guess(1, 0, 1, False), guess(1, 0, 2)], "face up"),
        ([draw("b"), guess(1, 0, 1, False), place(2)], 'needs its "value"'),
        ([{**draw("b"), "private": [0]}], "in the open"),
    ],
)
def test_a_move_out_of_place_is_refused_with_its_rule(moves, rule):
    assert rule in refusal_of_last(*TWO, *moves)


@pytest.mark.parametrize("rows", [("bwb", "bwb"), ("bwbw",), ("bwbw", "bwbx"), ("bwbw",) * 3])
def test_a_deal_has_a_row_of_four_for_each_player(rows):
    assert "takes 4 tiles" in refusal_of_last(TWO[0], deal(*rows))


def test_a_colour_that_has_run_out_cannot_be_drawn():
    assert "other colour" in refusal_of_last(*table("bbbb", "bbbb", "bbbb"), draw("b"))


def test_black_stands_before_white_of_the_same_number():
    assert state_after(*TWO, draw("b"), *sweep(1, 4, 4))["rows"][1][:2] == ["b4", "w4"]
    reason = refusal_of_last(*TWO, draw("b"), guess(1, 0, 1), guess(1, 2, 8), guess(1, 3, 8))
    assert reason.endswith("Owl's tile no. 3 is the white 8, Owl's tile no. 4 is the black 8.")


def test_a_yes_that_leaves_no_room_for_the_neighbours_is_refused():
    assert state_after(*TWO, draw("b"), guess(1, 0, 9))
    assert "no. 1 is the black 10" in refusal_of_last(*TWO, draw("b"), guess(1, 0, 10))


def test_a_false_no_is_found_once_nothing_explains_it():
    lines = [*TWO, draw("b"), guess(1, 1, 3, False), place(2, 6), draw("b"), guess(0, 0, 0)]
    lines += [place(4), draw("w"), guess(1, 0, 3)]
    assert "no. 2 is not the white 3" in refusal_of_last(*lines, guess(1, 2, 4))
    unsay = {"do": "unsay", "player": 1, "tile": 1, "value": 3}
    assert state_after(*lines, unsay, guess(1, 2, 4))["rows"][1][2] == "w4"


def test_a_face_up_tile_can_be_amended_or_moved():
    lines = [*TWO, draw("b"), guess(1, 1, 3)]
    amend = {"do": "amend", "player": 1, "tile": 1, "value": 5}
    shift = {"do": "shift", "player": 1, "tile": 1, "to": 3}
    assert state_after(*lines, amend, shift)["rows"][1] == ["b?", "w?", "b?", "w5"]
    assert "face up" in refusal_of_last(*lines, {**amend, "tile": 0})
    assert "0 to 3" in refusal_of_last(*lines, {**shift, "to": 4})


@pytest.mark.parametrize("call", [3, 11, "dash"])
def test_a_bluff_is_never_refused(call):
    assert state_after(*TWO, draw("b"), guess(1, 1, 3), guess(1, 0, call, False))


def test_exposing_the_last_row_wins():
    state = state_after(*TWO, draw("b"), *sweep(1, 1, 3, 6, 11))
    assert (state["over"], state["winners"]) == (True, [0])


def test_a_player_who_is_out_is_passed_over():
    lines = [*table("wbbw", "bwwb", "bwbw"), draw("b"), *sweep(1, 1, 3, 6, 11), place(2)]
    assert state_after(*lines)["turn"] == 2


def test_dashes_come_only_from_the_pool_unless_they_are_mixed_in_early():
    start = [draw("b"), guess(1, 1, "dash")]
    assert "white dash" in refusal_of_last(*table("wbbw", "bwwb", dashes=True), *start)
    early = table("wbbw", "bwwb", dashes=True, early_dashes=True)
    assert state_after(*early, *start)["rows"][1][1] == "w-"


def test_dashes_stand_anywhere_and_side_by_side():
    lines = [*table("wbbw", "bwwb", dashes=True), draw("b"), guess(1, 0, 0, False)]
    lines += [place(0, "dash"), draw("b"), guess(0, 1, 0), place(2), draw("w")]
    state = state_after(*lines, guess(1, 0, 1, False), place(0, "dash"))
    assert (state["rows"][0][:3], state["pool"]) == (["w-", "b-", "w0"], 15)


def test_with_an_empty_pool_a_miss_or_a_stop_ends_the_turn():
    lines = pool_emptied()
    assert state_after(*lines, guess(1, 0, 0, False))["turn"] == 1
    assert state_after(*lines, guess(1, 0, 0), STOP)["turn"] == 1
    assert "guess again or stop" in refusal_of_last(*lines, guess(1, 0, 0), place(0))
    assert "comes a guess" in refusal_of_last(*lines, draw("b"))


def test_the_forfeit_exposes_a_tile_of_ones_own():
    lines = [*pool_emptied(forfeit=True), guess(1, 0, 0, False)]
    state = state_after(*lines, {"do": "expose", "tile": 1, "value": 2})
    assert (state["rows"][0][1], state["turn"]) == ("b2", 1)
    assert "hidden tiles" in refusal_of_last(*lines, {"do": "expose", "tile": 5, "value": 8})


def won_round(loser, *shown):
    return [draw("b"), *sweep(loser, 1, 3, 6, 11), {"do": "show", "values": shown}]


def test_a_tournament_adds_up_three_rounds_and_moves_the_start_on():
    lines = [
        *table("bwwb", "bwwb", tournament=True, dashes=True),
        *won_round(1, 9, 0, 2, 4, "dash"),
    ]
    state = state_after(*lines)
    assert (state["scores"], state["turn"], state["over"]) == ([4 + 3 + 5 + 15, 0], 1, False)
    lines += [deal("bwwb", "bwwb"), *won_round(0, 10, 9, 9, 8, 7)]
    lines += [deal("bwwb", "bwwb"), *won_round(1, 0, 0, 2, 5, 9)]
    state = state_after(*lines)
    assert (state["scores"], state["winners"]) == ([55, 55], [0, 1])


@pytest.mark.parametrize(
    "shown", [(0, 2, 4, 9), (0, 2, 4, 9, "dash"), (1, 3, 6, 11, 11), (5, 5, 5, 7, 8)]
)
def test_the_winner_shows_only_what_they_can_hold(shown):
    assert "The winner" in refusal_of_last(
        *table("bwwb", "bwwb", tournament=True), *won_round(1, *shown)
    )


def test_a_hand_is_known_to_its_seat_alone_and_a_refusal_does_not_quote_it():
    lines = [*TWO, hand(1, 2, 5, 7, 10), draw("b")]
    match = replay(as_record(*lines))
    assert [match.view(seat).rows[1][3].value for seat in (None, 0, 1)] == [None, None, 10]
    assert not any(map(str.isdigit, refusal_of_last(*lines, guess(1, 1, 5, False))))
    assert state_after(*lines, hand(1), guess(1, 1, 5, False))
    assert "own seat" in refusal_of_last(*TWO, {**hand(1, 2, 5, 7, 10), "private": [0, 1]})
    assert "just drawn" in refusal_of_last(*lines, hand(1, 2, 5, 7, 10, drawn=3))


@pytest.mark.parametrize("seed", range(12))
def test_a_dealt_game_is_a_valid_public_record(seed):
    luck = random.Random(seed)
    match = played_out(Match.start(RULES, random_setup(luck)), luck)
    assert replay(as_text(match.lines_seen_by(None))).summary() == match.summary()
