"""A drawn camera that is not quite where it belongs. Dice are still drawn as from the middle."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import cv2
import numpy as np

from kits import mat
from kits.image import Image

_TABLE = (70, 96, 128)


@dataclass(frozen=True)
class CameraPose:
    shift: tuple[float, float] = (0, 0)
    """Of the lens from above the mat's middle, in millimetres."""
    turn: float = 0
    """In degrees, like the tilt. At 180 the mat is upside down."""
    scale: float = 1
    """Under 1, the lens is higher."""
    tilt: tuple[float, float] = (0, 0)
    gain: float | tuple[float, float, float] = 1
    """Of the picture, or of its blue, green and red."""

    def photograph(self, view: Image) -> Image:
        """What this camera makes of the standard view."""
        size = view.shape[1::-1]
        seen = cv2.warpPerspective(view, self.homography(), size, borderValue=_TABLE)
        return cv2.transform(seen, np.diag(np.ones(3) * self.gain))

    def homography(self) -> Image:
        """From the standard view's pixels to this camera's."""
        x, y = (mat.FRAME_WIDTH - 1) / 2, (mat.FRAME_HEIGHT - 1) / 2
        focal = mat.CAMERA_HEIGHT * mat.PIXELS_PER_MM
        foot = np.array(self.shift) * mat.PIXELS_PER_MM + (x, y)
        rays = np.array([[1, 0, -foot[0]], [0, 1, -foot[1]], [0, 0, focal / self.scale]])
        tilted, turned = (
            cv2.Rodrigues(np.radians(axis))[0] for axis in ([*self.tilt, 0], [0, 0, self.turn])
        )
        whole: Image = np.array([[focal, 0, x], [0, focal, y], [0, 0, 1]]) @ turned @ tilted @ rays
        return whole


def drifting(
    about: CameraPose, mm: float = 6, period_s: float = 40
) -> Callable[[float], CameraPose]:
    """A pose for each time. It wanders by `mm`, and turns, tilts and dims in proportion."""

    def pose_at(now: float) -> CameraPose:
        a, b, c = (mm * math.sin(math.tau * now * rate / period_s) for rate in (1, 0.77, 0.53))
        blue, green, red = np.ones(3) * about.gain * (1 - abs(c) / 40)
        return replace(
            about,
            shift=(about.shift[0] + a, about.shift[1] + b),
            turn=about.turn + c / 5,
            tilt=(about.tilt[0] + c / 12, about.tilt[1] + b / 12),
            gain=(blue, green, red),
        )

    return pose_at
