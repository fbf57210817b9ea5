"""Every source of frames, behind one interface."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from games.errors import DeviceError
from kits.image import Image
from table.sights.dice import Tray


class CameraError(DeviceError):
    """The camera is absent, busy or has stopped giving frames."""


@dataclass(frozen=True, eq=False)
class Frame:
    image: Image
    at: float
    photo: int | None = None
    """Which photo of a folder this is. Each is a scene of its own, with no set-up behind it."""


class Camera(ABC):
    """Used from one thread. After a CameraError it is closed, and later opened again."""

    name: str
    paced: bool = False
    """Whether `read` itself waits for the next frame."""
    known_tray: Tray | None = None
    """For a camera that needs no set-up."""

    def open(self) -> None:
        """Raises CameraError."""

    @abstractmethod
    def read(self) -> Frame:
        """Raises CameraError."""

    def read_fine(self) -> Frame:
        """One picture at the sensor's full resolution, for a one-off scan. Raises CameraError.

        It may take a second or two, and on a webcam it may have another shape than `read`'s.
        """
        return self.read()

    def lock(self) -> None:
        """Adjust exposure, white balance and focus to the present scene, and hold them."""

    def expose(self, times: float) -> None:
        """Hold this multiple of the present exposure, if the camera can. Raises CameraError."""

    def skip(self, frames: int) -> None:
        """So many frames were slept through. A camera that queues them drops them."""

    def close(self) -> None:
        """Safe to call at any time."""
