import pytest

from coach.advice import hint_for, review
from coach.base import View
from coach.cracked.coach import CrackedCoach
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
        ("blue-1 red-1 red-5 blue-9", {"cards": ["blue-1", "red-5"]}),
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


PASS = {"do": "pass"}


def facing(size, cards, *earlier, turn=0):
    held = cards.split()
    lines = [table(2), catch_up([len(held), size], turn), hand(0, *held, code="1234"), *earlier]
    return replay(as_record(*lines))


@pytest.mark.parametrize("card", ["plus2", "reset"])
def test_a_searcher_holds_an_attack_until_the_rival_has_five_cards(card):
    cards = f"red-1 red-2 red-3 {card}"
    assert hint_for(facing(7, cards)).move.do == "draw"
    assert hint_for(facing(5, cards)).move.card == card


def test_the_card_that_lets_another_follow_goes_first():
    hint = hint_for(facing(7, "red-1 red-2 red-3 red-4 blue-9 yellow-6 yellow-8"))
    assert hint.move.cards == ("yellow-6",)
    assert "more of yours fit" in str(hint.why)


@pytest.mark.parametrize("colour", ["yellow", "purple"])
def test_the_pile_returns_to_a_colour_that_the_rival_could_not_follow(colour):
    lines = [
        table(2, top=f"{colour}-5"),
        DRAW,
        PASS,
        play("blue-5"),
        {"do": "action", "card": "reverse"},
        hand(1, "red-1", "red-2", "red-3", "red-4", "yellow-5", "purple-5", code="1234"),
    ]
    assert hint_for(replay(as_record(*lines))).move.cards == (f"{colour}-5",)


def test_a_hint_does_not_depend_on_what_was_asked_before():
    cards, coach = "red-1 red-2 red-3 blue-9 yellow-8", CrackedCoach()
    stuck = facing(6, cards, DRAW, PASS, turn=1)
    views = [View.of(match, 0) for match in (stuck, facing(7, cards), stuck)]
    hints = [coach.hint(view) for view in views]
    assert hints == [CrackedCoach().hint(view) for view in views]
    assert "seems stuck" in str(hints[0].why)
    assert "seems stuck" not in str(hints[1].why)
