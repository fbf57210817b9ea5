from collections import Counter
from itertools import combinations

import pytest

from games.cracked.cards import STAND_IN_CODES, whole_deck
from games.cracked.moves import Action, Secret
from games.records import as_fields, as_text, replay
from tests.games.cracked.samples import dealt_game
from tests.records import as_record, refusal_of_last, state_after

DRAW, PASS = {"do": "draw"}, {"do": "pass"}


def table(players=3, top="blue-6", **options):
    return {
        "game": "cracked",
        "players": list("ABCDEFGH"[:players]),
        "top": top,
        "options": options,
    }


def play(*cards):
    return {"do": "play", "cards": cards}


def action(card, source=None, **keys):
    return {"do": "action", "card": card, "from": source, **keys}


def show(player, code, *cards):
    return {"do": "show", "player": player, "code": code, "cards": cards}


def catch_up(hands, turn=0, top="blue-6", **keys):
    return {"do": "catch-up", "top": top, "turn": turn, "hands": hands, **keys}


def hand(player, *cards, code="0158"):
    return {"do": "hand", "player": player, "cards": cards, "code": code, "private": [player]}


def position(*lines):
    return replay(as_record(*lines)).state


def test_the_deck_and_the_stand_in_codes():
    assert (whole_deck().total(), whole_deck(with_reset=False).total()) == (110, 109)
    assert set(Counter("".join(STAND_IN_CODES)).values()) == {4}
    assert max(len(set(a) & set(b)) for a, b in combinations(STAND_IN_CODES, 2)) == 2


@pytest.mark.parametrize(
    "cards", [["blue-0"], ["red-6"], ["red-2", "yellow-4"], ["red-3", "red-3"], ["red-6", "red-0"]]
)
def test_colour_number_and_sum_fit(cards):
    state = state_after(table(), play(*cards))
    assert (state["top"], state["hands"], state["turn"]) == (cards[-1], [7 - len(cards), 7, 7], 1)


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        ([play("red-5")], "A blue 6 takes a blue card, any 6, or two cards that add up to 6."),
        ([play("blue-1", "blue-2")], "add up to 6"),
        ([play("red-1", "red-2", "red-3")], "exactly two"),
        ([play()], "exactly two"),
        ([play("joker")], "never played"),
        ([action("joker")], "never played"),
        ([play("skip")], "action pile"),
        ([action("blue-1")], "number pile"),
        ([play("green-6")], "red, blue, yellow or purple"),
        ([play("blue-6"), play("blue-6")], "only 2 times"),
        ([PASS], "one of three"),
        ([DRAW, DRAW], "After a draw"),
        ([DRAW, action("skip")], "After a draw"),
        ([action("plus2"), play("blue-1")], "draw 2 cards"),
        ([action("plus2"), action("skip")], "Only a +2"),
        ([action("plus2"), DRAW, PASS], "one of three"),
        ([action("swap", "actions")], "pile is empty"),
        ([action("swap")], "must take a card"),
        ([action("swap", "numbers"), DRAW], "needs a top card"),
        ([action("swap", "numbers"), {"do": "reveal", "card": "gift"}], "needs a top card"),
        ([action("swap", "numbers"), {"do": "reveal", "card": None}], "needs a top card"),
        ([{"do": "reveal", "card": "red-1"}], "one of three"),
        ([action("gift", 0)], "another player"),
        ([action("gift", 3)], "another player"),
        ([action("gift", True)], "a seat or null"),
        ([action("skip", 1)], "Only a swap or a gift"),
        ([action("reset", target=0)], "another player"),
        ([action("reset")], "another player"),
        ([action("reset", target=1), action("reset", target=0)], "only once"),
        ([catch_up([1, 7, 7]), play("red-1", "red-5")], "too few"),
        ([catch_up([0, 7, 7]), action("skip")], "too few"),
        ([catch_up([7, 0, 7]), action("gift", 1)], "who has cards"),
        ([catch_up([50, 50, 10])], "at most 109"),
        ([catch_up([7, 7])], "Every player"),
        ([catch_up([7, 7, 7], penalty=2)], "needs a +2"),
        ([show(0, "1234", "red-1", "red-2", "red-3", "red-4")], "has 7 cards"),
        ([show(3, "1234", "red-1", "red-2", "red-3", "red-4")], "0 to 2"),
        ([{**DRAW, "private": [0]}], "in the open"),
        ([{**hand(0), "private": [0, 1]}], "secret"),
        ([hand(0, "red-1", "red-1"), hand(1, "red-1")], "only 2 times"),
    ],
)
def test_refusals_name_the_rule(lines, rule):
    assert rule in refusal_of_last(table(), *lines)


def test_set_up():
    assert "number card" in refusal_of_last(table(top="joker"))
    assert "2 to 8" in refusal_of_last(table(players=1))
    assert state_after(table(8))["pile"] == 53
    assert state_after(table(8, reset=False))["pile"] == 52
    assert "without the Reset" in refusal_of_last(table(reset=False), action("reset", target=1))


def test_penalties_stack_and_drawing_clears_them():
    state = state_after(table(), *[action("plus2")] * 3)
    assert (state["penalty"], state["turn"]) == (6, 0)
    state = state_after(table(), *[action("plus2")] * 3, DRAW)
    assert (state["penalty"], state["turn"], state["hands"]) == (0, 1, [12, 6, 6])


def test_reverse_and_skip():
    assert state_after(table(5), action("reverse"), action("skip"))["turn"] == 2
    assert state_after(table(2), action("skip"))["turn"] == 0
    assert state_after(table(2), action("reverse"))["turn"] == 1
    assert state_after(table(2, reverse_skips=True), action("reverse"))["turn"] == 0
    assert state_after(table(3, reverse_skips=True), action("reverse"))["turn"] == 2


def test_a_swap_of_a_swap_and_of_a_spent_plus_two():
    state = position(table(), action("plus2"), DRAW, *[action("swap", "actions")] * 2)
    assert (state.actions, state.penalty, state.sizes) == (("swap",), 0, (6, 9, 7))


def test_a_swap_uncovers_the_lower_card_of_a_pair():
    assert position(table(), play("red-2", "red-4"), action("swap", "numbers")).top == "red-2"


def test_a_swap_of_the_only_number_card_restarts_the_pile():
    lines = [table(), action("swap", "numbers")]
    assert (state_after(*lines)["top"], state_after(*lines)["turn"]) == (None, 1)
    state = state_after(*lines, {"do": "reveal", "card": "red-0"})
    assert (state["top"], state["turn"], state["pile"]) == ("red-0", 1, 87)


def test_with_no_number_card_to_turn_over_any_card_starts_the_pile():
    lines = [table(2), *[DRAW, PASS] * 95, action("swap", "numbers")]
    assert "is empty" in refusal_of_last(*lines, {"do": "reveal", "card": "red-0"})
    assert position(*lines, {"do": "reveal", "card": None}, play("red-9")).top == "red-9"


def test_a_gift_may_be_declined_and_says_so_in_the_record():
    assert state_after(table(), action("gift", 1))["hands"] == [7, 7, 7]
    state = state_after(table(), {"do": "action", "card": "gift"})
    assert (state["hands"], state["pile"]) == ([6, 7, 7], 88)
    assert as_fields(Action(card="gift")) == {"do": "action", "card": "gift", "from": None}
    assert as_fields(Action(card="skip")) == {"do": "action", "card": "skip"}


def test_an_empty_hand_offers_nothing():
    lines = [table(), catch_up([4, 0, 2]), {"do": "ask"}]
    assert position(*lines).to_offer == 2
    winning = show(0, "1234", "joker", "joker", "joker", "joker")
    assert "under way" in refusal_of_last(*lines, winning)
    assert "under way" in refusal_of_last(*lines, action("gift", 2))
    state = position(*lines, {"do": "offer", "player": 2, "card": "red-1"}, action("gift", 2))
    assert (state.sizes, state.turn) == ((4, 0, 2), 1)


def test_the_reshuffle_keeps_both_top_cards_and_waits_until_a_card_is_needed():
    lines = [table(2), play("red-2", "red-4"), action("reverse"), action("reverse")]
    lines += [DRAW, PASS] * 95
    assert (position(*lines).stock, len(position(*lines).numbers)) == (0, 3)
    state = position(*lines, DRAW)
    assert (state.stock, state.numbers, state.actions) == (2, ("red-4",), ("reverse",))


def test_a_penalty_larger_than_the_piles_is_forgiven():
    lines = [table(2), *[DRAW, PASS] * 94, action("plus2"), action("plus2"), DRAW]
    state = state_after(*lines)
    assert (state["hands"], state["penalty"], state["pile"]) == ([55, 53], 0, 0)
    assert state_after(*lines, DRAW, PASS)["hands"] == [55, 53]
    assert "or pass" in refusal_of_last(*lines, DRAW, play("blue-1"))


@pytest.mark.parametrize("before", [[], [DRAW], [action("plus2")], [action("swap", "numbers")]])
def test_a_win_counts_out_of_turn(before):
    lines = [table(), catch_up([7, 4, 7]), *before]
    state = state_after(*lines, show(1, "0077", "red-7", "joker", "red-0", "blue-7"))
    assert (state["over"], state["winners"]) == (True, [1])


@pytest.mark.parametrize(
    "cards",
    [
        ("red-1", "blue-1", "red-3", "red-4"),
        ("red-1", "red-2", "red-3", "skip"),
        ("red-1", "red-2", "joker"),
    ],
)
def test_a_hand_that_is_not_the_code_does_not_win(cards):
    assert "1, 2, 3, 4" in refusal_of_last(table(), catch_up([4, 4, 4]), show(0, "1234", *cards))


def test_private_lines_bind_their_player():
    lines = [table(), catch_up([4, 7, 7]), hand(0, "blue-1", "blue-2", "red-4", "joker")]
    assert "own hand" in refusal_of_last(*lines, play("blue-3"))
    assert "own code" in refusal_of_last(
        *lines, show(0, "1247", "blue-1", "blue-2", "red-4", "joker")
    )
    lines += [DRAW, {"do": "drew", "player": 0, "cards": ["red-2"], "private": [0]}]
    assert "drawn number card" in refusal_of_last(*lines, play("blue-1"))
    assert position(*lines, play("red-4", "red-2")).hands[0].cards == ("blue-1", "blue-2", "joker")


def test_after_catching_up_a_swap_asks_for_the_card_beneath():
    lines = [table(), catch_up([5, 6, 9], turn=2, top="red-3"), action("swap", "numbers")]
    assert position(*lines).top is None
    state = position(*lines, {"do": "reveal", "card": "red-8"})
    assert (state.top, state.stock) == ("red-8", position(*lines).stock)
    assert sum(state.sizes) + len(state.numbers) + len(state.actions) + state.stock == 110


@pytest.mark.parametrize("players", [2, 5, 8])
def test_dealt_games_keep_every_card_and_every_secret(players):
    for match in dealt_game(players, players, most_moves=700, prefer="draw"):
        state = match.state
        assert sum(state.sizes) + len(state.numbers) + len(state.actions) + state.stock == 110
        if not any(hand.unknown for hand in state.hands):
            assert state.unseen().total() == state.stock
        for viewer in () if state.over else (None, 0, 1):
            for seat, seen in enumerate(match.view(viewer).hands):
                assert (
                    seen == state.hands[seat] if seat == viewer else not (seen.cards or seen.code)
                )
            assert match.view(viewer).drawn is None or viewer == state.turn
    assert match.state.reshuffles
    public = match.lines_seen_by(None)
    assert not any(isinstance(line, Secret) for line in public)
    assert replay(as_text(public)).summary() == match.summary()
