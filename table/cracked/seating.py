"""Who sits where, learnt from the side that a hand came from when it was their turn."""

import math
from collections.abc import Container

ALIKE, UNLIKE = 2.5, 5.0
"""Misfits up to which a hand is that player's, and from which it is not."""
_SPREAD, _MOST, _STRANGER, _ANYBODY = 0.4, 7.0, 0.5, 1.0
_REMEMBERED = 6


def apart(one: float, other: float) -> float:
    """The cost of taking two sides for the same."""
    return min((math.remainder(one - other, math.tau) / _SPREAD) ** 2, _MOST)


class Seating:
    def __init__(self, bots: Container[int]) -> None:
        self._bots = bots
        self._sides: dict[int, list[float]] = {}

    def learn(self, seat: int, side: float | None) -> None:
        if side is not None and seat not in self._bots:
            self._sides[seat] = [*self._sides.get(seat, ()), side][-_REMEMBERED:]

    def misfit(self, seat: int, side: float | None) -> float:
        if side is None:
            return 0
        if seat in self._bots:
            return _ANYBODY
        if seat in self._sides:
            return min(apart(side, each) for each in self._sides[seat])
        # A side that is somebody else's is seldom a new player's.
        others = min((self.misfit(other, side) for other in self._sides), default=_MOST)
        return _STRANGER + max(0, 4 - others)

    def rather_than(self, seat: int, side: float | None) -> int | None:
        """Whose hand it is, if it is plainly not that of `seat`."""
        if self.misfit(seat, side) < UNLIKE:
            return None
        other = min(self._sides, key=lambda each: self.misfit(each, side))
        return other if self.misfit(other, side) < ALIKE else None
