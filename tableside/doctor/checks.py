"""What can be checked with nobody at the table. Nothing is repaired."""

import threading

import pygame

from display.window import has_display
from firmware.backends import on_a_pi
from firmware.panel import Panel
from table.clock import Clock
from table.inputs import Button, Inbox, PartStatus
from tableside.doctor import Finding
from tableside.parts import open_panel
from tableside.settings import FILE_NAME, Settings
from vision.cameras import Camera, CameraError, Frame
from vision.selftest import failed_models, model_names
from vision.worker import HUNG_S

_DARK = 30
_CAMERA_REMEDY = (
    "Close other programs that use it. With the power off, reseat the ribbon at both ends; "
    '`rpicam-hello --list-cameras` must list it. A box without one sets source = "none".'
)


def check_models() -> Finding:
    """Whether this system's libraries can run them."""
    if failed := failed_models():
        causes = " ".join(f"{name}: {cause}" for name, cause in failed.items())
        remedy = "Install the newest Tableside. If the fault stays, report this line."
        return Finding("models", causes, remedy)
    return Finding("models", f"All {len(model_names())} read the built-in picture.")


def check_screen() -> Finding:
    if has_display(on_a_pi()):
        width, height = pygame.display.get_desktop_sizes()[0]
        return Finding("screen", f"{width}x{height}, through {pygame.display.get_driver()}.")
    remedy = (
        "Check the display's ribbon and power. KMSDRM needs apt's pygame and Mesa, the groups "
        "video, render and input, and no desktop running."
        if on_a_pi()
        else "The simulator needs a desktop. `demo` and the other commands work without one."
    )
    return Finding("screen", "No screen can be opened.", remedy)


def check_camera(camera: Camera) -> tuple[Finding, Frame | None]:
    """Leaves a camera that works open."""
    result: list[Frame | Exception] = []

    def capture() -> None:
        try:
            camera.open()
            result.append(camera.read())
        except Exception as error:  # A driver may raise anything.
            result.append(error)
            camera.close()

    # A hung driver must not hang the doctor.
    thread = threading.Thread(target=capture, daemon=True)
    thread.start()
    thread.join(HUNG_S)
    frame = result[0] if result else TimeoutError("The camera does not answer.")
    if not isinstance(frame, Frame):
        reason = frame.reason if isinstance(frame, CameraError) else frame
        return Finding("camera", str(reason), _CAMERA_REMEDY), None
    if frame.image.mean() < _DARK:
        remedy = "Switch a lamp on, and check that the lens is free."
        return Finding("camera", "The picture is dark.", remedy), frame
    height, width = frame.image.shape[:2]
    return Finding("camera", f"{camera.name}, {width}x{height}."), frame


def check_pins(settings: Settings, clock: Clock, inbox: Inbox) -> tuple[Finding, Panel | None]:
    if not on_a_pi():
        return Finding("pins", "This is not a Pi, so the simulator's mock pins are used."), None
    panel = open_panel(settings, clock, inbox)
    for status in inbox.take_all():
        if isinstance(status, PartStatus):
            remedy = (
                "Install python3-lgpio, join the group gpio, and turn SPI and 1-Wire off in "
                f'raspi-config. A box without a panel sets backend = "none" in {FILE_NAME}.'
            )
            return Finding("pins", str(status.trouble), remedy), panel
    if panel is None:
        return Finding("pins", "The panel is switched off."), None
    pins = settings.pins.buttons
    if stuck := [f"{each.value} (GPIO {pins[each]})" for each in Button if panel.is_down(each)]:
        remedy = "Use the button's normally open contact, and look for a short to ground."
        return Finding("pins", f"Down with no finger on it: {', '.join(stuck)}.", remedy), panel
    peak = settings.pins.peak_ma
    return Finding("pins", f"Open through {settings.panel.backend}; at most {peak:.0f} mA."), panel
