import pytest

from coach.advice import hint_for, review
from games.records import as_fields, replay
from tests.games.cracked.test_rules import DRAW, catch_up, hand, play, table
from tests.records import as_record, refusal_of_last


def holding(cards, *later):
    held = cards.split()
    lines = [table(2), catch_up([len(held), 7]), hand(0, *held, code="1234"), *later]
    return replay(as_record(*lines))


@pytest.mark.parametrize(
    ("cards", "best"),
    [
        ("red-1 red-2 red-3 joker", {"do": "show"}),
        ("blue-1 blue-2 blue-3 red-9", DRAW),
        ("blue-1 blue-2 blue-3 blue-9", {"cards": ["blue-9"]}),
        ("blue-1 red-1 red-5 blue-9", {"cards": ["red-1", "red-5"]}),
        ("red-1 red-2 red-3 swap", DRAW),
        ("red-1 red-2 red-3 red-4 reverse", {"card": "reverse"}),
    ],
)
def test_spare_cards_are_shed_and_needed_ones_held(cards, best):
    hinted = as_fields(hint_for(holding(cards)).move)
    hinted["cards"] = sorted(hinted.get("cards", []))
    assert best.items() <= hinted.items()


def test_a_swap_takes_a_missing_digit():
    match = holding("red-1 red-2 red-3 swap blue-9", play("blue-9"), play("blue-4"))
    assert as_fields(hint_for(match).move) == {"do": "action", "card": "swap", "from": "numbers"}


def test_the_review_finds_a_needed_card_that_was_shed():
    (moment,) = review(holding("blue-1 blue-9 red-2", play("blue-1")), [0])
    assert "You laid blue 1. Better: Lay blue 9" in str(moment.judgement.words)


def test_in_a_dealt_game_a_gift_begins_with_offers():
    lines = [table(2, offers=True), catch_up([2, 3]), hand(0, "gift", "red-1")]
    assert hint_for(replay(as_record(*lines))).move.do == "ask"
    assert "begins with" in refusal_of_last(*lines, {"do": "action", "card": "gift", "from": 1})
