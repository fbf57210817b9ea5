"""Opens a set of dice by its name, and teaches new ones."""

from pathlib import Path

from games.rules import Refused
from games.text import _
from kits.image import Image
from table.sights.dice import Tray
from table.taught import Shelf, name_for_new_set
from vision import examples
from vision.dice.reader import DiceReader
from vision.dice.sets import BUILT_IN, DiceSet
from vision.dice.taught import MOST_EXAMPLES, TaughtSet, agree, cut_patch
from vision.likeness import PATCH


def open_set(name: str, data: Path) -> DiceSet:
    """Raises Refused."""
    if built_in := BUILT_IN.get(name.strip().lower()):
        return built_in
    shelf = Shelf(data, "dice")
    shelf.require(name, BUILT_IN)
    return TaughtSet(examples.decode(shelf.load(name), PATCH, PATCH))


class Lesson:
    """Collects the faces of a new set. Methods raise Refused."""

    def __init__(self, name: str, reader: DiceReader) -> None:
        self._name = name_for_new_set(name, BUILT_IN)
        self._reader = reader
        self._patches: dict[str, list[Image]] = {}

    def show(self, face: str, image: Image, tray: Tray | None = None) -> int:
        """Learn from a picture in which every die shows `face`. Returns how many dice it has."""
        survey = self._reader.survey(image, tray)
        if survey.hand:
            raise Refused(_("A hand is in the picture."))
        if not survey.dice:
            raise Refused(_("I see no die."))
        flat = [die for die, bad in zip(survey.dice, survey.unsteady, strict=True) if not bad]
        if not flat:
            raise Refused(_("The die must lie flat, whole and uncovered."))
        clearest = max(die.belief for die in flat)
        flat = [die for die in flat if die.belief > 0.9 * clearest]
        # The squarest views make the best examples.
        flat.sort(key=lambda die: float(die.tilt @ die.tilt))
        patches = [cut_patch(survey.pyramid, die) for die in flat]
        if not agree(patches):
            raise Refused(_("These dice do not all show the same face."))
        self._patches[face] = (patches[:2] + self._patches.get(face, []))[:MOST_EXAMPLES]
        return len(survey.dice)

    def forget(self, face: str) -> None:
        self._patches.pop(face, None)

    def check(self) -> None:
        for one, other in TaughtSet(self._patches).alike():
            raise Refused(
                _('The faces "{a}" and "{b}" are too alike to tell apart.', a=one, b=other)
            )

    def save(self, data: Path) -> None:
        self.check()
        Shelf(data, "dice").save(self._name, examples.encode(self._patches))
