import random
from collections import Counter

import pytest

from coach.advice import hint_for, review
from coach.da_vinci.odds import odds_in
from games.da_vinci.moves import Guess, Place
from games.records import replay
from tests.games.da_vinci.brute_force import arrangements, small_rows
from tests.games.da_vinci.test_rules import TWO, draw, guess, hand, place
from tests.records import as_record

OPENING = [*TWO, draw("w"), hand(0, 0, 6, 7, 11, drawn=9)]
NEARLY_WON = [*OPENING, guess(1, 0, 3), guess(1, 2, 4), guess(1, 3, 8)]


def test_the_odds_agree_with_enumeration():
    compared = 0
    for seed in range(300):
        rows = small_rows(random.Random(seed))
        every = arrangements(rows)
        for spot, odds in odds_in(rows).items() if every else ():
            counts = Counter(filled[spot] for filled in every)
            assert odds == pytest.approx({value: n / len(every) for value, n in counts.items()})
            compared += len(odds) > 1
    assert compared > 100


def test_the_hint_goes_on_to_win():
    hint = hint_for(replay(as_record(*NEARLY_WON)))
    assert hint.move == Guess(player=1, tile=1, value=3, hit=True)
    assert "cannot be anything else" in str(hint.why)


def test_the_hint_saves_a_certain_guess_that_would_not_win():
    hint = hint_for(replay(as_record(*NEARLY_WON[:-1])))
    assert hint.move == Place(at=3)
    assert "Save your good guess" in str(hint.why)


def test_the_hint_stops_when_the_odds_are_poor():
    assert hint_for(replay(as_record(*OPENING, guess(1, 0, 0)))).move == Place(at=3)


def test_a_record_without_a_hand_gets_a_hint_from_public_facts():
    hint = hint_for(replay(as_record(*TWO, draw("w"))))
    assert isinstance(hint.move, Guess)
    assert hint.open_keys == ("hit",)


def test_the_review_finds_a_certain_guess_that_was_passed_up():
    match = replay(as_record(*NEARLY_WON, place(3)))
    words = str(review(match, [0])[-1].judgement.words)
    assert words == "You stopped, but the white 3 on Owl's no. 2 was certain."
