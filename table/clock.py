"""Time, passed in so that tests and the demo can jump it."""

import time
from typing import Protocol


class Clock(Protocol):
    def now(self) -> float:
        """Seconds from an arbitrary start. Never runs backwards."""


class MonotonicClock:
    """A Pi has no clock battery, so its wall clock jumps; this one does not."""

    def now(self) -> float:
        return time.monotonic()


class ManualClock:
    def __init__(self) -> None:
        self._now = 0.0

    def now(self) -> float:
        return self._now

    def advance(self, seconds: float) -> None:
        self._now += seconds
