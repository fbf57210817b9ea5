"""Opens a set of pegs by its name, and says how new ones are taught."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from games.errors import DataError
from games.text import Text, _
from kits.code_breaker.pieces import COLOUR_NAMES, COLOURS, FEWEST_COLOURS
from kits.image import Image
from table.sights import PEGS
from table.sights.dice import Tray
from table.sights.pegs import PRINTED
from table.taught import is_built_in
from vision.kinds import Distances, Examples, Kind, Shown
from vision.pegs import colours
from vision.pegs.light import Light
from vision.pegs.locate import find_strip
from vision.pegs.reader import PegSet
from vision.pegs.survey import survey

_LEAST_APART, _SAME = 0.22, 0.1
_BRIGHT = colours.as_tones(np.array(230))


def no_strip() -> Text:
    return _("I see no guess strip. It must lie flat, with its corner squares in view.")


def open_set(name: str, data: Path) -> PegSet:
    """Raises DataError."""
    if is_built_in(name, [PRINTED]):
        return PegSet()
    samples = KIND.load(name, data)
    if not set(FEWEST_COLOURS) <= set(samples) <= set(COLOURS):
        raise DataError(_("A picture in this taught set is damaged. Teach the set again."))
    return PegSet({colour: _tones(some) for colour, some in samples.items()})


def _tones(examples: Sequence[Image]) -> Image:
    return colours.as_tones(np.reshape(examples, (-1, 3)))


def _cut(image: Image, _tray: Tray | None) -> Shown:
    if (found := find_strip(image)) is None:
        raise DataError(no_strip())
    if (light := Light(found.picture)).covered:
        raise DataError(_("A hand is in the picture."))
    seen = survey(light)
    unmixing = np.linalg.pinv(seen.mixing)
    finds = [(f.colour, f.ceiling) for f in seen.places if f.colour is not None and f.clear]
    shown = [tones @ unmixing for tones, _ceiling in finds]
    if not shown:
        raise DataError(
            _("I see no piece clearly. Lay it in a ring, in even light. Grey ones do not show.")
        )
    if colours.distance(np.array(shown), shown[0]).max() > 1.5 * _LEAST_APART:
        raise DataError(_("These pieces are not all of one colour."))
    # A burnt-out channel may be brighter than it looks, and will show that in dimmer light.
    tones, ceiling = finds[0]
    brighter = np.where(tones > ceiling * 0.85, np.maximum(shown[0], _BRIGHT), shown[0])
    return Shown([colours.as_example(sample) for sample in (*shown, brighter)], len(shown))


def _clash(_colour: str, new: Sequence[Image], others: Examples) -> Text | None:
    for other, known in others.items():
        # The last example is a guess, and not a piece.
        if _compare(known)(new[:-1]).min() * _SAME < _LEAST_APART:
            like = COLOUR_NAMES[other]
            return _("This looks too much like your {colour}. Try another piece.", colour=like)
    return None


def _compare(examples: Sequence[Image]) -> Distances:
    return lambda patches: colours.distance(_tones(patches)[:, None], _tones(examples)) / _SAME


KIND = Kind(PEGS, (PRINTED,), (1, 1), 12, False, lambda frame, _tray: frame, _cut, _clash, _compare)
