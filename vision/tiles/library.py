"""Opens a set of tiles by its name, and teaches new ones."""

from pathlib import Path

from games.da_vinci.moves import VALUES
from games.rules import Refused
from games.text import _
from kits.image import Image
from table.sights.tiles import ANY_TYPEFACE
from table.taught import Shelf, is_built_in, name_for_new_set
from vision import examples
from vision.tiles.marks import tile_around
from vision.tiles.reader import Survey
from vision.tiles.taught import PATCH, TaughtTiles, cut_patch

_KIND = "tiles"
_MOST_EXAMPLES = 4
_ALIKE = 0.97


def open_set(name: str, data: Path) -> TaughtTiles | None:
    """None for the built-in set. Raises Refused."""
    if is_built_in(name, [ANY_TYPEFACE]):
        return None
    shelf = Shelf(data, _KIND)
    shelf.require(name, [ANY_TYPEFACE])
    return TaughtTiles(_load(shelf, name))


class Lesson:
    """Adds to a set, or starts one. A value that is shown again replaces what was known of it."""

    def __init__(self, name: str, data: Path) -> None:
        """Raises Refused, as do the other methods."""
        self._name, self._shelf = name_for_new_set(name, [ANY_TYPEFACE]), Shelf(data, _KIND)
        self._new: dict[str, list[Image]] = {}
        try:
            self._old = _load(self._shelf, name)
        except Refused:
            self._old = {}

    def show(self, value: str, image: Image) -> None:
        """Learn from a picture of one tile, which shows `value`."""
        survey = Survey.of(image)
        marks = [m for m in survey.marks if len(m.blots) <= (2 if value in ("10", "11") else 1)]
        marks = [mark for mark in marks if tile_around(survey.grey, mark, survey.blots)]
        if not marks:
            raise Refused(
                _("I see no tile. It must lie face up, alone, on a ground of another colour.")
            )
        mark = marks[0]
        if any(abs(other.middle - mark.middle).max() > 1.5 * mark.height for other in marks):
            raise Refused(_("Show me one tile at a time."))
        patch = cut_patch(mark, survey.blots)
        for other, likeness in TaughtTiles(self._new).likeness(patch).items():
            # Bare bars are told apart by the tile around them, and a bare 6 or 9 gets a question.
            if likeness > _ALIKE and {other, value} not in ({value}, {"1", "dash"}, {"6", "9"}):
                raise Refused(
                    _('The faces "{a}" and "{b}" are too alike to tell apart.', a=other, b=value)
                )
        self._new[value] = [patch, *self._new.get(value, [])][:_MOST_EXAMPLES]

    def save(self) -> None:
        self._shelf.save(self._name, examples.encode(self._old | self._new))


def _load(shelf: Shelf, name: str) -> dict[str, list[Image]]:
    pictures = examples.decode(shelf.load(name), PATCH, PATCH)
    labels = [str(value) for value in VALUES if str(value) in pictures]
    return {label: [picture[..., 0].copy() for picture in pictures[label]] for label in labels}
