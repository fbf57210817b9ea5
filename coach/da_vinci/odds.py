"""Exact odds: the share of all arrangements in which a tile shows each value.

This is the sweep of `games.da_vinci.search` with a count in place of each bit. So that no
arrangement is counted twice, a dash enters its row together with the number after it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from games.da_vinci import search
from games.da_vinci.moves import DASH, VALUES, Value
from games.da_vinci.search import DASH_RANKS, NUMBERED, Domains
from games.da_vinci.state import Row, Spot, VinciState

Odds = dict[Spot, dict[Value, float]]
"""Only values that are possible are listed."""
_Part = tuple[int | slice, ...]


class _Edge(NamedTuple):
    row: int
    position: int
    source: _Part
    target: _Part


def odds_for(view: VinciState) -> Odds:
    return odds_in(view.all_rows)


def odds_in(rows: Sequence[Row]) -> Odds:
    """For every tile of rows that can be filled."""
    narrowed = search.narrowed(search.domains_of(rows))
    odds: Odds = {}
    # A certain tile has already left its mark on all the other domains, so it can be left out.
    open_spots: list[list[Spot]] = [[] for _row in rows]
    for seat, row in enumerate(narrowed):
        for index, domain in enumerate(row):
            if domain.bit_count() == 1:
                odds[seat, index] = {search.values_in(domain)[0]: 1.0}
            else:
                open_spots[seat].append((seat, index))
    total, counts = _count([[narrowed[s][i] for s, i in spots] for spots in open_spots])
    for spots, row_counts in zip(open_spots, counts, strict=True):
        for spot, by_value in zip(spots, row_counts, strict=True):
            by_value[DASH] = total - sum(by_value.values())
            odds[spot] = {value: by_value[value] / total for value in VALUES if by_value.get(value)}
    return odds


def _count(domains: Domains) -> tuple[int, list[list[dict[Value, int]]]]:
    """All arrangements, and for each position those that put each number there."""
    shape = (*(len(row) + 1 for row in domains), 2, 2)
    edges: list[list[_Edge]] = [[] for _rank in range(NUMBERED)]
    for row, positions in enumerate(domains):
        for position, domain in enumerate(positions):
            ways = list(_ways_to(domains, row, position, position + 1))
            for rank in range(NUMBERED):
                edges[rank] += ways if domain >> rank & 1 else ()

    ahead = np.zeros(shape, np.int64)
    ahead[(-1,) * len(domains)] = 1
    for row, positions in enumerate(domains):
        finished, ahead = ahead, np.zeros_like(ahead)
        for edge in _ways_to(domains, row, len(positions), len(positions)):
            ahead[edge.source] += finished[edge.target]
    aheads = [ahead]
    for rank in reversed(range(NUMBERED)):
        aheads.append(aheads[-1].copy())
        for edge in edges[rank]:
            aheads[-1][edge.source] += aheads[-2][edge.target]
    total = int(aheads.pop().flat[0])

    counts: list[list[dict[Value, int]]] = [[{} for _position in row] for row in domains]
    reached = np.zeros(shape, np.int64)
    reached.flat[0] = 1
    for rank in range(NUMBERED):
        before, reached, ahead = reached, reached.copy(), aheads.pop()
        for edge in edges[rank]:
            reached[edge.target] += before[edge.source]
            through = int((before[edge.source] * ahead[edge.target]).sum())
            tally = counts[edge.row][edge.position]
            tally[rank // 2] = tally.get(rank // 2, 0) + through
    return total, counts


def _ways_to(domains: Domains, row: int, position: int, filled: int) -> Iterator[_Edge]:
    """Steps that fill `row` up to `filled`, with none, one or two dashes just before `position`."""
    source: list[int | slice] = [slice(None)] * (len(domains) + 2)
    target = source.copy()
    target[row] = filled
    for start in range(position, -1, -1):
        source[row] = start
        yield _Edge(row, position, tuple(source), tuple(target))
        dash = (domains[row][start - 1] >> DASH_RANKS[0]).bit_length() if start else 0
        axis = len(domains) + dash - 1
        if not dash or source[axis] == 0:
            return
        source[axis], target[axis] = 0, 1
