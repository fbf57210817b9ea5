import random
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from bench.cracker_brute_force import BruteForce, small_position
from coach.base import View
from coach.code_cracker.coach import COACH
from coach.code_cracker.odds import bust_chance, in_words
from coach.code_cracker.search import Search
from games.code_cracker.moves import FACES, CrackerSetup, Keep, Roll, Stop
from games.code_cracker.rules import RULES, keeps
from games.code_cracker.state import CrackerState, Phase, Safe
from tests.records import as_record

OPEN = Safe("111", 5, frozenset({0, 1, 2}))


def position(*safes, aside="", rolled="", **changes):
    faces = {"c": "chip"}
    state = CrackerState(
        loot=((), ()),
        unseen=15,
        safes=safes,
        phase=Phase.KEEP if rolled else Phase.ROLL_OR_STOP,
        aside=tuple(faces.get(face, face) for face in aside),
        rolled=tuple(faces.get(face, face) for face in rolled),
    )
    return replace(state, **changes)


def view(state):
    return View(0, state, CrackerSetup(players=("A", "B")), ())


@pytest.mark.parametrize("aside", ["1", "111", "1111"])
def test_the_bust_chance_is_the_share_of_rolls_that_the_rules_call_a_bust(aside):
    state = position(OPEN, Safe("222", 2), Safe("233", 2), aside=aside)
    rolls = list(product(FACES, repeat=state.dice))
    busts = sum(RULES.apply(state, Roll(faces=faces)).turn == 1 for faces in rolls)
    assert bust_chance(state) == Fraction(busts, len(rolls)) == Fraction(1, 2) ** state.dice


def test_chances_are_told_in_small_numbers():
    chances = [Fraction(0), Fraction(4, 9), Fraction(1, 216), Fraction(32, 243)]
    told = [str(in_words(chance)) for chance in chances]
    assert told == ["zero", "4 in 9", "1 in 216", "about 13%"]


@pytest.mark.parametrize("seed", [0, 1, 3, 4, 6, 8])
def test_every_choice_is_worth_what_brute_force_says(seed):
    state = small_position(random.Random(seed), free_digits=1 + seed % 3)
    search, slow = Search(state), BruteForce(sets=3)
    if state.phase is Phase.KEEP:
        for keep in keeps(state):
            worth = max(search.stop(keep), search.roll(keep))
            assert worth == pytest.approx(slow.keep(state, keep), abs=2e-4)
    else:
        assert search.roll() == pytest.approx(slow.roll(state), abs=2e-4)


def test_it_banks_a_safe_rather_than_risk_one_die():
    hint = COACH.hint(view(position(OPEN, Safe("222", 2), Safe("233", 2), aside="1111")))
    assert hint.move == Stop()
    assert str(hint.why) == "Stop. Take 5 million: the risk of a bust is 1 in 2."


def test_it_gives_a_digit_to_the_safe_that_it_opens():
    state = position(Safe("12345", 4), Safe("441", 3, frozenset({0, 1})), Safe("223", 2))
    state = replace(state, phase=Phase.KEEP, aside=("4",) * 4, rolled=("1",))
    assert COACH.hint(view(state)).move == Keep(cover=((1, 2),))


def test_it_stops_empty_handed_rather_than_help_the_next_player():
    state = position(Safe("123451", 5), Safe("554322", 5), Safe("341125", 5), aside="1234")
    hint = COACH.hint(view(state))
    assert hint.move == Stop()
    assert "next player" in str(hint.why)


def test_it_ends_a_game_that_it_wins_and_not_one_that_it_loses():
    state = position(OPEN, Safe("443", 3, frozenset({0, 1})), Safe("2222", 3), aside="111")
    ahead = replace(state, unseen=0, loot=((2,), (4,)))
    behind = replace(state, unseen=0, loot=((2,), (4, 5)))
    assert COACH.hint(view(ahead)).move == Stop()
    assert "would lose the game" in str(COACH.hint(view(behind)).why)


def test_the_review_tells_a_reckless_roll_from_a_wise_stop():
    seen = view(position(OPEN, Safe("222", 2), Safe("233", 2), aside="1111"))
    reckless, wise = COACH.judge(seen, Roll(faces=("2",))), COACH.judge(seen, Stop())
    assert (reckless.good, wise.good) == (False, True)
    assert "stopping was better" in str(reckless.words)
    assert COACH.judge(seen, Roll(faces=("5",))) == reckless


def test_the_hint_command_answers_for_chance_for_the_end_and_for_a_bad_record(cli, tmp_path):
    setup = {"game": "code-cracker", "players": ["A", "B"], "options": {"safes": 3}}
    dealt = [setup, *({"do": "reveal", "code": code, "value": 2} for code in ("123", "444", "555"))]
    rolled = [*dealt, {"do": "roll", "faces": ["1", "2", "3", "1", "1"]}]
    over = [*rolled, {"do": "keep", "cover": [[0, 0], [0, 1], [0, 2]]}, {"do": "stop"}]
    files = []
    for number, lines in enumerate([[setup], dealt, rolled, over, [setup, {"do": "stop"}]]):
        files.append(tmp_path / f"{number}.jsonl")
        files[-1].write_text(as_record(*lines))
    assert cli("hint", *files[:3]).exit_code == 0
    result = cli("hint", *files, tmp_path / "missing", "--json")
    reveal, roll, keep, ended, bad, missing = result.objects
    assert reveal["move"] is None
    assert "Turn over" in reveal["why"]
    assert (roll["move"]["do"], roll["open"]) == ("roll", ["faces"])
    assert keep["move"] == {"do": "keep", "cover": [[0, 0], [0, 1], [0, 2]], "chips": 0}
    assert "over" in ended["error"]
    assert bad["line"] == 2
    assert missing["error"]
    assert result.exit_code == 1
