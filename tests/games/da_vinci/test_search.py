import random
from dataclasses import replace

from games.da_vinci import search
from games.da_vinci.clashes import Clash, checked
from games.da_vinci.moves import Options
from games.da_vinci.state import VinciState
from tests.games.da_vinci.brute_force import arrangements, small_rows


def test_the_search_agrees_with_brute_force():
    solvable = 0
    for seed in range(300):
        rows = small_rows(random.Random(seed))
        every = arrangements(rows)
        solvable += bool(every)
        assert search.solvable(search.domains_of(rows)) == bool(every)
        for seat, row in enumerate(search.possible_values(rows)):
            for index, values in enumerate(row):
                assert set(values) == {filled[seat, index] for filled in every}
    assert 60 < solvable < 240


def holding_only(rows, facts):
    bare = [[replace(tile, shown=None, denied=()) for tile in row] for row in rows]
    for fact in facts:
        tile = bare[fact.seat][fact.index]
        said = {"shown": fact.value} if fact.face_up else {"denied": (*tile.denied, fact.value)}
        bare[fact.seat][fact.index] = replace(tile, **said)
    return search.solvable(search.domains_of(bare))


def test_the_facts_named_do_clash_and_each_is_needed():
    clashes = 0
    for seed in range(80):
        rows = tuple(small_rows(random.Random(seed)))
        try:
            checked(VinciState(("A", "B", "C", "D"), Options(), rows, ()))
        except Clash as clash:
            clashes += 1
            assert not holding_only(rows, clash.facts)
            assert all(holding_only(rows, set(clash.facts) - {fact}) for fact in clash.facts)
    assert clashes > 15
