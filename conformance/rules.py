"""What must hold for every game's rules."""

import copy
import json
import random

import pytest

from conformance.positions import random_play, samples, some
from games.errors import RuleError
from games.records import as_text, replay


@pytest.fixture(params=range(8))
def seed(request):
    return request.param


def viewers(match):
    return [None, *range(len(match.setup.players))]


def test_replaying_the_record_gives_the_same_state(game, seed):
    for match in [*some(random_play(game, seed), seed, 3), random_play(game, seed)[-1]]:
        again = replay(as_text(match.lines()))
        assert again.state == match.state
        assert json.loads(json.dumps(again.summary())) == match.summary()


def test_every_listed_move_is_accepted(game, seed):
    for match in some(random_play(game, seed), seed):
        moves = list(match.legal_moves())
        assert bool(moves) != match.state.over
        for move in some(moves, seed, 40):
            assert match.play(move).previous is match


def test_a_refused_move_names_a_rule_and_changes_nothing(game, seed):
    matches = random_play(game, seed)
    strays = [match.move for other in range(3) for match in random_play(game, other)[1:]]
    refusals = 0
    for match in [matches[0], *some(matches, seed), matches[-1]]:
        before = copy.deepcopy(match.state)
        for move in some(strays, seed, 25):
            try:
                match.play(move)
            except RuleError as refusal:
                refusals += 1
                assert len(str(refusal.reason).split()) >= 4
            assert match.state == before
    assert refusals


def test_turns_and_winners_are_seats(game, seed):
    for match in random_play(game, seed):
        state, seats = match.state, range(len(match.setup.players))
        assert state.turn in seats
        assert list(state.winners) == sorted(set(state.winners) & set(seats))
        assert state.over or not state.winners


def test_a_view_is_the_replay_of_what_that_seat_may_know(game, seed):
    for match in some(random_play(game, seed), seed, 3):
        for seat in viewers(match):
            seen = replay(as_text(match.lines_seen_by(seat))).state
            assert (seen.turn, seen.over) == (match.state.turn, match.state.over)
            assert match.state.over or seen == match.view(seat)


def test_other_secrets_leave_a_view_as_it_is(game, seed):
    vary = getattr(samples(game), "with_other_secrets", None)
    for match in some([m for m in random_play(game, seed) if not m.state.over], seed, 3):
        for seat in viewers(match):
            if vary is None:
                assert match.view(seat) is match.state, "a game with secrets must vary them"
                continue
            other = vary(match, seat, random.Random(seed))
            assert other.lines_seen_by(seat) == match.lines_seen_by(seat)
            assert other.view(seat) == match.view(seat)
