"""What the camera sees, in millimetres from its top left corner. Every kit is sized to fit."""

from typing import NamedTuple


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


CAMERA_HEIGHT = 400.0
VIEW = Area(0, 0, 520, 292.5)
TRAY = Area(22, 36, 172, 256)
TRAY_WALL = 7.0
ASIDE = Area(184, 36, 204, 256)
"""Where dice that are set aside go."""
PLAY = Area(210, 8, 514, 284)
"""For a board and its card, the discard piles, or a row of tiles."""
DIE = 16.0

FRAME_WIDTH, FRAME_HEIGHT = 1152, 648
PIXELS_PER_MM = FRAME_WIDTH / VIEW.width
