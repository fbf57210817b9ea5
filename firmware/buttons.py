"""Buttons, debounced on the edges' own timestamps.

gpiozero's `bounce_time` waits for a steady level: it delays each press, drops short ones, and
stamps the last bounce instead of the first. A race needs the first.
"""

from collections.abc import Mapping

from gpiozero import Factory, InputDevice

from table.clock import Clock
from table.inputs import Button, Inbox, Press

SETTLE_S = 0.025
"""A contact must have been open this long before its closing is a new press."""


class Debouncer:
    def __init__(self, closed: bool) -> None:
        self._closed = closed
        self._last_edge = float("-inf")
        self._pressed_at: float | None = None

    def is_press(self, closed: bool, at: float) -> bool:
        # Two closings in a row mean that the opening between them was lost.
        pressed = closed and at - self._last_edge >= SETTLE_S
        self._closed, self._last_edge = closed, max(at, self._last_edge)
        if pressed:
            self._pressed_at = at
        return pressed

    def held_for(self, now: float) -> float:
        """0 for a button that is up, and for one that was stuck down from the start."""
        return now - self._pressed_at if self._closed and self._pressed_at is not None else 0


class _Contact:
    def __init__(self, button: Button, gpio: int, factory: Factory, inbox: Inbox) -> None:
        self._button, self._factory, self._inbox = button, factory, inbox
        self.device = InputDevice(gpio, pull_up=True, pin_factory=factory)
        self.debouncer = Debouncer(closed=self.device.is_active)
        self._origin = (0.0, 0.0)

    def listen(self, origin: tuple[float, float]) -> None:
        self._origin = origin
        self.device.pin.edges = "both"
        self.device.pin.when_changed = self._on_edge

    def _on_edge(self, ticks: float, level: int) -> None:
        # Every button shares the calling thread, and one exception here would end it.
        at = self._origin[0] + self._factory.ticks_diff(ticks, self._origin[1])
        if self.debouncer.is_press(closed=not level, at=at):
            self._inbox.put(Press(self._button, at))


class Buttons:
    def __init__(
        self, pins: Mapping[Button, int], factory: Factory, clock: Clock, inbox: Inbox
    ) -> None:
        self._contacts = {
            button: _Contact(button, gpio, factory, inbox) for button, gpio in pins.items()
        }
        # One origin for all, so that the order of presses depends on their ticks alone.
        origin = (clock.now(), factory.ticks())
        for contact in self._contacts.values():
            contact.listen(origin)

    def held_for(self, button: Button, now: float) -> float:
        return self._contacts[button].debouncer.held_for(now)

    def close(self) -> None:
        for contact in self._contacts.values():
            contact.device.close()
