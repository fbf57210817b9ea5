"""The players' LEDs and the hourglass."""

import math

from gpiozero import LED, Factory

from firmware.pins import PinMap
from table.cues import Lights

_BLINK_S = 0.6


def sand_levels(sand: float | None, grains: int) -> list[bool]:
    """Upper then lower LEDs, each from the top down. Exactly `grains` are lit while sand runs."""
    if sand is None:
        return [False] * 2 * grains
    upper = math.ceil(min(max(sand, 0), 1) * grains)
    return [row >= grains - upper for row in range(grains)] + [
        row >= upper for row in range(grains)
    ]


class Leds:
    def __init__(self, pins: PinMap, factory: Factory) -> None:
        self._players = [LED(gpio, pin_factory=factory) for gpio in pins.player_leds]
        self._sand = [LED(gpio, pin_factory=factory) for gpio in pins.upper_sand + pins.lower_sand]
        self._levels = [False] * (len(self._players) + len(self._sand))

    def show(self, lights: Lights, now: float) -> None:
        blink = now % _BLINK_S < _BLINK_S / 2
        count = len(self._players)
        levels = [
            seat in lights.seats or (blink and seat + count in lights.seats)
            for seat in range(count)
        ] + sand_levels(lights.sand, len(self._sand) // 2)
        changes = zip(self._players + self._sand, self._levels, levels, strict=True)
        # Off before on, so that the current budget also holds between two writes.
        for led, was, level in sorted(changes, key=lambda change: change[2]):
            if level != was:
                led.value = level
        self._levels = levels

    def close(self) -> None:
        for led in self._players + self._sand:
            led.close()
