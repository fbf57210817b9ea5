"""Sets of dice: how a die that was found gets its face's name."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from kits.image import Image
from vision.dice.examiner import Candidate
from vision.dice.layout import CLASSES
from vision.pyramid import Pyramid


class DiceSet(Protocol):
    @property
    def faces(self) -> tuple[str, ...]: ...

    @property
    def classes(self) -> tuple[str, ...]:
        """What the reader network may take its faces for."""

    def odds(self, pyramid: Pyramid, dice: Sequence[Candidate]) -> Image:
        """A row per die of each face's probability. What it lacks of 1 speaks for another set."""


@dataclass(frozen=True)
class TrainedSet:
    faces: tuple[str, ...]
    classes: tuple[str, ...]

    def odds(self, pyramid: Pyramid, dice: Sequence[Candidate]) -> Image:
        every = np.array([die.odds for die in dice])
        own = every[:, [CLASSES.index(name) for name in self.classes]]
        total = own.sum(1, keepdims=True)
        # The owner has named the set, so a face of another one needs strong evidence.
        foreign = np.maximum(1 - every[:, :1] - total, 0) * 0.25
        odds: Image = own / np.maximum(total + foreign, 1e-12)
        return odds


_DIGITS = ("1", "2", "3", "4", "5", "6")
BUILT_IN: dict[str, DiceSet] = {
    "pips": TrainedSet(_DIGITS, tuple(f"pips-{digit}" for digit in _DIGITS)),
    "numerals": TrainedSet((*_DIGITS, "chip"), (*(f"numeral-{d}" for d in _DIGITS), "chip")),
}
