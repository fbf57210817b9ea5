"""What the real cameras share: an exposure that is held, and renewed when it no longer suits."""

from abc import abstractmethod

from kits.image import Image
from table.clock import Clock
from vision.cameras import Camera, Frame
from vision.cameras.light import Exposure, LightMeter


class MeteredCamera(Camera):
    paced = True

    def __init__(self, clock: Clock, mains_hz: int) -> None:
        self._clock = clock
        self._mains_hz = mains_hz
        self._meter = LightMeter()

    def read(self) -> Frame:
        frame = Frame(self._capture(), self._clock.now())
        match self._meter.judge(frame.image, frame.at):
            case Exposure.SUITS:
                return frame
            case Exposure.BLEACHED:
                self._meter.spare_white(self._expose, frame.image)
            case Exposure.OTHER_LIGHT:
                self.lock()
        return Frame(self._capture(), self._clock.now())

    def lock(self) -> None:
        self._settle()
        self._meter.adjust(self._expose)

    def expose(self, times: float) -> None:
        self._meter.multiply(self._expose, times)

    @abstractmethod
    def _capture(self) -> Image:
        """The next picture. Like the others, it raises CameraError."""

    @abstractmethod
    def _settle(self) -> None:
        """Let the camera find its own exposure, white balance and focus, and hold the last two."""

    @abstractmethod
    def _expose(self, factor: float) -> tuple[float, Image]:
        """See `Expose`."""
