"""What must hold for every game.

A game joins by having tests/games/NAME/samples.py with:
- `random_setup(luck)`;
- `random_move(match, luck)`, if a uniform choice among the legal moves will not do;
- `with_other_secrets(match, seat, luck)`, if it has secrets: a match in which only what `seat`
  (None for an onlooker) cannot know is different.
"""

import copy
import json
import random
from functools import cache
from importlib import import_module

import pytest

from games.errors import Refused
from games.match import Match
from games.records import as_text, replay
from games.registry import game_names, rules_for

MOST_MOVES = 150
pytestmark = [
    pytest.mark.parametrize("game", game_names()),
    pytest.mark.parametrize("seed", range(8)),
]


def samples(game):
    return import_module(f"tests.games.{game.replace('-', '_')}.samples")


@cache
def random_play(game, seed):
    """The match after each move of one game."""
    luck = random.Random(seed)
    matches = [Match.start(rules_for(game), samples(game).random_setup(luck))]
    choose = getattr(samples(game), "random_move", lambda m, luck: luck.choice([*m.legal_moves()]))
    while not matches[-1].state.over and len(matches) < MOST_MOVES:
        matches.append(matches[-1].play(choose(matches[-1], luck)))
    return matches


def some(items, seed, count=12):
    return random.Random(seed).sample(items, min(count, len(items)))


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
    for match in [*some(matches, seed), matches[-1]]:
        before = copy.deepcopy(match.state)
        for move in some(strays, seed, 25):
            try:
                match.play(move)
            except Refused as refusal:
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
