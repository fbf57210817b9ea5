"""Our kit on the drawn table."""

from dataclasses import dataclass
from functools import lru_cache

from games.codeknacker.moves import Board, Cell, Code
from kits.codeknacker import art, geometry
from kits.image import Image
from kits.scenery.laying import lay, point_on

BOARD_MIDDLE, BOARD_ANGLE = (314.0, 146.0), 1.5
CARD_MIDDLE = (467.0, 140.0)
_SCALE = 4


@dataclass(frozen=True)
class LaidBoard:
    """A painter for the Tabletop."""

    board: Board | None = None
    card: Code | None = None
    card_angle: float = 0
    chips: tuple[tuple[int, Cell], ...] = ()
    """Each with its seat."""

    def __call__(self, canvas: Image) -> None:
        if self.board:
            lay(canvas, _board(self.board), BOARD_MIDDLE, geometry.BOARD, BOARD_ANGLE)
        if self.card:
            picture = art.card(self.card, _SCALE)
            lay(canvas, picture, CARD_MIDDLE, geometry.CARD_WIDTH, self.card_angle)
        for seat, cell in self.chips:
            x, y = geometry.cell_middle(*cell)
            place = on_table((x + 1.2, y - 0.8))
            lay(canvas, art.chip(seat, _SCALE), place, geometry.CHIP, 70 * seat, thickness=1)


def on_table(point: tuple[float, float]) -> tuple[float, float]:
    """Where a point of the board lies in the camera's view. Both are in millimetres."""
    return point_on(point, (geometry.BOARD, geometry.BOARD), BOARD_MIDDLE, BOARD_ANGLE)


@lru_cache(maxsize=2)
def _board(layout: Board) -> Image:
    return art.board(layout, _SCALE)
