"""Sorts cells into groups of equal symbols, with or without being told how many there are."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from math import erf

import numpy as np

from kits.image import Image
from vision.eye.alignment import gap_between
from vision.eye.likeness import ANY_TURN, QUARTERS, Looks

# A distance is 1 less the likeness. Distances are compared by their ratios.
_USUAL_LIMIT, _LIMIT_SPREAD = 0.25, 0.45
"""Where one symbol ends and another begins, and the logarithm of how much that varies."""
NOISE = 0.03
_CLEAR_STEP = 1.6
_APART, _ALIKE = 1.4, 0.13
CLEAR_CELL = 1.45
"""A sure cell is this many times as far from any other group as from its own."""
_TWINS, _LOPSIDED, _MOSTLY = 0.8, 0.2, 0.68
_OTHER_HUE = 0.3
_COMMON = 5
_FEWEST_TWINS, _WORTH_A_LOOK, _GAP, _SLIGHT = 3, 0.07, 1.1, 0.06


@dataclass(frozen=True, eq=False)
class Grouping:
    labels: Image
    """A number per cell, counting from 0 in the order of first appearance."""
    doubtful: Image
    count_in_doubt: bool
    by_detail: bool = False
    """Whether laying cells on each other has raised a doubt."""

    @property
    def count(self) -> int:
        return int(self.labels.max()) + 1


@dataclass(frozen=True, eq=False)
class _Join:
    distance: float
    larger: Image
    smaller: Image
    """The cells of the two groups."""
    within: float
    """The distance of the last join that made either."""


def group(patches: Image, symbols: int | None = None) -> Grouping:
    """Symbols may lie upright, at quarter turns, or at any turn. The board shows which."""
    looks = Looks.of(patches, QUARTERS)
    by_turn = turn_by_turn(looks)
    distances = 1 - (by_turn[0] if lie_upright(by_turn) else by_turn.max(0))
    grouping = _by_shape(distances, None)
    if grouping.count_in_doubt and grouping.count > _COMMON and not lie_upright(by_turn):
        more = [turn for turn in ANY_TURN if turn not in QUARTERS]
        shapes = np.hstack([looks.shapes, Looks.of(patches, more).shapes])
        spun = 1 - turn_by_turn(Looks(shapes[:, np.argsort([*QUARTERS, *more])])).max(0)
        if (freely := _by_shape(spun, None)).count < 0.7 * grouping.count:
            grouping, distances = freely, spun
    grouping = _second_look(grouping, np.maximum(distances, 0), patches, symbols or 0)
    coloured = _by_hue(grouping, np.array([_hue(patch) for patch in patches]), symbols)
    return coloured if symbols in (None, coloured.count) else _by_shape(distances, symbols)


def in_order(labels: Image) -> Image:
    numbers: dict[int, int] = {}
    return np.array([numbers.setdefault(label, len(numbers)) for label in labels.tolist()])


def turn_by_turn(looks: Looks) -> Image:
    """The likeness of all pairs, for each turn of one against the other, seen from every side."""
    cells, turns = looks.shapes.shape[:2]
    rolled = np.array([np.roll(looks.shapes, turn, 1).reshape(cells, -1) for turn in range(turns)])
    likeness: Image = rolled @ rolled[0].T / turns
    return likeness


def lie_upright(by_turn: Image) -> bool:
    """Then a 6 is no 9. It shows in those pairs of twins that a turn would part."""
    best = by_turn.max(0)
    telling = np.triu((best > _TWINS) & (best - by_turn.min(0) > _LOPSIDED), 1)
    return bool(telling.sum() > 2 and (best - by_turn[0] < NOISE)[telling].mean() > _MOSTLY)


def _joins(distances: Image, refuses: Callable[[_Join], bool] = lambda _join: False) -> list[_Join]:
    """Average linkage: the nearest two groups join, until there is one or the rest refuse."""
    between = distances + np.diag(np.full(len(distances), np.inf))
    members, joins = [np.array([cell]) for cell in range(len(distances))], []
    within = np.zeros(len(distances))
    while between.min() < np.inf:
        pair = divmod(int(between.argmin()), len(between))
        one, other = sorted(pair, key=lambda index: -len(members[index]))
        gap = float(between[one, other])
        if refuses(join := _Join(gap, members[one], members[other], within[[one, other]].max())):
            between[one, other] = between[other, one] = np.inf
            continue
        joins.append(join)
        within[one] = gap
        row = np.average(between[[one, other]], 0, [len(members[one]), len(members[other])])
        between[one] = between[:, one] = row
        between[other] = between[:, other] = np.inf
        members[one] = np.concatenate([members[one], members[other]])
    return joins


def _labels(joins: list[_Join], cells: int) -> Image:
    labels = np.arange(cells)
    for join in joins:
        labels[join.smaller] = labels[join.larger[0]]
    return in_order(labels)


def _by_shape(distances: Image, symbols: int | None) -> Grouping:
    distances = np.maximum(distances, 0) + NOISE
    cells, joins = len(distances), _joins(distances)
    steps = np.log([NOISE * 2, *(join.distance for join in joins), 1])
    # Joining stops at the widest step, of those near the usual limit.
    below = np.array(
        [erf(step / 2**0.5) for step in (steps - np.log(_USUAL_LIMIT)) / _LIMIT_SPREAD]
    )
    made = max(cells - symbols, 0) if symbols else int((np.diff(below) * np.diff(steps)).argmax())
    labels = _labels(joins[:made], cells)
    close_calls = np.zeros(cells, bool)
    for number, join in enumerate(joins):
        margin = abs(steps[number + 1] - steps[made + (number < made)])
        # Two tight groups of some size may be a king and a queen, however alike they are.
        two_symbols = len(join.smaller) > 2 and join.distance > max(_APART * join.within, _ALIKE)
        if margin < np.log(_CLEAR_STEP) or (number < made and two_symbols and not symbols):
            close_calls[join.smaller] = True
    doubtful = close_calls | _odd_ones(distances, labels)
    return Grouping(labels, doubtful, bool(close_calls.any()) and not symbols)


def _second_look(grouping: Grouping, distances: Image, patches: Image, symbols: int) -> Grouping:
    """The likeness passes over fine detail. So parts of a group are also laid on each other."""
    parts, close_calls = np.zeros_like(grouping.labels), np.zeros_like(grouping.doubtful)

    def differ(own: Image, join: _Join) -> bool:
        nearest = max(_WORTH_A_LOOK, _GAP * join.within)
        if len(join.smaller) < _FEWEST_TWINS or join.distance < nearest:
            return False
        gap = gap_between(patches[own[join.larger]], patches[own[join.smaller]])
        close_calls[own[join.smaller]] |= gap > 0
        # A slight difference may be that of one tile from the next, and only makes a question.
        return gap > 0 if symbols > grouping.count else gap > _SLIGHT and join.distance > _ALIKE

    for label in range(grouping.count):
        own = np.flatnonzero(grouping.labels == label)
        parts[own] = _labels(_joins(distances[np.ix_(own, own)], partial(differ, own)), len(own))
    doubtful, by_detail = grouping.doubtful | close_calls, bool(close_calls.any())
    labels = _parted(grouping.labels, parts)
    return Grouping(labels, doubtful, grouping.count_in_doubt or by_detail, by_detail)


def _parted(labels: Image, parts: Image) -> Image:
    """A label for each part of each group."""
    return in_order(labels * len(parts) + parts)


def _odd_ones(distances: Image, labels: Image) -> Image:
    cells, sizes = np.arange(len(labels)), np.bincount(labels)
    members = np.eye(len(sizes))[labels]
    away = (distances * (1 - np.eye(len(labels)))) @ members / np.maximum(sizes - members, 1)
    own = away[cells, labels]
    away[cells, labels] = np.inf
    # Among symbols that all come often, a lone one is more likely a chip, a glint or a finger.
    # Where hardly any has a twin, the grid is more likely wrong.
    alone = sizes[labels] == 1
    unexplained = alone & (np.median(sizes[labels]) >= _COMMON or alone.mean() > 0.6)
    odd: Image = (away.min(1) < own * CLEAR_CELL) | (unexplained & (len(labels) > 4))
    return odd


def _hue(patch: Image) -> Image:
    """Of the ink in its middle, as a share of the light that falls there."""
    rim = len(patch) // 5
    pixels = patch[rim:-rim, rim:-rim].astype(np.float32)
    ground = np.median(pixels[[0, 0, -1, -1], [0, -1, 0, -1]], 0)
    away = np.abs(pixels - ground).sum(2)
    ink = pixels[away >= 0.7 * away.max()].mean(0)
    hue: Image = (ink - ink.mean()) / (max(ink.max(), ground.max()) + 20)
    return hue


def _by_hue(grouping: Grouping, hues: Image, symbols: int | None) -> Grouping:
    """Colour tells symbols apart where most shapes keep to one, or where the count asks for it."""
    parts, mixed = np.zeros_like(grouping.labels), 0
    for label in range(grouping.count):
        own = np.flatnonzero(grouping.labels == label)
        joins = _joins(np.linalg.norm(hues[own, None] - hues[own], axis=2))
        tints = _labels([join for join in joins if join.distance < _OTHER_HUE], len(own))
        parts[own] = tints * (np.bincount(tints).min() > 1)
        mixed += bool(tints.any())
    split = replace(grouping, labels=_parted(grouping.labels, parts))
    is_rare = mixed < grouping.count / 2
    return split if (split.count == symbols if symbols else is_rare) else grouping
