"""Opens a set of pegs by its name, and teaches new ones."""

from pathlib import Path

import numpy as np

from games.code_breaker.levels import COLOUR_NAMES, COLOURS, LEVELS
from games.rules import Refused
from games.text import Text, _
from kits.image import Image
from table.sights.pegs import PRINTED, SHELF
from table.taught import Shelf, is_built_in, name_for_new_set
from vision import examples
from vision.pegs import colours
from vision.pegs.light import Light
from vision.pegs.locate import FoundStrip
from vision.pegs.reader import PegSet
from vision.pegs.survey import survey

_MOST_SAMPLES = 12
_LEAST_APART = 0.22
_BRIGHT = colours.as_tones(np.array(230))
FEWEST_COLOURS = LEVELS["easy"].colours


def no_strip() -> Text:
    return _("I see no guess strip. It must lie flat, with its corner squares in view.")


def open_set(name: str, data: Path) -> PegSet:
    """Raises Refused."""
    if is_built_in(name, [PRINTED]):
        return PegSet()
    shelf = Shelf(data, SHELF)
    shelf.require(name, [PRINTED])
    # Each example is a picture of one pixel.
    samples = examples.decode(shelf.load(name), 1, 1)
    if not set(FEWEST_COLOURS) <= set(samples) <= set(COLOURS):
        raise Refused(_("A picture in this taught set is damaged. Teach the set again."))
    return PegSet({c: colours.as_tones(np.reshape(some, (-1, 3))) for c, some in samples.items()})


class Lesson:
    """Collects the colours of a new set. Methods raise Refused."""

    def __init__(self, name: str) -> None:
        self._name = name_for_new_set(name, [PRINTED])
        self._samples: dict[str, list[Image]] = {}

    def show(self, colour: str, found: FoundStrip | None) -> int:
        """Learn from a strip on which every piece stands for `colour`. Returns how many it has."""
        if found is None:
            raise Refused(no_strip())
        if (light := Light(found.picture)).covered:
            raise Refused(_("A hand is in the picture."))
        seen = survey(light)
        unmixing = np.linalg.pinv(seen.mixing)
        finds = [(f.colour, f.ceiling) for f in seen.places if f.colour is not None and f.clear]
        shown = [tones @ unmixing for tones, _ceiling in finds]
        if not shown:
            raise Refused(
                _("I see no piece clearly. Lay it in a ring, in even light. Grey ones do not show.")
            )
        if colours.distance(np.array(shown), shown[0]).max() > 1.5 * _LEAST_APART:
            raise Refused(_("These pieces are not all of one colour."))
        for other, known in self._samples.items():
            gaps = colours.distance(np.array(known)[:, None], np.array(shown))
            if other != colour and gaps.min() < _LEAST_APART:
                raise Refused(
                    _(
                        "This looks too much like your {colour}. Try another piece.",
                        colour=COLOUR_NAMES[other],
                    )
                )
        # A burnt-out channel may be brighter than it looks, and will show that in dimmer light.
        tones, ceiling = finds[0]
        brighter = np.where(tones > ceiling * 0.85, np.maximum(shown[0], _BRIGHT), shown[0])
        self._samples[colour] = [*shown, brighter, *self._samples.get(colour, [])][:_MOST_SAMPLES]
        return len(shown)

    def keep_only(self, learned: tuple[str, ...]) -> None:
        if not set(learned) <= set(self._samples):
            raise Refused(_("The camera was interrupted. Go back to the first colour."))
        self._samples = {colour: self._samples[colour] for colour in learned}

    def save(self, data: Path) -> None:
        pictures = {
            colour: [colours.as_shades(sample).reshape(1, 1, 3) for sample in samples]
            for colour, samples in self._samples.items()
        }
        Shelf(data, SHELF).save(self._name, examples.encode(pictures))
