"""Which candidates are dice, and which of those should not be trusted."""

import math
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

import numpy as np

from kits.image import Image
from vision.dice.examiner import Candidate
from vision.dice.layout import CLASSES
from vision.dice.stacks import lies_on_another
from vision.dice.tray import TrayView
from vision.pyramid import Pyramid


class Bars(NamedTuple):
    """How strongly a candidate must be believed in, and how far its size may stray."""

    perhaps: float
    die: float
    sure: float
    size_ratio: float


ANYWHERE = Bars(perhaps=0.4, die=0.65, sure=0.85, size_ratio=1.75)
IN_A_TRAY = Bars(perhaps=0.25, die=0.45, sure=0.7, size_ratio=1.4)
"""Little but dice lies in a tray."""

SURE_FACE = 0.9
_CLEARLY_A_DIE = 0.99
_OF_THE_SET = 0.1
_CONVINCING, _NO_SPECK, _HARDLY_NOTHING, _FAINT = 0.88, 0.975, 0.1, 0.15
"""One die of a photo must be believed in so strongly, and a 1 more so."""
_PIPS = [index for index, name in enumerate(CLASSES) if name.startswith("pips")]
_ONE_PIP = _PIPS[0]
_DOUBTFUL_SIZE_RATIO = 1.4
_SIDE_FACE = 0.83
_COVERED = 0.6
"""Log odds."""
_COCKED_IN_TRAY = 0.25
_COCKED_AMONG_OTHERS, _SPREAD = 0.43, 0.25
_STEEPEST_SIDEWAYS = 0.68
_EDGE_MARGIN = 0.42


def sift(candidates: list[Candidate], known_size: float | None) -> tuple[list[Candidate], bool]:
    """The dice among `candidates`, and whether a rejected one might be a die after all."""
    bars = IN_A_TRAY if known_size else ANYWHERE
    dice: list[Candidate] = []
    perhaps_more = False
    clear = [each for each in candidates if each.belief > bars.sure]
    for candidate in sorted(candidates, key=lambda each: each.belief, reverse=True):
        # From afar, a tray with five dice in it looks like one die with five pips.
        if any(_encloses(candidate, small) for small in clear):
            continue
        if any(_same_cube(candidate, die) for die in dice):
            continue
        # In a tray two top faces are a die apart, so anything nearer is a die's side.
        gaps = (math.hypot(candidate.x - die.x, candidate.y - die.y) for die in dice)
        if known_size and any(gap < _SIDE_FACE * known_size for gap in gaps):
            continue
        usual = known_size or (median(die.size for die in dice) if dice else None)
        plain = candidate.belief > _CLEARLY_A_DIE
        leeway = bars.size_ratio if plain else _DOUBTFUL_SIZE_RATIO
        if usual and abs(math.log(candidate.size / usual)) > math.log(leeway):
            perhaps_more |= plain
        elif candidate.belief >= bars.die:
            dice.append(candidate)
        else:
            perhaps_more |= candidate.belief >= bars.perhaps
    return dice, perhaps_more


def without_lookalikes(
    dice: list[Candidate], candidates: Sequence[Candidate], classes: Sequence[str]
) -> list[Candidate]:
    """For a photo, in which anything may lie: other cubes, or a speck that passes for a pip."""
    own = [CLASSES.index(name) for name in classes]
    found, dice = dice, [d for d in dice if d.odds[own].sum() > _OF_THE_SET * (1 - d.odds[0])]
    # Where many cubes show something else, the B on the next one is no 3.
    if len(found) - len(dice) > max(1, len(found) / 5):
        return []
    return dice if any(_convinces(die, candidates) for die in dice) else []


def _convinces(die: Candidate, candidates: Sequence[Candidate]) -> bool:
    face = int(die.odds.argmax())
    if face == _ONE_PIP:
        return die.belief > _NO_SPECK
    # A pale die on a pale table has little but its pips. A rug or a domino has more near it.
    others = (each for each in candidates if each.belief > _FAINT)
    alone = face in _PIPS and all(_same_cube(die, each) for each in others)
    return alone or (die.belief > _CONVINCING and die.odds[0] < _HARDLY_NOTHING)


def unsteady(dice: list[Candidate], pyramid: Pyramid, view: TrayView | None) -> list[bool]:
    """Per die: whether it is covered, stacked, cut by the frame or cocked."""
    side = max(pyramid.level(0).shape)
    cocked = _cocked_in_tray(dice, view) if view else [_cocked(die, dice, side) for die in dice]
    return [
        tipped
        or die.covered > _COVERED
        or _cut_by_frame(die, pyramid.level(0))
        or lies_on_another(pyramid, die)
        for die, tipped in zip(dice, cocked, strict=True)
    ]


def _encloses(large: Candidate, small: Candidate) -> bool:
    apart = math.hypot(large.x - small.x, large.y - small.y)
    if apart >= 0.7 * large.size or large.size <= 2.2 * small.size:
        return False
    # A tray with one die in it is a very clear 1. But a pip shows no other face than that.
    is_a_tray = large.odds.argmax() == _ONE_PIP and small.odds[_ONE_PIP + 1 : -1].max() > 0.5
    return bool(is_a_tray) or large.belief <= max(small.belief, _CLEARLY_A_DIE)


def _same_cube(one: Candidate, other: Candidate) -> bool:
    larger = max(one.size, other.size)
    tops_apart = math.hypot(one.x - other.x, one.y - other.y)
    if tops_apart > 2 * larger:
        return False
    if larger > 1.6 * min(one.size, other.size):
        return bool(tops_apart < 0.75 * larger)
    # In a slanted view, a die right behind another is nearer to it in the picture than its size.
    upright = np.sqrt(max(1 - float(other.tilt @ other.tilt), 0.2))
    middles_apart = np.linalg.norm(one.middle - other.middle)
    return bool(min(tops_apart, middles_apart) < 0.68 * upright * (one.size + other.size) / 2)


def _cut_by_frame(die: Candidate, image: Image) -> bool:
    height, width = image.shape[:2]
    return min(die.x, die.y, width - 1 - die.x, height - 1 - die.y) < _EDGE_MARGIN * die.size


def _cocked_in_tray(dice: list[Candidate], view: TrayView) -> list[bool]:
    """A flat die leans only as the viewpoint makes it."""
    excess = np.array([die.tilt - view.flat_tilt(die.x, die.y) for die in dice]).reshape(-1, 2)
    # What most dice have in common is the light's doing, or an error of the set-up.
    shared = np.median(excess, 0) if len(dice) > 2 else 0
    least = np.minimum(np.hypot(*excess.T), np.hypot(*(excess - shared).T))
    return [bool(each > _COCKED_IN_TRAY) for each in least]


def _cocked(die: Candidate, dice: list[Candidate], side: int) -> bool:
    """A flat die leans as its neighbours do. Across a picture, perspective changes that."""
    if abs(die.tilt[0]) > _STEEPEST_SIDEWAYS:
        return True
    gaps = (
        math.dist(die.tilt, other.tilt) - _SPREAD * math.dist(die.middle, other.middle) / side
        for other in dice
        if other is not die
    )
    return min(gaps, default=0) > _COCKED_AMONG_OTHERS
