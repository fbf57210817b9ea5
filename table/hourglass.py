"""Sand that runs on the table's clock."""

from table.clock import Clock

_TICKS_AT = (10, 9, 8, 7, 6, 5, 4.5, 4, 3.5, 3, 2.5, 2, 1.75, 1.5, 1.25, 1, 0.75, 0.5, 0.25)
"""Seconds left."""


class Hourglass:
    """It stands paused until it is started."""

    def __init__(self, clock: Clock, seconds: float, left: float | None = None) -> None:
        self._clock = clock
        self.seconds = seconds
        self._left = seconds if left is None else left
        self.started_at: float | None = None
        """When it last began to run. None while it is paused."""
        self._heard = self._left

    @property
    def running(self) -> bool:
        return self.started_at is not None

    @property
    def left(self) -> float:
        return max(0.0, self.left_at(self._clock.now()))

    @property
    def share(self) -> float:
        return self.left / self.seconds

    def left_at(self, moment: float) -> float:
        """Negative after the last grain."""
        return self._left if self.started_at is None else self._left - (moment - self.started_at)

    def start(self, at: float | None = None) -> None:
        if not self.running:
            self.started_at = self._clock.now() if at is None else at

    def pause(self) -> None:
        self._left, self.started_at = self.left, None

    def toggle(self) -> None:
        if self.running:
            self.pause()
        else:
            self.start()

    def tick_is_due(self) -> bool:
        """True once for each tick of the last seconds. They come faster and faster."""
        before, self._heard = self._heard, self.left
        return self._heard > 0 and any(self._heard <= mark < before for mark in _TICKS_AT)
