"""A Raspberry Pi Camera Module, through picamera2."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from games.text import _
from table.clock import Clock
from vision.cameras import Camera, CameraError, Frame

WIDTH = 1152
TIMEOUT_S = 2.0
_FOCUS_TIMEOUT_S = 5.0
_SETTLING_FRAMES = 20
_MANUAL = 0
_FLICKER_MANUAL = 1


class PiCamera(Camera):
    name = "pi"
    paced = True

    def __init__(self, clock: Clock, mains_hz: int = 50) -> None:
        self._clock = clock
        self._flicker_us = 1_000_000 // (2 * mains_hz)
        self._device: Any = None

    def open(self) -> None:
        try:
            from picamera2 import Picamera2
        except ImportError:
            raise CameraError(_("No camera: python3-picamera2 is not installed.")) from None
        with self._faults():
            if not Picamera2.global_camera_info():
                raise CameraError(_("No camera was found. Check its ribbon cable."))
            self._device = device = Picamera2()
            # Left to itself, a small output gets a sensor mode that sees only the middle.
            width, height = (side // 2 for side in device.sensor_resolution)
            # "RGB888" arrives as B, G, R, which is what OpenCV wants.
            main = {"size": (WIDTH, WIDTH * height // width // 2 * 2), "format": "RGB888"}
            device.configure(
                device.create_video_configuration(
                    main=main, sensor={"output_size": (width, height)}
                )
            )
            device.start()
        self.lock()

    def read(self) -> Frame:
        with self._faults():
            return Frame(self._device.capture_array("main", wait=TIMEOUT_S), self._clock.now())

    def lock(self) -> None:
        device = self._device
        with self._faults():
            self._set(
                AeEnable=True,
                AwbEnable=True,
                ExposureTime=0,
                AnalogueGain=0,
                AeFlickerMode=_FLICKER_MANUAL,
                AeFlickerPeriod=self._flicker_us,
            )
            if "AfMode" in device.camera_controls:
                device.autofocus_cycle(wait=_FOCUS_TIMEOUT_S)
            for _frame in range(_SETTLING_FRAMES):
                settled = device.capture_metadata(wait=TIMEOUT_S)
            exposure = settled["ExposureTime"]
            # Whole periods of the mains take in the same light, wherever they start.
            periods = exposure // self._flicker_us
            held = periods * self._flicker_us if periods else exposure
            self._set(
                AwbEnable=False,
                ExposureTime=held,
                AnalogueGain=settled["AnalogueGain"] * exposure / held,
                ColourGains=settled["ColourGains"],
                AfMode=_MANUAL,
                LensPosition=settled.get("LensPosition"),
            )

    def close(self) -> None:
        if self._device:
            with suppress(RuntimeError, OSError):
                self._device.close()
        self._device = None

    def _set(self, **controls: object) -> None:
        """Camera Module 2 has no focus motor, and picamera2 raises for a missing control."""
        known = self._device.camera_controls
        self._device.set_controls(
            {name: value for name, value in controls.items() if name in known and value is not None}
        )

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except TimeoutError:
            self._device.cancel_all_and_flush()
            raise CameraError(_("The camera sends no pictures. Check its ribbon cable.")) from None
        except (RuntimeError, IndexError, OSError) as error:
            reason = _("The camera is busy or has failed: {cause}", cause=str(error))
            raise CameraError(reason) from error
