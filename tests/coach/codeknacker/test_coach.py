import random
import statistics

from coach.advice import hint_for, plan_for, review
from coach.base import Strength
from games.codeknacker.moves import Claim, Timeout
from games.records import replay
from tests.games.codeknacker.test_rules import CARD, GLASS, TIMEOUT, claim, table
from tests.records import as_record


def searching(*lines, card=CARD):
    return replay(as_record(table(), GLASS, card, *lines))


def test_the_best_move_is_the_longest_run_for_a_player_who_may_still_claim():
    assert hint_for(searching()).move == Claim(player=0, length=5, cell=(0, 0))
    assert hint_for(searching(claim(0, 3, 1, 1))).move.player == 1
    assert hint_for(searching(card={"do": "card", "code": list("zzzzz")})).move == Timeout()


def test_after_the_search_the_missed_runs_are_named():
    why = str(hint_for(searching(claim(1, 3, 5, 5), TIMEOUT)).why)
    assert "2 runs were missed, the best a 5 from row 1, column 1, to the right" in why


def plans(match, strength):
    lucks = (lambda purpose, n=n: random.Random(f"{n}{purpose}") for n in range(40))
    return [plan for luck in lucks if (plan := plan_for(match, 1, strength, luck))]


def test_stronger_bots_find_sooner_and_none_finds_at_once():
    seconds = [[plan.seconds for plan in plans(searching(), strength)] for strength in Strength]
    medians = list(map(statistics.median, seconds))
    assert medians == sorted(medians, reverse=True)
    assert min(seconds[-1]) > 3


def test_a_bot_only_claims_what_beats_the_card_held():
    moves = {plan.move for plan in plans(searching(claim(0, 4, 2, 0)), Strength.STRONG)}
    assert moves == {Claim(player=1, length=5, cell=(0, 0))}


def test_the_review_names_a_longer_run_that_was_there():
    (moment,) = review(searching(claim(1, 3, 0, 0), TIMEOUT), [1])
    assert "You took 3 in search 1, but there was a 5" in str(moment.judgement.words)
