"""Buttons. The pins' thread notes each edge, and whoever reads the inbox confirms the press.

So it takes neither a timer nor a main loop, and presses arrive in the order of their first edges.
"""

import threading
import time
from collections.abc import Mapping
from functools import partial

from gpiozero import Factory, InputDevice

from firmware.debounce import CONFIRM_S, SETTLE_S, Burst, Debouncer
from table.clock import Clock, MonotonicClock
from table.inputs import Button, Inbox, Press

_TURN_S = 0.010
"""For this long, a contact that is still bouncing keeps its place ahead of later presses."""
_GLANCE_S = 0.001


class _PinTime:
    """The pins' ticks on the table's clock. Buttons share one, so that ticks alone order them."""

    def __init__(self, factory: Factory, clock: Clock) -> None:
        self._factory = factory
        self._origin = (clock.now(), factory.ticks())
        self.passes = isinstance(clock, MonotonicClock)
        """Whether it can be waited for."""

    def of(self, ticks: float) -> float:
        return self._origin[0] + float(self._factory.ticks_diff(ticks, self._origin[1]))

    def now(self) -> float:
        return self.of(self._factory.ticks())


class _Contact:
    def __init__(self, button: Button, device: InputDevice, times: _PinTime, inbox: Inbox) -> None:
        self.device = device
        self.debouncer = Debouncer(closed=device.is_active)
        self._button, self._times, self._inbox = button, times, inbox
        self._lock = threading.Lock()
        self._found_open_at: float | None = None
        device.pin.edges = "both"
        device.pin.when_changed = self._on_edge

    def catch_lost_release(self) -> None:
        """If the edge of a release was dropped, the button would stay down for ever."""
        with self._lock:
            now = self._times.now()
            if not self.debouncer.closed or self.device.is_active:
                self._found_open_at = None
            elif self._found_open_at is None:
                self._found_open_at = now
            elif now - self._found_open_at > SETTLE_S:
                self.debouncer.closed = False

    def _on_edge(self, ticks: float, level: int) -> None:
        with self._lock:
            self._found_open_at = None
            self.debouncer.edge(closed=not level, at=self._times.of(ticks))
            burst = self.debouncer.burst
            if not burst.announced:
                burst.announced = True
                self._inbox.put_undecided(partial(self._decide, burst))

    def _decide(self, burst: Burst) -> Press | None:
        asked_at = self._times.now()
        while True:
            with self._lock:
                wait = self._time_to_wait(burst, asked_at)
                if wait <= 0:
                    current = burst is self.debouncer.burst
                    if current and not burst.is_press and self._is_closed():
                        self.debouncer.confirm()
                    # If it is no press yet, its next edge asks again.
                    burst.announced = burst.is_press
                    return Press(self._button, burst.at) if burst.is_press else None
            time.sleep(wait)

    def _time_to_wait(self, burst: Burst, asked_at: float) -> float:
        """On a clock that only its owner moves, a contact that is found closed is being held."""
        debouncer, now = self.debouncer, self._times.now()
        if burst.is_press or burst is not debouncer.burst or not self._times.passes:
            return 0
        if debouncer.closed:
            return min(debouncer.last_edge, asked_at + SETTLE_S) + CONFIRM_S - now
        return min(_GLANCE_S, min(burst.at, asked_at) + _TURN_S - now)

    def _is_closed(self) -> bool:
        """The pin is asked too, since the edge that ended a spike may still be on its way."""
        try:
            return self.debouncer.closed and bool(self.device.is_active)
        except Exception:  # The panel has been closed or has failed since. The edges still stand.
            return self.debouncer.closed


class Buttons:
    def __init__(
        self, pins: Mapping[Button, int], factory: Factory, clock: Clock, inbox: Inbox
    ) -> None:
        devices = {
            button: InputDevice(gpio, pull_up=True, pin_factory=factory)
            for button, gpio in pins.items()
        }
        times = _PinTime(factory, clock)
        self._contacts = {
            button: _Contact(button, device, times, inbox) for button, device in devices.items()
        }

    def held_for(self, button: Button, now: float) -> float:
        return self._contacts[button].debouncer.held_for(now)

    def update(self) -> None:
        for contact in self._contacts.values():
            contact.catch_lost_release()

    def close(self) -> None:
        for contact in self._contacts.values():
            contact.device.close()
