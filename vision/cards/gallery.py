"""Names a card by comparing it with faces that are known: our own, and taught ones."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from games.cracked.cards import COPIES, SPECIALS, STAND_IN_CODES, is_number
from kits.cracked import art
from kits.image import Image
from table.taught import Shelf
from vision import examples
from vision.cards.outlines import brightest_channel, darkest_channel

WIDTH, HEIGHT = 41, 69
"""Of a straightened card. For our own field that is a pixel per millimetre."""
KIND, SET_NAME = "cards", "Cracked"
_RIM = 2


class Likeness(NamedTuple):
    name: str
    score: float
    """The correlation with that face."""
    lead: float
    """Over the nearest other face, in what the two differ by: 1 is perfect, and 0 a tie.

    Faces that differ only in colour are not compared.
    """


class Gallery:
    def __init__(self, faces: Mapping[str, Sequence[Image]]) -> None:
        pictures = [(name, picture) for name, some in faces.items() for picture in some]
        turned = [(name, np.rot90(picture, turn)) for name, picture in pictures for turn in (0, 2)]
        self._names = np.array([name for name, _picture in turned])
        self._kinds = np.array([name[-1] if is_number(name) else name for name, _picture in turned])
        self._features = np.array([_features(picture) for _name, picture in turned])

    def compare(self, picture: Image) -> Likeness:
        scores = self._features @ _features(picture)
        best = int(scores.argmax())
        others = self._kinds != self._kinds[best]
        apart = 1 - self._features[others] @ self._features[best]
        leads = (scores[best] - scores[others]) / np.maximum(apart, 1e-3)
        return Likeness(str(self._names[best]), float(scores[best]), float(leads.min(initial=1)))


@cache
def own_gallery() -> Gallery:
    names = [*COPIES, art.BACK, *(art.CODE + code for code in STAND_IN_CODES)]
    return Gallery({name: [_field(art.face(name))] for name in names})


def taught_faces(data: Path) -> dict[str, list[Image]]:
    """Raises Refused if the file is damaged."""
    shelf = Shelf(data, KIND)
    faces = examples.decode(shelf.load(SET_NAME), WIDTH, HEIGHT) if shelf.has(SET_NAME) else {}
    return {name: pictures for name, pictures in faces.items() if name in SPECIALS}


def save_taught(data: Path, faces: Mapping[str, Sequence[Image]]) -> None:
    Shelf(data, KIND).save(SET_NAME, examples.encode(faces))


def _field(face: Image) -> Image:
    border = round(face.shape[1] * art.BORDER / art.WIDTH)
    field = np.ascontiguousarray(face[border:-border, border:-border, :3])
    return cv2.resize(field, (WIDTH, HEIGHT), interpolation=cv2.INTER_AREA)


def _features(picture: Image) -> Image:
    """Local contrast, which shadows, tints and a printer's inks change little."""
    inner = np.ascontiguousarray(picture[_RIM:-_RIM, _RIM:-_RIM])
    planes = np.sqrt(
        cv2.merge([darkest_channel(inner), brightest_channel(inner)]), dtype=np.float32
    )
    detail = cv2.GaussianBlur(planes, (0, 0), 0.7) - cv2.GaussianBlur(planes, (0, 0), 4)
    strength = np.sqrt(cv2.GaussianBlur((detail**2).sum(2), (0, 0), 6))
    levelled = (detail / (strength + 0.3 * strength.mean() + 1e-3)[..., None]).ravel()
    return np.asarray(levelled / (np.linalg.norm(levelled) + 1e-6), np.float32)
