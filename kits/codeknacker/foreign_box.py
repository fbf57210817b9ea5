"""A board, cards and chips of an invented design, which stand in for a box that is not ours."""

from collections.abc import Sequence

import numpy as np

from kits.codeknacker.geometry import BOARD, CARD_HEIGHT, CARD_WIDTH, CELL, CHIP, cell_middle
from kits.codeknacker.pieces import SYMBOLS
from kits.image import Image, Random
from kits.sheet import Colour, Sheet

_SCALE = 4


class ForeignBox:
    """A letter stands for each of our symbols. It has no markers, and no track."""

    def __init__(self, rng: Random, typefaces: Sequence[str]) -> None:
        def colour(low: int, high: int) -> Colour:
            blue, green, red = rng.integers(low, high, 3).tolist()
            return blue, green, red

        self._font, self._paper, self._rim = (
            rng.choice(typefaces),
            colour(205, 250),
            colour(40, 200),
        )
        letters = rng.permutation(list("AEGHKRSTX"))
        self._signs = {name: (letters[n], colour(0, 140)) for n, name in enumerate(SYMBOLS)}
        self._chips = [colour(30, 230) for _seat in range(4)]

    def board(self, layout: Sequence[Sequence[str]]) -> Image:
        sheet = Sheet(BOARD, BOARD, self._rim, _SCALE)
        for row, column in np.ndindex(len(layout), len(layout[0])):
            sheet.box(middle := cell_middle(row, column), (CELL - 0.5, CELL - 0.5), self._paper)
            self._write(sheet, layout[row][column], middle)
        return sheet.picture()

    def card(self, code: Sequence[str]) -> Image:
        sheet = Sheet(CARD_WIDTH, CARD_HEIGHT, self._rim, _SCALE)
        sheet.box((CARD_WIDTH / 2, CARD_HEIGHT / 2), (CARD_WIDTH - 2, CARD_HEIGHT - 2), self._paper)
        for index, name in enumerate(code):
            self._write(sheet, name, (CARD_WIDTH / 2 + (index - 2) * 17, CARD_HEIGHT / 2))
        return sheet.picture()

    def chip(self, seat: int) -> Image:
        sheet = Sheet(CHIP, CHIP, self._chips[seat], _SCALE, clear=True)
        sheet.disc((CHIP / 2, CHIP / 2), CHIP, self._chips[seat])
        return sheet.picture()

    def _write(self, sheet: Sheet, name: str, middle: tuple[float, float]) -> None:
        letter, ink = self._signs[name]
        sheet.write(letter, middle, 10.5, ink, self._font)
