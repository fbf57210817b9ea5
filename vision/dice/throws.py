"""Tells a new throw from dice that have only been nudged, thinned out, hidden or relit."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from table.sights.dice import Die, InTray

_SAME_PLACE = 0.15
_NEARBY = 1.5
"""Both in dice."""


class Throws:
    def __init__(self) -> None:
        self._counted: Sequence[Die] | None = None
        self._lying: Sequence[Die] = ()
        """The counted dice where they were last seen."""
        self._emptied = False

    def count(self, dice: Sequence[Die]) -> None:
        """Remember these dice as counted, so that they are not reported again."""
        self._counted, self._lying, self._emptied = dice, dice, not dice

    def saw_empty_tray(self) -> None:
        self._emptied = True
        self._counted = self._counted or ()

    @property
    def emptied(self) -> bool:
        return self._emptied

    def judge(self, dice: Sequence[Die], expected: int | None) -> InTray:
        """Whether the dice that now lie still in the tray are a new throw."""
        if not dice:
            self.saw_empty_tray()
            return InTray.EMPTY
        if self._counted is None:
            # Nobody saw these thrown: they may be left over from before a restart.
            self.count(dice)
        fresh = [die for die in dice if not self._is_old(die)]
        verdict = self._verdict(dice, fresh, expected)
        if verdict is InTray.LYING:
            self._lying, self._emptied = dice, False
        return verdict

    def _verdict(self, dice: Sequence[Die], fresh: list[Die], expected: int | None) -> InTray:
        if self._emptied:
            # One of several dice may land just where an old one lay; all of them will not.
            # If they seem to, the tray was not empty but hidden.
            return InTray.THROWN if len(fresh) * 2 > len(dice) else InTray.LYING
        old_faces = Counter(die.face for die in self._counted or ())
        if not Counter(die.face for die in dice if die.sure) - old_faces:
            # Never seen leaving, and showing nothing new: they were pushed, or the camera was.
            unsure_but_new = any(not die.sure and not self._is_near_old(die) for die in dice)
            return InTray.PERHAPS_THROWN if unsure_but_new else InTray.LYING
        if len(fresh) < len(dice):
            return InTray.PERHAPS_THROWN if len(fresh) == expected else InTray.LYING
        moved_far = sum(not self._is_near_old(die) for die in dice)
        return InTray.THROWN if moved_far * 2 > len(dice) > 1 else InTray.PERHAPS_THROWN

    def _is_old(self, die: Die) -> bool:
        return any(
            _apart(die, old) < _SAME_PLACE and (old.face == die.face or not (old.sure and die.sure))
            for old in (*(self._counted or ()), *self._lying)
        )

    def _is_near_old(self, die: Die) -> bool:
        return any(_apart(die, old) < _NEARBY for old in self._lying)


def _apart(one: Die, other: Die) -> float:
    return float(np.hypot(one.x - other.x, one.y - other.y)) / one.size
