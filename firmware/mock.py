"""gpiozero's mock pins on the table's clock, for the simulator, the demo and tests."""

from collections import deque
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPWMPin

from firmware.debounce import CONFIRM_S
from firmware.pins import PinMap
from table.clock import Clock, MonotonicClock
from table.inputs import Button

_TAP_S = CONFIRM_S + 0.001


class _ClockedPin(MockPWMPin):  # type: ignore[misc]
    def clear_states(self) -> None:
        super().clear_states()
        # gpiozero keeps every change for ever.
        self.states: deque[Any] = deque(self.states, maxlen=256)

    def _call_when_changed(self) -> None:
        self._last_change = self.factory.edge_time()
        super()._call_when_changed()


class MockBoard(MockFactory):  # type: ignore[misc]
    """A pin factory that can also press the buttons, and tell which LEDs are lit."""

    def __init__(self, pins: PinMap, clock: Clock) -> None:
        super().__init__(pin_class=_ClockedPin)
        self.map = pins
        self._clock = clock
        self._edge_at: float | None = None
        self._closed_at: dict[Button, float] = {}

    def ticks(self) -> float:
        return self._clock.now()

    def edge_time(self) -> float:
        return self.ticks() if self._edge_at is None else self._edge_at

    def set_contact(self, button: Button, closed: bool, at: float | None = None) -> None:
        """`at` stamps the edge with another time than now, as a late delivery would have.

        Closing and opening at once is a tap. A spike takes `at`, or a clock that is advanced.
        """
        pin = self.pin(self.map.buttons[button])
        self._edge_at = self._stamp(button, closed) if at is None else at
        pin.drive_low() if closed else pin.drive_high()
        self._edge_at = None

    def is_closed(self, button: Button) -> bool:
        return not self.pin(self.map.buttons[button]).state

    def is_lit(self, gpio: int) -> bool:
        return bool(self.pin(gpio).state)

    def lit_players(self) -> list[int]:
        return [seat for seat, gpio in enumerate(self.map.player_leds) if self.is_lit(gpio)]

    def tone(self) -> float | None:
        pin = self.pin(self.map.buzzer)
        return float(pin.frequency) if pin.frequency and pin.state else None

    def _stamp(self, button: Button, closed: bool) -> float:
        now = self.ticks()
        if closed:
            self._closed_at.setdefault(button, now)
            return now
        since = self._closed_at.pop(button, None)
        # On the real clock, the time between two calls is not the caller's choice.
        if since is not None and (now == since or isinstance(self._clock, MonotonicClock)):
            return max(now, since + _TAP_S)
        return now
