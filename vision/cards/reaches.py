"""Which pile each hand goes to, and the side that it comes from."""

import cmath
import math
from dataclasses import dataclass, field

from kits import mat
from kits.cracked import places
from table.sights.cards import Reach
from vision.activity import Activity

_SAME_ARM_MM, _AT_THE_EDGE_MM = 110, 40


@dataclass
class _Visit:
    shoulder: tuple[float, float]
    over: dict[str, complex] = field(default_factory=dict)
    """From each pile that it has been over, the way to its shoulder."""


class Reaches:
    def __init__(self) -> None:
        self._visits: list[_Visit] = []

    def is_over(self, pile: str) -> bool:
        return any(pile in visit.over for visit in self._visits)

    def ended(self, activity: Activity) -> list[list[Reach]]:
        """For each arm that has just gone, the piles that it was over, the furthest last."""
        arms = [
            (pile, at) for pile, area in places.MIDDLES.items() for at in activity.shoulders(area)
        ]
        inset = (min(x, y, mat.VIEW.width - x, mat.VIEW.height - y) for _pile, (x, y) in arms)
        if any(each > _AT_THE_EDGE_MM for each in inset):
            return []  # Two arms touch, and look like one.
        present: list[_Visit] = []
        for pile, shoulder in arms:
            near = (v for v in self._visits if math.dist(v.shoulder, shoulder) < _SAME_ARM_MM)
            if (visit := next(near, None)) is None:
                self._visits.append(visit := _Visit(shoulder))
            visit.shoulder = shoulder
            visit.over[pile] = complex(*shoulder) - complex(*places.MIDDLES[pile].middle)
            present.append(visit)
        gone = [visit for visit in self._visits if visit not in present]
        self._visits = [visit for visit in self._visits if visit in present]
        ways = (sorted(visit.over.items(), key=lambda way: abs(way[1])) for visit in gone)
        return [[Reach(pile, cmath.phase(way)) for pile, way in each] for each in ways]
