"""Sorts cells into groups of equal symbols, without being told how many there are."""

from dataclasses import dataclass

import numpy as np

from kits.image import Image

_ALWAYS_SAME, _NEVER_SAME = 0.11, 0.55
"""Distances between shapes."""
_APART = (0.15, 0.35), (2.6, 1.8)
"""Two groups are different symbols if they lie this many times their own spread apart.

The factor is larger for small distances, which light alone can cause.
"""
_COMMON = 6
_CLEAR = 0.66
"""A sure cell's distance to its own group is at most this share of that to any other."""


@dataclass(frozen=True, eq=False)
class Grouping:
    labels: Image
    """A number per cell, counting from 0 in the order of first appearance."""
    doubtful: Image
    muddle: float
    """How near the cells are to their own groups, against the next best. Lower is better."""


def group(distances: Image) -> Grouping:
    """`distances` are between all pairs of cells."""
    count = len(distances)
    if count == 1:
        return Grouping(np.zeros(1, int), np.zeros(1, bool), 0)
    distances = (distances + distances.T) / 2 * (1 - np.eye(count))
    nearest = (distances + 9 * np.eye(count)).min(1)
    # Not the median: on a small board most symbols may have no twin.
    noise = min(1.3 * float(np.percentile(nearest, 35)), 0.25)
    labels, close_calls = _merge(distances, noise)
    labels = _adopt_strays(distances, in_order(labels))
    return _judge(distances, labels, noise, close_calls)


def in_order(labels: Image) -> Image:
    numbers: dict[int, int] = {}
    return np.array([numbers.setdefault(label, len(numbers)) for label in labels.tolist()])


def _merge(distances: Image, noise: float) -> tuple[Image, Image]:
    """Average linkage, in which two groups join only if they are no further apart than wide.

    The measure is local because a thin key varies more than a hexagon differs from a disc.
    """
    count = len(distances)
    between = distances + np.diag(np.full(count, np.inf))
    labels, sizes, within = np.arange(count), np.ones(count), np.zeros(count)
    close_calls = np.zeros(count, bool)
    while True:
        one, other = divmod(int(between.argmin()), count)
        gap = between[one, other]
        if gap > _NEVER_SAME:
            return labels, close_calls
        both = sizes[[one, other]]
        spreads = (within[[one, other]] + noise) / (both * (both - 1) / 2 + 1)
        spread = float(spreads @ both / both.sum())
        limit = max(float(np.interp(gap, *_APART)) * spread, _ALWAYS_SAME)
        if gap > limit:
            between[one, other] = between[other, one] = _NEVER_SAME + gap
            continue
        if both.min() >= 3 and gap > max(0.68 * limit, 0.1):
            close_calls |= labels == (one if both[0] < both[1] else other)
        labels[labels == other] = one
        within[one] += within[other] + gap * both.prod()
        sizes[one], sizes[other] = both.sum(), 0
        totals = np.bincount(labels, distances[labels == one].sum(0), count)
        row = np.where(sizes > 0, totals / np.maximum(sizes * sizes[one], 1), np.inf)
        row[one] = np.inf
        between[one] = between[:, one] = row
        between[other] = between[:, other] = np.inf


def _to_groups(distances: Image, labels: Image) -> Image:
    """Each cell's mean distance to the other cells of each group: 0 to a group of itself alone."""
    members = np.eye(labels.max() + 1)[labels]
    means: Image = distances @ members / np.maximum(members.sum(0) - members, 1)
    return means


def _adopt_strays(distances: Image, labels: Image) -> Image:
    """A small group that is much nearer to a large one than to any other is a poor print of it."""
    while labels.max() >= 2:
        members = np.eye(labels.max() + 1)[labels]
        sizes = members.sum(0)
        between = members.T @ distances @ members / np.outer(sizes, sizes)
        np.fill_diagonal(between, np.inf)
        for stray in np.argsort(sizes):
            home = int(np.where(sizes > sizes[stray], between[stray], np.inf).argmin())
            rivals = sizes >= max(2, sizes[home] / 3)
            rivals[[stray, home]] = False
            if not rivals.any() or sizes[home] <= sizes[stray]:
                continue
            room = min(between[stray, rivals].min(), between[home, rivals].min() * 1.1)
            share = 0.72 if sizes[stray] <= sizes[home] / 3 else 0.52 * (sizes[stray] <= 2)
            limit = min(share * room, _NEVER_SAME)
            if sizes[stray] == 1 and np.median(sizes[labels]) >= _COMMON:
                # Where every symbol is common, a lone cell is a spoilt one. It stays in doubt.
                limit = max(limit, min(0.92 * between[stray, rivals].min(), 0.75))
            if between[stray, home] < limit:
                labels = in_order(np.where(labels == stray, home, labels))
                break
        else:
            break
    return labels


def _judge(distances: Image, labels: Image, noise: float, close_calls: Image) -> Grouping:
    cells, sizes = np.arange(len(labels)), np.bincount(labels)
    to_groups = _to_groups(distances, labels)
    own = to_groups[cells, labels]
    usual = np.array([np.median(own[labels == label]) for label in range(len(sizes))])[labels]
    to_groups[cells, labels] = np.inf
    rival = np.minimum(to_groups.min(1), 1.5)
    alone = sizes[labels] == 1
    muddle = np.where(alone, max(1.6 * noise, 0.27), np.maximum(own, 0.04)) / np.maximum(
        rival, 1e-3
    )
    odd_one_out = (own > np.maximum(2.5 * usual, 0.15)) & (muddle > 0.33)
    # Among symbols that all come often, a rare one is more likely a chip, a glint or a finger.
    rare = sizes[labels] * 4.5 <= np.median(sizes[labels])
    unexplained = rare & (alone | (rival < 0.4))
    unclear = (muddle > _CLEAR) | (own > 0.45) | (close_calls & (muddle > 0.15))
    # A few cells close to another group may be that symbol in other light.
    splinter = (sizes[labels] <= 4) & (rival < min(4.5 * noise, 0.45 * np.median(rival)))
    doubtful = unclear | odd_one_out | unexplained | splinter
    return Grouping(labels, doubtful, float(muddle.mean()))
