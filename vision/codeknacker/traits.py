"""Tells apart symbols of one shape: a 6 and a 9, a red disc and a blue one, a dot and a ball.

Shape decides, since turn, colour and size may all be accidents. But on a board whose other symbols
each keep to one turn, one colour or one size, that trait must mean something.
"""

from collections.abc import Sequence

import numpy as np

from kits.image import Image
from vision.codeknacker.grouping import Grouping, in_order
from vision.codeknacker.shapes import Shapes

_SAME_HUE, _SAME_SIZE, _SAME_TURN_DEGREES = 0.42, 0.2, 20
_BEYOND_CHANCE = 12
"""So many cells do not agree with their groups by luck."""


def split_by_traits(grouping: Grouping, shapes: Shapes, colours: Image, pairs: Image) -> Grouping:
    labels, doubtful = grouping.labels.copy(), grouping.doubtful.copy()
    groups = [np.flatnonzero(labels == label) for label in range(labels.max() + 1)]
    groups = [members for members in groups if len(members) >= 3]
    sizes = np.log(shapes.sizes)[:, None]
    by_colour = [_kinds(colours[members], _SAME_HUE) for members in groups]
    # Hues can be chained to each other by way of the light, and still be no one colour.
    motley = [_width(colours[members]) > 1.6 * _SAME_HUE for members in groups]
    by_size = [_kinds(sizes[members], _SAME_SIZE) for members in groups]
    by_turn = (_kinds_of_turn(shapes, groups, pairs, steps) for steps in (1, 2, 4))
    for trait in (next(filter(_is_meant, by_turn), []), by_colour, by_size):
        if not _is_meant(trait):
            continue
        witnesses = sum(
            kinds is not None and not kinds.any() and not (wide and trait is by_colour)
            for kinds, wide in zip(trait, motley, strict=True)
        )
        for members, kinds in zip(groups, trait, strict=True):
            if kinds is None or not kinds.any():
                continue
            counts = np.bincount(kinds)
            if len(counts) > 4:
                continue
            doubtful[members] |= (counts[kinds] == 1) | (witnesses < 2)
            if counts.min() > 1:
                labels[members] += kinds * (labels.max() + 1)
    if len(groups) < 4 and any(kinds.any() for kinds in by_colour):
        # So few shapes in several colours: the colours may well be what tells them apart.
        doubtful[:] = True
    return Grouping(in_order(labels), doubtful, grouping.muddle)


def _is_meant(trait: Sequence[Image | None]) -> bool:
    """Whether most groups keep to one kind. None stands for a group that cannot tell."""
    mixed = [bool(kinds.any()) for kinds in trait if kinds is not None]
    agreeing = sum(len(kinds) - 1 for kinds in trait if kinds is not None and not kinds.any())
    return agreeing >= _BEYOND_CHANCE and sum(mixed) <= 0.4 * len(mixed)


def _kinds(values: Image, reach: float) -> Image:
    return _chained(np.linalg.norm(values[:, None] - values[None], axis=2) < reach)


def _width(values: Image) -> float:
    return float(np.linalg.norm(values[:, None] - values[None], axis=2).max())


def _chained(near: Image) -> Image:
    """Numbers the sets that are joined by chains of near pairs."""
    kinds = np.arange(len(near))
    while (kinds != (lowest := np.where(near, kinds, len(near)).min(1))).any():
        kinds = lowest
    return in_order(kinds)


def _kinds_of_turn(
    shapes: Shapes, groups: Sequence[Image], pairs: Image, steps: int
) -> list[Image | None]:
    """Supposing that the tiles lie only `steps` ways round."""
    trait: list[Image | None] = []
    for members in groups:
        kinds, left = np.zeros(len(members), int), np.arange(len(members))
        while len(left):
            inside = members[left]
            model = int(inside[pairs[np.ix_(inside, inside)].sum(1).argmin()])
            by_turn = shapes.distances_by_turn(inside, model)
            degrees = np.arange(by_turn.shape[1]) * 360 / by_turn.shape[1]
            allowed = (degrees + _SAME_TURN_DEGREES) % (360 / steps) <= 2 * _SAME_TURN_DEGREES
            left = left[by_turn[:, allowed].min(1) > 1.4 * by_turn.min(1) + 0.16]
            kinds[left] += 1
        # A shape so symmetrical that it passes at any turn is no witness to how tiles lie.
        itself = shapes.distances_by_turn(members[:1], int(members[0]))[0]
        excused = np.min([np.roll(itself, step) for step in np.flatnonzero(allowed)], 0)
        telling = min(itself[len(itself) // (2 * steps)], excused.max()) > 0.3
        trait.append(kinds if kinds.any() or telling else None)
    return trait
