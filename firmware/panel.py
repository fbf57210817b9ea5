"""The whole panel, opened from a pin map and a pin factory."""

from gpiozero import Factory

from firmware.buttons import Buttons
from firmware.buzzer import Buzzer
from firmware.leds import Leds
from firmware.pins import PinMap
from table.clock import Clock
from table.cues import Lights, Sound
from table.inputs import Inbox


class Panel:
    def __init__(self, pins: PinMap, factory: Factory, clock: Clock, inbox: Inbox) -> None:
        self._clock = clock
        self._factory = factory
        self.buttons = Buttons(pins.buttons, factory, clock, inbox)
        self._leds = Leds(pins, factory)
        self._buzzer = Buzzer(pins.buzzer, factory)

    def play(self, sound: Sound) -> None:
        self._buzzer.play(sound, self._clock.now())

    def update(self, lights: Lights) -> None:
        """Call on every pass of the main loop: blinking and tunes move on here."""
        now = self._clock.now()
        self._leds.show(lights, now)
        self._buzzer.update(now)

    def close(self) -> None:
        self._buzzer.close()
        self._leds.close()
        self.buttons.close()
        self._factory.close()
