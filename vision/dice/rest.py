"""Tells that dice have come to rest from readings that agree. Pixels need not lie still."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from table.sights.dice import Die

_SAME_PLACE = 0.22
"""In dice, from one reading to the next, once the shift that all share is taken out."""
_MOST_SHIFT = 0.6
_MOST_WANDER = 0.35
"""In dice, against the others, since it was first seen there."""
_LASTING_S, _FORGOTTEN_S = 0.1, 0.15


@dataclass
class _Track:
    die: Die
    since: float
    seen_at: float
    wander: complex = 0j


def _place(die: Die) -> complex:
    return complex(die.x, die.y)


class Rest:
    """Follows each die from reading to reading, for as long as it shows one face in one place."""

    def __init__(self) -> None:
        self._tracks: list[_Track] = []
        self._at, self._empty_since, self._missing = 0.0, float("inf"), False
        self._dice: list[_Track] = []

    def update(self, dice: Sequence[Die], at: float) -> None:
        shift, known, self._dice = self._shift(dice), list(self._tracks), []
        for die in dice:
            track = min(known, key=lambda t: abs(_place(die) - _place(t.die) - shift), default=None)
            if track and self._carries_on(track, die, shift):
                known.remove(track)
                # One clear view is enough, since all the others have agreed with it.
                best = track.die if track.die.sure and not die.sure else die
                track.die, track.seen_at = replace(best, x=die.x, y=die.y), at
            else:
                self._tracks.append(track := _Track(die, at, at))
            self._dice.append(track)
        # A die that is missed in one reading is waited for. A phantom is not.
        lasting = (track for track in known if track.seen_at - track.since > _LASTING_S)
        self._missing = any(at - track.seen_at <= _FORGOTTEN_S for track in lasting)
        for track in known:
            track.die = replace(track.die, x=track.die.x + shift.real, y=track.die.y + shift.imag)
        self._tracks = [track for track in self._tracks if at - track.seen_at <= _FORGOTTEN_S]
        self._empty_since = min(self._empty_since, at) if not dice else float("inf")
        self._at = at

    @property
    def dice(self) -> tuple[Die, ...]:
        """Those of the last reading, in its order, each as surely as it has ever been read."""
        return tuple(track.die for track in self._dice)

    @property
    def seconds(self) -> float:
        """For how long all of them have lain as they do."""
        since = max((track.since for track in self._dice), default=self._empty_since)
        return 0 if self._missing else self._at - since

    def _shift(self, dice: Sequence[Die]) -> complex:
        """How far the camera or the tray has moved."""
        steps = [
            step
            for die in dice
            for track in self._tracks
            if track.die.face == die.face
            and abs(step := _place(die) - _place(track.die)) < _MOST_SHIFT * die.size
        ]
        if len(steps) < 2:
            return 0j
        return complex(np.median([s.real for s in steps]), np.median([s.imag for s in steps]))

    def _carries_on(self, track: _Track, die: Die, shift: complex) -> bool:
        step = (_place(die) - _place(track.die) - shift) / die.size
        same_face = die.face == track.die.face or not die.sure
        if not same_face or abs(step) > _SAME_PLACE:
            return False
        # Slow drift is forgiven bit by bit. A die that still slides is not.
        track.wander = track.wander * 0.8 + step
        return abs(track.wander) < _MOST_WANDER
