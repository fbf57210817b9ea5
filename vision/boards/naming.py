"""Symbols that are known by name: our own, or those that a scan of the board has found."""

from functools import cache, lru_cache

from kits.codeknacker import art
from kits.codeknacker.pieces import SIDES
from kits.image import Image
from vision import examples
from vision.boards.cells import SIZE
from vision.eye.likeness import QUARTERS, Gallery, chances

_CLEAR = 0.75


def name_cells(likeness: Image) -> tuple[Image, Image]:
    """The number of each cell's likeliest name, and whether that is in doubt."""
    return likeness.argmax(1), chances(likeness).max(1) < _CLEAR


@cache
def kit_gallery() -> Gallery:
    names = [name for side in SIDES for name in side]
    return Gallery({name: [art.cells([[name]], 4)] for name in names}, QUARTERS)


@lru_cache(maxsize=2)
def gallery_of(pictures: tuple[tuple[str, bytes], ...]) -> Gallery:
    if not pictures:
        return kit_gallery()
    decoded = examples.decode({name: [png] for name, png in pictures}, SIZE, SIZE)
    return Gallery(decoded, QUARTERS)
