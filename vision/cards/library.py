"""Teaches the faces of a deck's special cards."""

from contextlib import suppress
from itertools import chain
from pathlib import Path

from games.cracked.cards import name_of
from games.rules import Refused
from games.text import _
from kits.image import Image
from vision.cards import gallery, outlines

_ALIKE = 0.93


def learn(data: Path, card: str, image: Image, shortest: float) -> None:
    """Every outline of the card is kept, since a pile may hide some of them. Raises Refused."""
    lines = chain(
        outlines.level_lines(outlines.darkest_channel(image)), outlines.faint_lines(image)
    )
    found = outlines.whole_cards(image, lines, shortest)
    found.sort(key=lambda quads: -outlines.length(quads[-1]))
    if not found or not all(outlines.overlap(found[0][-1], quads[-1]) for quads in found):
        raise Refused(_("I need to see one whole card there, and nothing else. Try again."))
    pictures = [outlines.straightened(image, q, gallery.WIDTH, gallery.HEIGHT) for q in found[0]]
    others = {name: some for name, some in taught_so_far(data).items() if name != card}
    if others:
        like = max(map(gallery.Gallery(others).compare, pictures), key=lambda each: each.score)
        if like.score > _ALIKE:
            raise Refused(
                _("That is the {card} card again. Lay the next one.", card=name_of(like.name))
            )
    gallery.save_taught(data, {**others, card: pictures})


def taught_so_far(data: Path) -> dict[str, list[Image]]:
    """A damaged file counts as empty: the device asks about those cards, and offers the lesson."""
    with suppress(Refused):
        return gallery.taught_faces(data)
    return {}
