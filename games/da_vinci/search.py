"""The exact search: which arrangements of the tiles explain what is known.

Hand the numbered tiles out in rising order, each to the next free position of some row or to the
pool, and the dashes at any moment. All that matters about the past is how far each row is filled
and which dashes are gone: a few thousand situations at most. A set of them is one integer with a
bit for each, so handing a tile to a row is one mask and one shift, and nothing ever backtracks.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import mul

from games.da_vinci.moves import COLOURS, NUMBERS, VALUES, Colour, Value
from games.da_vinci.state import Row, Tile

Domains = Sequence[Sequence[int]]
"""For each position of each row, a bit for the rank of every tile that might stand there."""

NUMBERED = 2 * len(NUMBERS)
DASH_RANKS = (NUMBERED, NUMBERED + 1)
_RANKS = {
    (colour, value): 2 * order + shade
    for order, value in enumerate(VALUES)
    for shade, colour in enumerate(COLOURS)
}
_NUMBERS_OF = {c: sum(1 << _RANKS[c, number] for number in NUMBERS) for c in COLOURS}


def rank(colour: Colour, value: Value) -> int:
    """A tile's place in the order of a row. The two dashes come last."""
    return _RANKS[colour, value]


def values_in(domain: int) -> list[Value]:
    return [value for order, value in enumerate(VALUES) if domain >> 2 * order & 3]


def blank_domain(tile: Tile) -> int:
    """What a tile might be if nothing had been said about it."""
    return _NUMBERS_OF[tile.colour] | tile.may_be_dash << rank(tile.colour, "dash")


def domains_of(rows: Sequence[Row]) -> list[list[int]]:
    return [[_domain(tile) for tile in row] for row in rows]


def solvable(domains: Domains) -> bool:
    sweep = _Sweep(domains)
    return bool(sweep.forward()[-1] & sweep.finished)


def narrowed(domains: Domains) -> list[list[int]]:
    """Only the ranks that stand at their position in some whole arrangement."""
    sweep = _Sweep(domains)
    before, after = sweep.forward(), sweep.backward()
    found = [[0] * len(row) for row in domains]
    for row, slabs in enumerate(sweep.slabs):
        for tile_rank, (open_to, step) in enumerate(sweep.steps[row]):
            if tile_rank < NUMBERED:
                used = before[tile_rank] & open_to & after[tile_rank + 1] >> step
            else:
                used = 0
                for reached, hopeful in zip(before, after, strict=True):
                    used |= reached & open_to & hopeful >> step
            for index in range(len(domains[row]) if used else 0):
                found[row][index] |= bool(used & slabs[index]) << tile_rank
    return found


def possible_values(rows: Sequence[Row]) -> list[list[list[Value]]]:
    return [[values_in(domain) for domain in row] for row in narrowed(domains_of(rows))]


def arrangement(rows: Sequence[Row], pick: Callable[[list[Value]], Value]) -> list[list[Value]]:
    """One way to fill rows that can be filled. `pick` chooses wherever there is a choice."""
    domains = narrowed(domains_of(rows))
    for seat, row in enumerate(rows):
        for index, tile in enumerate(row):
            if len(choice := values_in(domains[seat][index])) > 1:
                domains[seat][index] = 1 << rank(tile.colour, pick(choice))
                domains = narrowed(domains)
    return [[values_in(domain)[0] for domain in row] for row in domains]


def _domain(tile: Tile) -> int:
    domain = blank_domain(tile)
    for value in tile.denied:
        domain &= ~(1 << rank(tile.colour, value))
    for known in (tile.shown, tile.secret):
        if known is not None:
            domain &= 1 << rank(tile.colour, known)
    return domain


@lru_cache(maxsize=256)
def _axes(sizes: tuple[int, ...]) -> tuple[list[int], list[list[int]]]:
    """Each axis's step in bits, and for each point on it the set of all situations there."""
    *strides, total = accumulate(sizes, mul, initial=1)
    slabs = []
    for size, stride in zip(sizes, strides, strict=True):
        first = ((1 << total) - 1) // ((1 << size * stride) - 1) * ((1 << stride) - 1)
        slabs.append([first << point * stride for point in range(size)])
    return strides, slabs


class _Sweep:
    def __init__(self, domains: Domains) -> None:
        strides, slabs = _axes((*(len(row) + 1 for row in domains), 2, 2))
        self.slabs = slabs[:-2]
        self.finished = -1
        self.steps: list[list[tuple[int, int]]] = []
        """By row and rank: the situations in which the row can take that tile, and the shift."""
        for row, stride, points in zip(domains, strides, self.slabs, strict=False):
            self.finished &= points[-1]
            open_to = [0] * len(_RANKS)
            for domain, slab in zip(row, points, strict=False):
                while domain:
                    highest = domain.bit_length() - 1
                    open_to[highest] |= slab
                    domain ^= 1 << highest
            steps = [(situations, stride) for situations in open_to]
            for dash in (-2, -1):
                steps[dash] = (open_to[dash] & slabs[dash][0], stride + strides[dash])
            self.steps.append(steps)
        # Black, white, black: the two dashes may stand side by side in either order.
        self._dash_steps = [
            row[dash] for dash in (-2, -1, -2) for row in self.steps if row[dash][0]
        ]

    def forward(self) -> list[int]:
        """The situations that can be reached before each numbered tile, and after the last."""
        sets, reached = [], 1
        for tile_rank in range(NUMBERED + 1):
            for open_to, step in self._dash_steps:
                reached |= (reached & open_to) << step
            sets.append(reached)
            for row in self.steps if tile_rank < NUMBERED else ():
                reached |= (sets[-1] & row[tile_rank][0]) << row[tile_rank][1]
        return sets

    def backward(self) -> list[int]:
        """At the same moments, the situations from which every row can still be filled."""
        sets, hopeful = [], self.finished
        for tile_rank in range(NUMBERED - 1, -2, -1):
            for open_to, step in self._dash_steps:
                hopeful |= hopeful >> step & open_to
            sets.append(hopeful)
            for row in self.steps if tile_rank >= 0 else ():
                hopeful |= sets[-1] >> row[tile_rank][1] & row[tile_rank][0]
        return sets[::-1]
