"""How a row that the camera sees differs from the one on record."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from games.da_vinci.moves import Colour, Value, as_value
from games.da_vinci.state import Row
from table.sights.tiles import RowTile

Sighted = Sequence[RowTile]
_APART_MM = 46
"""From middle to middle. A drawn tile stands beside its row with more than that."""


@dataclass(frozen=True)
class Change:
    """What play can do to a row between two looks."""

    added: tuple[int, RowTile] | None
    tipped: tuple[tuple[int, RowTile], ...]
    """By their places before anything was added."""

    @property
    def size(self) -> int:
        return len(self.tipped) + bool(self.added)


def colour_of(tile: RowTile) -> Colour:
    return "b" if tile.colour == "b" else "w"


def value_of(tile: RowTile) -> Value | None:
    return as_value(max(tile.values, key=tile.values.__getitem__)) if tile.values else None


def without_drawn(seen: Sighted, length: int) -> Sighted:
    """Leaves out a tile that stands apart, at either end of a row of `length` or more."""
    gaps = [right.along - left.along for left, right in pairwise(seen)]
    if len(seen) > length and gaps and max(gaps[0], gaps[-1]) > _APART_MM:
        lone, rest = (seen[0], seen[1:]) if gaps[0] > gaps[-1] else (seen[-1], seen[:-1])
        return seen if lone.values else rest
    return seen


def changes(row: Row, seen: Sighted) -> list[Change]:
    """Several, if a tile has joined others that look the same. None, if play cannot explain it."""
    found = list(_changes(row, without_drawn(seen, len(row))))
    costs = [2 * misread + change.size for misread, change in found]
    return [change for cost, (_n, change) in zip(costs, found, strict=True) if cost == min(costs)]


def fits(row: Row, seen: Sighted) -> bool:
    """Whether play explains it with every number as it is on record."""
    return any(not misread for misread, _change in _changes(row, without_drawn(seen, len(row))))


def _changes(row: Row, seen: Sighted) -> Iterator[tuple[int, Change]]:
    """A number on record is not doubted, since people may have corrected it. It breaks ties."""
    extra = len(seen) - len(row)
    for at in {0: [len(seen)], 1: list(range(len(seen)))}.get(extra, ()):
        pairs = list(zip(row, (*seen[:at], *seen[at + 1 :]), strict=True))
        if all(old.colour == new.colour and (old.hidden or new.values) for old, new in pairs):
            tipped = tuple(
                (n, new) for n, (old, new) in enumerate(pairs) if old.hidden and new.values
            )
            misread = sum(not old.hidden and old.shown != value_of(new) for old, new in pairs)
            yield misread, Change((at, seen[at]) if extra else None, tipped)
