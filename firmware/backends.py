"""The real pin factories. They are built by name, since gpiozero's own choice fails silently."""

import logging
import tempfile
from collections.abc import Callable
from contextlib import chdir
from importlib import import_module
from pathlib import Path
from typing import Any, Literal

from gpiozero import Factory

Backend = Literal["lgpio", "rpigpio"]
MODEL = Path("/proc/device-tree/model")
DEVICES = Path("/dev")
HEADER_CHIPS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
"""The header's chip on a Pi 5, a Pi 4 and older ones. Its number changes between kernels."""
_OLDEST_EDGE_S = 5.0
log = logging.getLogger(__name__)


def on_a_pi() -> bool:
    try:
        return b"Raspberry Pi" in MODEL.read_bytes()
    except OSError:
        return False


def open_factory(backend: Backend, on_fault: Callable[[Exception], object]) -> Factory:
    """`on_fault` is called, on the library's thread, with any exception of an edge's callback."""
    # Importing lgpio makes a pipe in the working directory, and fails if it may not.
    # Pi OS's RPi.GPIO is built on lgpio too.
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        pins = import_module(f"gpiozero.pins.{backend}")
    factory = _lgpio_factory(pins) if backend == "lgpio" else pins.RPiGPIOFactory()
    factory.pin_class = _guarded(factory.pin_class, on_fault)
    return factory


def _lgpio_factory(pins: Any) -> Factory:
    class ByLabel(pins.LGPIOFactory):  # type: ignore[misc]
        def __init__(self) -> None:
            # LGPIOFactory's own constructor guesses the chip, and ignores one that it is given.
            pins.LocalPiFactory.__init__(self)
            self._chip, self._handle = _open_header_chip(pins.lgpio)
            self.pin_class = Stamped

    class Stamped(pins.LGPIOPin):  # type: ignore[misc]
        def _call_when_changed(self, chip: int, gpio: int, level: int, ticks: int) -> None:
            # gpiozero takes a stamp for monotonic, but lgpio leaves that clock to the kernel.
            now = self.factory.ticks()
            if abs(now - ticks / 1e9) > _OLDEST_EDGE_S:
                ticks = round(now * 1e9)
            super()._call_when_changed(chip, gpio, level, ticks)

    return ByLabel()


def _open_header_chip(lgpio: Any) -> tuple[int, int]:
    numbers = sorted(int(path.name[8:]) for path in DEVICES.glob("gpiochip[0-9]*"))
    problem = "no GPIO chip is the header's"
    for number in numbers:
        try:
            handle = lgpio.gpiochip_open(number)
        except lgpio.error:
            problem = f"gpiochip{number} cannot be opened"
            continue
        _status, _lines, _name, label = lgpio.gpio_get_chip_info(handle)
        if label in HEADER_CHIPS:
            return number, handle
        lgpio.gpiochip_close(handle)
    raise OSError(problem)


def _guarded(pin_class: Any, on_fault: Callable[[Exception], object]) -> Any:
    traced: set[str] = set()

    class Guarded(pin_class):  # type: ignore[misc]
        def _call_when_changed(self, *edge: int) -> None:
            # Every button shares the calling thread, and one exception would end it.
            try:
                super()._call_when_changed(*edge)
            except Exception as error:
                if repr(error) not in traced:
                    traced.add(repr(error))
                    log.exception("A button's callback failed")
                on_fault(error)

    return Guarded
