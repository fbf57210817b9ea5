"""The whole panel, opened from a pin map and a pin factory."""

import logging
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress

from gpiozero import Factory

from firmware.buttons import Buttons
from firmware.buzzer import Buzzer
from firmware.leds import Leds
from firmware.pins import PinMap
from table.clock import Clock
from table.cues import Lights, Sound
from table.inputs import Button, Inbox

_MINDING_S = 0.25
log = logging.getLogger(__name__)


class Panel:
    def __init__(self, pins: PinMap, factory: Factory, clock: Clock, inbox: Inbox) -> None:
        """Takes over `factory`, and closes it also if a pin cannot be had."""
        self._clock = clock
        self._pins, self._factory = pins, factory
        self._closed = threading.Event()
        with ExitStack() as opened:
            opened.callback(_quietly, factory.close)
            self.buttons = Buttons(pins.buttons, factory, clock, inbox)
            opened.callback(_quietly, self.buttons.close)
            self._leds = Leds(pins, factory)
            opened.callback(_quietly, self._leds.close)
            self._buzzer = Buzzer(pins.buzzer, factory)
            opened.callback(_quietly, self._buzzer.close)
            self._parts = opened.pop_all()

    def is_down(self, button: Button) -> bool:
        return not self._factory.pin(self._pins.buttons[button]).state

    def play(self, sound: Sound, volume: float = 1) -> None:
        self._buzzer.volume = volume
        self._buzzer.play(sound, self._clock.now())

    def update(self, lights: Lights) -> None:
        """Call on every pass of the main loop: blinking and tunes move on here."""
        now = self._clock.now()
        self._buzzer.update(now)
        self._leds.show(lights, now)
        self.buttons.update()

    def mind_buzzer(self, every: float = _MINDING_S) -> None:
        """From now on a tune ends even if the main loop is stuck."""

        def mind() -> None:
            while not self._closed.wait(every):
                # The main loop meets the same fault, and reports it.
                with suppress(Exception):
                    self._buzzer.update(self._clock.now())

        threading.Thread(target=mind, name="buzzer", daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        self._parts.close()


def _quietly(close: Callable[[], object]) -> None:
    try:
        close()
    except Exception:
        log.exception("A part of the panel could not be closed")
