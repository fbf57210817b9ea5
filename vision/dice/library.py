"""Opens a set of dice by its name, and says how new ones are taught."""

from collections.abc import Sequence
from pathlib import Path

from games.errors import DataError
from games.text import Text, _
from kits.image import Image
from table.sights import DICE
from table.sights.dice import Tray
from vision.dice.reader import DiceReader
from vision.dice.sets import BUILT_IN, DiceSet
from vision.dice.taught import TaughtSet, agree, cut_patch
from vision.dice.tray import in_tray
from vision.eye import alignment
from vision.kinds import Distances, Examples, Kind, Shown

_SAME = 0.07


def open_set(name: str, data: Path) -> DiceSet:
    """Raises DataError."""
    return BUILT_IN.get(name.strip().lower()) or TaughtSet(KIND.load(name, data))


def _cut(image: Image, tray: Tray | None) -> Shown:
    survey = DiceReader().survey(image, tray)
    if survey.hand:
        raise DataError(_("A hand is in the picture."))
    if not survey.dice:
        raise DataError(_("I see no die."))
    flat = [die for die, bad in zip(survey.dice, survey.unsteady, strict=True) if not bad]
    if not flat:
        raise DataError(_("The die must lie flat, whole and uncovered."))
    clearest = max(die.belief for die in flat)
    flat = [die for die in flat if die.belief > 0.9 * clearest]
    # The squarest views make the best examples.
    flat.sort(key=lambda die: float(die.tilt @ die.tilt))
    patches = [cut_patch(survey.pyramid, die) for die in flat]
    if not agree(patches):
        raise DataError(_("These dice do not all show the same face."))
    return Shown(patches[:2], len(survey.dice))


def _clash(face: str, new: Sequence[Image], others: Examples) -> Text | None:
    for one, other in TaughtSet({**others, face: new}).alike():
        return _('The faces "{a}" and "{b}" are too alike to tell apart.', a=one, b=other)
    return None


def _compare(examples: Sequence[Image]) -> Distances:
    known = alignment.Examples(examples)
    return lambda patches: known.distances(patches) / _SAME


_SIZE = (alignment.PATCH, alignment.PATCH)
KIND = Kind(DICE, tuple(BUILT_IN), _SIZE, 3, False, in_tray, _cut, _clash, _compare)
