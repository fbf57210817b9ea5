"""What must hold for every coach."""

import random

import pytest

from coach.advice import MOMENTS_REVIEWED, hint_for, plan_for, review
from coach.base import NeedsHand, Strength
from coach.registry import coach_for, coached_games
from conformance.positions import random_play, samples, some
from games.records import as_fields, as_text

SEEDS = range(4)


def positions(game, count=5):
    if game not in coached_games():
        pytest.skip("This game has no coach")
    for seed in SEEDS:
        yield from some([m for m in random_play(game, seed) if not m.state.over], seed, count)


def answer(match, public=False):
    try:
        return hint_for(match, public)
    except NeedsHand as need:
        return need.reason


def seats_to_move(match):
    coach, view = coach_for(match.rules.name), match.view()
    return {coach.decider(view), *coach.out_of_turn(view)} - {None}


def varied(match, seat):
    vary = getattr(samples(match.rules.name), "with_other_secrets", None)
    return vary(match, seat, random.Random(match.length)) if vary else match


def assert_legal(match, seat, move):
    """Judged by what the seat knows, since it cannot know the values of open keys."""
    assert match.rules.apply(match.view(seat), move) is not None


def hinted_seat(match):
    seat = coach_for(match.rules.name).decider(match.view())
    return match.view().turn if seat is None else seat


def test_hints_are_legal_and_explained_in_a_line(game):
    hints = [(match, answer(match)) for match in positions(game)]
    given = [(match, hint) for match, hint in hints if getattr(hint, "move", None)]
    assert given
    for match, hint in given:
        assert_legal(match, hinted_seat(match), hint.move)
        assert set(hint.open_keys) <= set(as_fields(hint.move))
        assert 10 < len(str(hint.why)) <= 130


def test_a_hint_is_the_same_when_only_secrets_differ(game):
    for match in positions(game, 2):
        assert answer(varied(match, hinted_seat(match))) == answer(match)
        assert answer(varied(match, None), public=True) == answer(match, public=True)


@pytest.mark.parametrize("strength", Strength)
def test_bots_move_legally_and_know_no_secrets(game, strength):
    plans = 0
    for match in positions(game):
        for seat in sorted(seats_to_move(match))[:3]:
            plan = plan_for(match, seat, strength, random.Random)
            assert plan_for(varied(match, seat), seat, strength, random.Random) == plan
            if plan:
                assert_legal(match, seat, plan.move)
                plans += 1
    assert plans


def test_a_review_picks_a_few_of_one_seats_decisions_in_order(game):
    next(positions(game))
    moments = review(random_play(game, 0)[:60][-1], [0])
    assert len(moments) <= MOMENTS_REVIEWED
    assert all(moment.seat == 0 for moment in moments)
    assert moments == sorted(moments, key=lambda moment: moment.after_moves)


def test_the_command_gives_the_same_hint(game, cli, tmp_path):
    matches = list(positions(game, 1))
    files = [tmp_path / f"{number}.jsonl" for number in range(len(matches))]
    for match, file in zip(matches, files, strict=True):
        file.write_text(as_text(match.lines()), encoding="utf-8")
    for match, told in zip(matches, cli("hint", *files, "--json").objects, strict=True):
        hint = answer(match)
        move = getattr(hint, "move", None)
        assert told["move"] == (move and as_fields(move))
        assert told["why"] == str(getattr(hint, "why", hint))
