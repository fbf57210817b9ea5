"""A Raspberry Pi Camera Module, through picamera2."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from games.text import _
from kits import mat
from table.clock import Clock
from vision.cameras import Camera, CameraError, Frame
from vision.cameras.light import LightMeter

TIMEOUT_S = 2.0
_FOCUS_TIMEOUT_S = 5.0
_MAT_DIOPTRES = 1000 / mat.CAMERA_HEIGHT
_SETTLING_FRAMES = 20
_AF_MANUAL = 0
_FLICKER_MANUAL = 1


class PiCamera(Camera):
    name = "pi"
    paced = True

    def __init__(self, clock: Clock, mains_hz: int = 50) -> None:
        self._clock = clock
        self._flicker_us = 1_000_000 // (2 * mains_hz)
        self._meter = LightMeter()
        self._device: Any = None

    def open(self) -> None:
        try:
            from picamera2 import Picamera2
        except ImportError:
            raise CameraError(_("No camera: python3-picamera2 is not installed.")) from None
        with self._faults():
            cameras = Picamera2.global_camera_info()
            if not cameras:
                raise CameraError(_("No camera was found. Check its ribbon cable."))
            # picamera2 lists webcams too, after the modules.
            if "/usb" in cameras[0]["Id"]:
                raise CameraError(_('The only camera is on USB. Set its source to "usb".'))
            self._device = device = _acquire(Picamera2)
            # Left to itself, a small output gets a sensor mode that sees only the middle.
            width, height = (side // 2 for side in device.sensor_resolution)
            size = (mat.FRAME_WIDTH, mat.FRAME_WIDTH * height // width // 2 * 2)
            # "RGB888" arrives as B, G, R, which is what OpenCV wants.
            device.configure(
                device.create_video_configuration(
                    main={"size": size, "format": "RGB888"},
                    sensor={"output_size": (width, height)},
                    buffer_count=4,
                )
            )
            device.start()
        self.lock()

    def read(self) -> Frame:
        with self._faults():
            frame = Frame(self._device.capture_array("main", wait=TIMEOUT_S), self._clock.now())
        if self._meter.has_changed(frame.image, frame.at):
            self.lock()
        return frame

    def lock(self) -> None:
        with self._faults():
            # A time and a gain of 0 hand both back to the camera.
            self._set(
                AeEnable=True,
                AwbEnable=True,
                ExposureTime=0,
                AnalogueGain=0.0,
                AeFlickerMode=_FLICKER_MANUAL,
                AeFlickerPeriod=self._flicker_us,
            )
            focused = self._focus()
            for _frame in range(_SETTLING_FRAMES):
                settled = self._device.capture_metadata(wait=TIMEOUT_S)
            exposure = settled["ExposureTime"]
            # Whole periods of the mains take in the same light, wherever they start.
            # The sensor reports whole rows, so 19,993 us stands for two periods of 10,000.
            periods = int(exposure / self._flicker_us + 0.05)
            held = periods * self._flicker_us or exposure
            self._set(
                AwbEnable=False,
                ExposureTime=held,
                AnalogueGain=settled["AnalogueGain"] * exposure / held,
                ColourGains=settled.get("ColourGains"),
                AfMode=_AF_MANUAL,
                LensPosition=settled.get("LensPosition") if focused else _MAT_DIOPTRES,
            )
        self._meter.reset()

    def close(self) -> None:
        device, self._device = self._device, None
        if device:
            with suppress(RuntimeError, OSError):
                device.close()

    def _focus(self) -> bool:
        """False with no motor, and over a bare mat that gives the lens nothing to go by."""
        if "AfMode" not in self._device.camera_controls:
            return False
        try:
            return bool(self._device.autofocus_cycle(wait=_FOCUS_TIMEOUT_S))
        except TimeoutError:
            self._device.cancel_all_and_flush()
            return False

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
            # Closing would queue up behind the capture that never ends.
            if self._device:
                self._device.cancel_all_and_flush()
            raise CameraError(_("The camera sends no pictures. Check its ribbon cable.")) from None
        except (RuntimeError, IndexError, OSError) as error:
            cause = str(error.__cause__ or error)[:80]
            raise CameraError(
                _("The camera is busy or has failed: {cause}", cause=cause)
            ) from error


def _acquire(picamera2: Any) -> Any:
    """A constructor that fails leaves a pipe open, and we try a busy camera again for hours."""
    device = picamera2.__new__(picamera2)
    try:
        device.__init__()
    except (RuntimeError, IndexError):
        if hasattr(device, "notifyme_w"):
            os.close(device.notifyme_w)
        raise
    return device
