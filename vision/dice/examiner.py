"""The second stage: a close look at each place that the finder proposes."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from kits.image import Image
from vision.dice import layout
from vision.dice.layout import (
    ANY_FACE,
    CLASSES,
    COVERED,
    LOG_SIZE,
    SHIFT_X,
    SHIFT_Y,
    STACKED,
    TILT_X,
    TILT_Y,
)
from vision.dice.tray import TrayView
from vision.networks import Network
from vision.pyramid import Pyramid

_LARGEST_BATCH = 6
_HOPELESS = 0.1
_CLOSER = 0.62
_FINDER_WEIGHT = 0.7
_PLAIN = 0.998
_CLEAR = 0.99
_HOT = 0.8
_NO_ROOM = 0.8
"""In dice: nothing this near a top face is another."""
_CENTRED = 0.1
_UNCOVERED = -2.0
_GENTLE = 0.35
_FROM_ABOVE = ((2.0, 0.94), (4.0, 1.07))
_FROM_ASIDE = ((0.16, 0.94), (-0.16, 1.07))
"""Turn and zoom of the further looks that a doubtful die gets. A steep view must stay upright."""


@dataclass(frozen=True)
class _Aim:
    """Where to look, and what the finder said of that place."""

    x: float
    y: float
    size: float
    heat: float
    stacked: float
    angle: float = 0


@dataclass(eq=False)
class Candidate:
    x: float
    y: float
    size: float
    aim: _Aim
    odds: Image
    """The probability of each of CLASSES."""
    tilt: Image
    covered: float
    stacked: float
    """Both are log odds."""
    belief: float = 0
    """That this is a die of the set in use, going by both networks."""
    slant: Image | None = None
    face_size: float | None = None
    """The camera's own tilt and the top face's width, where a tray has made them known."""

    @property
    def middle(self) -> Image:
        """Of the whole cube, which is the same whichever of its faces was taken for the top."""
        point: Image = np.array([self.x, self.y]) - self.tilt * self.size / 2
        return point

    def aimed(self, turn: float = 0, zoom: float = 1) -> _Aim:
        angle = self.aim.angle + turn
        return replace(self.aim, x=self.x, y=self.y, size=self.size * zoom, angle=angle)


class Examiner:
    def __init__(self) -> None:
        self._network = Network("dice-reader.onnx")

    def examine(
        self, pyramid: Pyramid, places: Image, classes: Sequence[str], view: TrayView | None
    ) -> list[Candidate]:
        """Look once at each place, again when centred, and twice more while it stays unclear."""
        own = [CLASSES.index(name) for name in classes]
        aims = [_Aim(*place) for place in places.tolist()]
        if view:
            first = self._look_in_tray(pyramid, aims, own, view)
        else:
            first = self._look(pyramid, aims, own)
            first += self._look_closer(pyramid, first, own)
        plain = [seen for seen in first if _is_plain(seen, own)]
        hopeful = [seen for seen in first if seen.belief > _HOPELESS and seen not in plain]
        second = self._look(pyramid, [seen.aimed() for seen in hopeful], own)
        return plain + [self._settled(pyramid, seen, own) for seen in second]

    def _look_in_tray(
        self, pyramid: Pyramid, aims: Sequence[_Aim], own: list[int], view: TrayView
    ) -> list[Candidate]:
        # Turned so that the die leans up the picture, its top cannot be taken for a side.
        aims = [replace(a, angle=layout.upright_angle(view.flat_tilt(a.x, a.y))) for a in aims]
        seen = self._look(pyramid, [aim for aim in aims if aim.heat > _HOT], own)
        faint = [aim for aim in aims if aim.heat <= _HOT]
        seen += self._look(pyramid, _clear_of(seen, faint, view), own)
        # A rejected place may be the side of a die whose top the finder has missed.
        above = [_above(each.aim, view) for each in seen if each.odds[0] > 0.5]
        return seen + self._look(pyramid, _clear_of(seen, above, view), own)

    def _look_closer(
        self, pyramid: Pyramid, first: Sequence[Candidate], own: list[int]
    ) -> list[Candidate]:
        """The finder may have taken a dish or a shadow around a die for the die's outline."""
        least_heat = 0.45 if any(seen.belief > _CLEAR for seen in first) else 0
        oversized = [
            replace(seen.aim, size=seen.aim.size * _CLOSER)
            for seen in first
            if seen.aim.heat > least_heat
            and seen.aim.size > layout.LARGEST
            and seen.odds[1:].max() < 0.9
        ]
        return [seen for seen in self._look(pyramid, oversized, own) if seen.odds[own].sum() > 0.5]

    def _settled(self, pyramid: Pyramid, seen: Candidate, own: list[int]) -> Candidate:
        if seen.belief < _HOPELESS or (_clarity(seen, own) > _CLEAR and not _may_be_covered(seen)):
            return seen
        opinions = _FROM_ABOVE if seen.tilt @ seen.tilt < _GENTLE**2 else _FROM_ASIDE
        looks = [seen, *self._look(pyramid, [seen.aimed(*how) for how in opinions], own)]
        seen.odds = np.mean([look.odds for look in looks], 0)
        seen.tilt = np.mean([look.tilt for look in looks], 0)
        seen.covered = float(np.mean([look.covered for look in looks]))
        seen.stacked = float(np.mean([look.stacked for look in looks]))
        seen.belief = _belief(seen, own)
        return seen

    def _look(self, pyramid: Pyramid, aims: Sequence[_Aim], own: list[int]) -> list[Candidate]:
        seen: list[Candidate] = []
        for start in range(0, len(aims), _LARGEST_BATCH):
            batch = aims[start : start + _LARGEST_BATCH]
            crops = [layout.cut_crop(*pyramid.around(a.x, a.y, a.size), a.angle) for a in batch]
            outputs = self._network.run(layout.reader_input(np.stack(crops)))
            seen += map(_candidate, batch, outputs)
        for each in seen:
            each.belief = _belief(each, own)
        return seen


def _above(aim: _Aim, view: TrayView) -> _Aim:
    x, y = np.array([aim.x, aim.y]) + view.flat_tilt(aim.x, aim.y) * view.die_size
    return replace(aim, x=x, y=y, size=view.die_size)


def _clear_of(seen: Sequence[Candidate], aims: Sequence[_Aim], view: TrayView) -> list[_Aim]:
    tops = [(each.x, each.y) for each in seen if each.odds[0] < 1 - _CLEAR]
    reach = _NO_ROOM * view.die_size
    return [aim for aim in aims if all(math.dist((aim.x, aim.y), top) > reach for top in tops)]


def _clarity(seen: Candidate, own: list[int]) -> float:
    # A taught set names its faces itself, and only needs to know that this is a die.
    return float(1 - seen.odds[0] if len(own) == len(ANY_FACE) else seen.odds[1:].max())


def _may_be_covered(seen: Candidate) -> bool:
    return seen.covered > _UNCOVERED


def _is_plain(seen: Candidate, own: list[int]) -> bool:
    centred = math.hypot(seen.x - seen.aim.x, seen.y - seen.aim.y) < _CENTRED * seen.size
    return bool(centred) and _clarity(seen, own) > _PLAIN and not _may_be_covered(seen)


def _belief(candidate: Candidate, own: list[int]) -> float:
    # On clutter the reader spreads its odds thinly. A real die of another set is one clear class.
    odds = candidate.odds.tolist()
    ours = [odds[index] for index in own]
    reader = max(math.sqrt(sum(ours) * max(ours)), max(odds[1:]) ** 4)
    evidence = _log_odds(reader) + _FINDER_WEIGHT * _log_odds(candidate.aim.heat)
    return 1 / (1 + math.exp(-evidence))


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 1e-4), 1 - 1e-4)
    return math.log(chance / (1 - chance))


def _candidate(aim: _Aim, output: Image) -> Candidate:
    values = output.tolist()
    odds = np.exp(np.subtract(values[: len(CLASSES)], max(values[: len(CLASSES)])))
    turn = cmath.rect(1, aim.angle)
    shift = complex(*(min(max(values[axis], -0.3), 0.3) for axis in (SHIFT_X, SHIFT_Y)))
    step, tilt = shift * turn * aim.size, complex(values[TILT_X], values[TILT_Y]) * turn
    return Candidate(
        x=float(aim.x + step.real),
        y=float(aim.y + step.imag),
        size=aim.size * math.exp(min(max(values[LOG_SIZE], -0.35), 0.35)),
        aim=aim,
        odds=odds / odds.sum(),
        tilt=np.array([tilt.real, tilt.imag]),
        covered=values[COVERED],
        stacked=values[STACKED],
    )
