from collections import Counter

import pytest

from table.fairness import Tally, chi_squared_tail
from table.history import PastGame, Standing, standings


def test_wins_and_streaks_count_only_finished_games_against_others():
    results = [("A",), ("A", "B"), None, ("B",), ("A",)]
    games = [PastGame(n, "game", "", ("A", "B"), True, won) for n, won in enumerate(results)]
    games.append(PastGame(9, "game", "", ("A",), True, ("A",)))
    assert standings(reversed(games)) == [Standing("A", 4, 3, 1, 2), Standing("B", 4, 2, 0, 2)]


@pytest.mark.parametrize(("value", "freedom"), [(6.635, 1), (9.210, 2), (11.345, 3), (15.086, 5)])
def test_the_tail_agrees_with_tabled_one_percent_points(value, freedom):
    assert chi_squared_tail(value, freedom) == pytest.approx(0.01, abs=1e-5)


@pytest.mark.parametrize(
    ("counts", "word"),
    [((9, 0, 0, 0), "Too few"), ((22, 17, 21, 60), "often"), ((30, 30, 30, 30), "once in 100")],
)
def test_the_word_on_a_die_allows_for_a_face_that_it_has_three_times(counts, word):
    tally = Tally("game", "tap", "123ggg", Counter(dict(zip("123g", counts, strict=True))))
    assert word in str(tally.verdict())
