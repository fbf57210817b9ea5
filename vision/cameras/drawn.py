"""A camera over a drawn table. It hands over pixels, and nothing about what they show."""

from kits import mat
from kits.tabletop import Tabletop
from table.clock import Clock
from table.sights.dice import Tray
from vision.cameras import Camera, Frame


def tray_on_mat() -> Tray:
    """What set-up would find on our mat, under a camera at the standard height."""
    left, top, right, bottom = (side / mat.VIEW.width for side in mat.TRAY)
    nearer = mat.CAMERA_HEIGHT / (mat.CAMERA_HEIGHT - mat.DIE / 2)
    outline = ((left, top), (right, top), (right, bottom), (left, bottom))
    return Tray(
        outline, mat.DIE * nearer / mat.VIEW.width, spread=mat.VIEW.width / mat.CAMERA_HEIGHT
    )


class DrawnCamera(Camera):
    name = "drawn"
    known_tray = tray_on_mat()

    def __init__(self, tabletop: Tabletop, clock: Clock) -> None:
        self._tabletop = tabletop
        self._clock = clock

    def read(self) -> Frame:
        now = self._clock.now()
        return Frame(self._tabletop.frame(now), now)
