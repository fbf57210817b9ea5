"""The action cards of somebody's own deck, which are named by likeness to pictures of them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from games.errors import DataError
from games.text import Text, _
from kits.cracked import places
from kits.cracked.pieces import SPECIAL_NAMES
from kits.image import Image
from table.sights import CARDS
from table.sights.dice import Tray
from table.taught import SetFolder
from vision.areas import part_of
from vision.eye import layout
from vision.eye.likeness import Gallery, Looks
from vision.eye.pieces import Piece, likeliest, survey
from vision.kinds import Distances, Examples, Kind, Shown
from vision.pyramid import Pyramid

WIDTH, HEIGHT = 41, 69
_FIELD = 0.9
"""An example leaves the border out."""
_TOO_ALIKE, _SAME, _SAME_HUE = 0.93, 0.85, 0.14
_EITHER_END = (0, 180)
_VIEWS = ((1, 0), (0.85, 0), (1, 0.35), (1, -0.35), (0.9, np.pi / 2))


def cut_patch(pyramid: Pyramid, card: Piece) -> Image:
    image, x, y, length = pyramid.around(card.x, card.y, card.length, most=HEIGHT * 1.8)
    border = (1 - _FIELD) * card.length
    across = round(HEIGHT * (card.width - border) / (card.length - border))
    upright = layout.cut(image, x, y, length * _FIELD / HEIGHT, card.turn, (across, HEIGHT))
    return cv2.resize(upright, (WIDTH, HEIGHT))


def middles(patches: Sequence[Image]) -> list[Image]:
    """The square that holds a card's sign."""
    return [patch[(len(patch) - patch.shape[1]) // 2 :][: patch.shape[1]] for patch in patches]


def views(pyramid: Pyramid, card: Piece) -> list[Image]:
    """A card with no border may be seen too large or askew."""
    poses = (
        replace(card, length=card.length * zoom, width=card.width * zoom, turn=card.turn + turn)
        for zoom, turn in _VIEWS
    )
    return middles([cut_patch(pyramid, pose) for pose in poses])


def as_gallery(faces: Examples) -> Gallery:
    return Gallery({card: middles(some) for card, some in faces.items()}, _EITHER_END)


def taught_faces(data: Path) -> dict[str, list[Image]]:
    """Those of every deck that can be opened. The device asks about the cards of any other."""
    faces: dict[str, list[Image]] = {}
    for deck in SetFolder(data, CARDS).labels():
        with suppress(DataError):
            for card, some in KIND.load(deck, data).items():
                faces.setdefault(card, []).extend(some)
    return faces


def _place(image: Image, on_mat: Tray | None) -> Image:
    return part_of(image, places.ACTIONS) if on_mat else image


def _cut(image: Image, on_mat: Tray | None) -> Shown:
    pyramid = Pyramid(_place(image, on_mat))
    cards = survey(pyramid, layout.CARD).pieces
    if len(cards) != 1:
        raise DataError(_("I need to see one whole card there, and nothing else. Try again."))
    return Shown([cut_patch(pyramid, cards[0])])


def _clash(_card: str, new: Sequence[Image], others: Examples) -> Text | None:
    card, likeness = likeliest(as_gallery(others).best(middles(new)))
    if likeness < _TOO_ALIKE:
        return None
    return _("That is the {card} card again. Lay the next one.", card=SPECIAL_NAMES.get(card, card))


def _hues(patches: Sequence[Image]) -> Image:
    means = np.array([patch.mean((0, 1)) for patch in patches]) + 8
    hues: Image = means / means.mean(1, keepdims=True)
    return hues


def _compare(examples: Sequence[Image]) -> Distances:
    known, hues = Looks.of(middles(examples), _EITHER_END), _hues(examples)

    def distances(patches: Sequence[Image]) -> Image:
        shape = (1 - Looks.of(middles(patches)).to(known)) / (1 - _SAME)
        hue = np.abs(_hues(patches)[:, None] - hues).mean(2) / _SAME_HUE
        further: Image = np.maximum(shape, hue)
        return further

    return distances


KIND = Kind(CARDS, (), (WIDTH, HEIGHT), 4, True, _place, _cut, _clash, _compare)
