"""Describes a kind of piece, for teaching a set and for learning from corrections."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from games.text import Text
from kits.image import Image
from table.sights.dice import Tray
from table.taught import SetFolder
from vision import examples

Examples = Mapping[str, Sequence[Image]]
Distances = Callable[[Sequence[Image]], Image]
"""A row for each patch, and a column for each example. Below 1, two show the same thing."""


@dataclass(frozen=True)
class Shown:
    """What a picture of pieces that all show one face gives."""

    examples: list[Image]
    pieces: int = 1


@dataclass(frozen=True)
class Kind:
    name: str
    built_in: tuple[str, ...]
    """The sets that need no teaching."""
    size: tuple[int, int]
    """The width and height of an example. It is part of the stored format."""
    most_examples: int
    adds: bool
    """Whether teaching adds to the set of its name. If not, it replaces it."""
    place: Callable[[Image, Tray | None], Image]
    """The part of a camera's frame in which pieces are shown."""
    cut: Callable[[Image, Tray | None], Shown]
    """From a photo, or with a tray from a camera's frame. Raises DataError."""
    clash: Callable[[str, Sequence[Image], Examples], Text | None]
    """Why a label's new examples could not be told from those of the other labels."""
    compare: Callable[[Sequence[Image]], Distances]
    """Prepares examples."""

    def load(self, set_name: str, data: Path) -> dict[str, list[Image]]:
        """Raises DataError."""
        sets = SetFolder(data, self.name)
        sets.require(set_name, self.built_in)
        return examples.decode(sets.load(set_name), *self.size)
