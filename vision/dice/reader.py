"""Reads all the dice in a picture, and knows when not to trust itself."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from kits.image import Image
from table.sights.dice import Die, Tray
from vision.dice import doubts, layout
from vision.dice.examiner import Candidate, Examiner
from vision.dice.finder import FAINT_HEAT, Finder, Places, distinct
from vision.dice.sets import DiceSet
from vision.dice.taught import cut_patch
from vision.dice.tray import TrayView
from vision.pyramid import Pyramid

_SEARCH_SIDE = 640
_SEARCH_AREA = 640 * 560
_SMALLEST_LEVEL = 28
_DIE_IN_TRAY = 18.5
"""Pixels for the finder: as few as it is sure with, since it sets the speed."""
_WALL_MARGIN = 0.25
_CLEAR_HEAT, _LIKELY_HEAT = 0.75, 0.3
_MOST_FAINT = 3


@dataclass(frozen=True)
class Reading:
    dice: tuple[Die, ...]
    sure: bool
    hand: bool = False
    patch: Callable[[int], Image] | None = field(default=None, compare=False, repr=False)
    """Cuts out one of the dice, as a taught set keeps it."""


@dataclass(frozen=True, eq=False)
class UnnamedDice:
    """The dice of a picture before their faces are named."""

    pyramid: Pyramid
    dice: list[Candidate]
    unsteady: list[bool]
    perhaps_more: bool
    hand: bool


class DiceReader:
    def __init__(self) -> None:
        self._finder = Finder()
        self._examiner = Examiner()

    def read(self, image: Image, dice_set: DiceSet, tray: Tray | None = None) -> Reading:
        """With a `tray`, only dice of its size inside it are looked for, which is faster."""
        survey = self.survey(image, tray, dice_set.classes)
        bars = doubts.IN_A_TRAY if tray else doubts.ANYWHERE
        dice = []
        named = dice_set.odds(survey.pyramid, survey.dice) if survey.dice else ()
        for found, odds, unsteady in zip(survey.dice, named, survey.unsteady, strict=True):
            ranked = tuple(dice_set.faces[index] for index in np.argsort(-odds, kind="stable"))
            sure = (
                bool(odds.max() >= doubts.SURE_FACE) and found.belief >= bars.sure and not unsteady
            )
            confidence = float(odds.max()) * found.belief
            place = (found.x, found.y, found.size)
            dice.append(Die(ranked[0], *place, confidence, sure, ranked, not unsteady))
        sure = all(die.sure for die in dice) and not survey.perhaps_more and not survey.hand
        # Outside a tray, whatever stands out may be a die that was missed.
        sure &= bool(dice or tray) or survey.pyramid.is_bare()
        order = sorted(range(len(dice)), key=lambda index: dice[index].x)

        def patch(index: int) -> Image:
            return cut_patch(survey.pyramid, survey.dice[order[index]])

        return Reading(tuple(dice[index] for index in order), sure, survey.hand, patch)

    def survey(
        self, image: Image, tray: Tray | None = None, classes: tuple[str, ...] = layout.ANY_FACE
    ) -> UnnamedDice:
        pyramid = Pyramid(image)
        view = TrayView(tray, image) if tray else None
        found = self._search_tray(view) if view else self._search_everywhere(pyramid)
        if view:
            candidates = self._examiner.examine(pyramid, found.places, classes, view)
            dice, perhaps_more = doubts.sift(candidates, view.die_size)
            dice = [die for die in dice if view.holds(die.middle[0], die.middle[1], _WALL_MARGIN)]
            for die in dice:
                die.slant, die.face_size = view.slant, view.die_size
        else:
            dice, perhaps_more = self._in_photo(pyramid, found.places, classes)
        return UnnamedDice(
            pyramid, dice, doubts.unsteady(dice, pyramid, view), perhaps_more, found.hand
        )

    def _in_photo(
        self, pyramid: Pyramid, places: Image, classes: tuple[str, ...]
    ) -> tuple[list[Candidate], bool]:
        examine = partial(self._examiner.examine, pyramid, classes=classes, view=None)
        candidates = examine(places[places[:, 3] > _LIKELY_HEAT])
        dice = doubts.without_lookalikes(doubts.sift(candidates, None)[0], candidates, classes)
        if dice:
            # Now that their size is known, few of the faint places are left to try.
            faint = places[places[:, 3] <= _LIKELY_HEAT]
            sizes = np.log(faint[:, 2] / np.median([die.size for die in dice]))
            apart = [np.hypot(*(faint[:, :2] - (d.x, d.y)).T) > d.size for d in dice]
            tried = examine(faint[(np.abs(sizes) < 0.25) & np.all(apart, 0)][:_MOST_FAINT])
            candidates += [each for each in tried if each.odds[1:].max() > doubts.SURE_FACE]
        else:
            # People seldom show a picture without dice, so the scales between are worth a look.
            places = self._search_everywhere(pyramid, between=True).places
            candidates += examine(places[places[:, 3] > FAINT_HEAT])
        found, perhaps_more = doubts.sift(candidates, None)
        dice = doubts.without_lookalikes(found, candidates, classes)
        return dice, perhaps_more or len(dice) < len(found)

    def _search_tray(self, view: TrayView) -> Places:
        scale = _DIE_IN_TRAY / view.die_size
        level = Pyramid(view.crop).scaled(scale)
        floor = view.mask(level.shape[:2], scale)
        found = self._finder.find_in_tray(level, scale, floor, view.flat_tilt(*view.middle))
        found.places[:, :2] += view.origin
        inside = [view.holds(x, y, margin=0.7) for x, y in found.places[:, :2].tolist()]
        return Places(found.places[np.array(inside, bool)], found.hand)

    def _search_everywhere(self, pyramid: Pyramid, between: bool = False) -> Places:
        height, width = pyramid.level(0).shape[:2]
        finest = min(
            np.sqrt(_SEARCH_AREA / (height * width)), 1.5 * _SEARCH_SIDE / max(height, width)
        )
        finest = min(1, finest * 1.07) * (0.5**0.5 if between else 1)
        scales = [finest / 2**step for step in range(7)]
        scales = [scale for scale in scales if min(height, width) * scale >= _SMALLEST_LEVEL]
        levels: dict[float, Places] = {}
        for scale in reversed(scales):
            # Dice in one picture are of a kind: if they are large, the costliest level has none.
            if scale == finest and (coarser := levels.get(scale / 2)):
                clear = coarser.places[coarser.places[:, 3] > _CLEAR_HEAT]
                if len(clear) and clear[:, 2].min() * scale > layout.LARGEST * 1.15:
                    break
            levels[scale] = self._finder.find(pyramid.scaled(scale), scale)
        places = distinct(np.vstack([np.zeros((0, 5)), *(f.places for f in levels.values())]))
        if not len(places):
            return Places(places, any(found.hand for found in levels.values()))
        fitting = min(levels, key=lambda scale: abs(np.log(places[0, 2] * scale / layout.USUAL)))
        return Places(places, levels[fitting].hand)
