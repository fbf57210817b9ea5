"""The real pin factories. They are built by name, since gpiozero's own choice fails silently."""

from pathlib import Path
from typing import Literal

from gpiozero import Factory

Backend = Literal["lgpio", "rpigpio"]
_MODEL = Path("/proc/device-tree/model")


def on_a_pi() -> bool:
    try:
        return b"Raspberry Pi" in _MODEL.read_bytes()
    except OSError:
        return False


def open_factory(backend: Backend) -> Factory:
    if backend == "rpigpio":
        from gpiozero.pins.rpigpio import RPiGPIOFactory

        return RPiGPIOFactory()
    from gpiozero.pins.lgpio import LGPIOFactory

    return LGPIOFactory()
