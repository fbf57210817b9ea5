"""Tells presses from bounce and spikes, by the edges' own timestamps.

gpiozero's `bounce_time` drops short presses, and stamps the last bounce instead of the first.
A race needs the first.

The kernel stamps an edge and reads its level a little later, so any edge of a burst but the last
may carry the wrong level. A level therefore counts only by how long it then lasts.
"""

from dataclasses import dataclass

CONFIRM_S = 0.003
"""Unbroken contact for this long is a press."""
SETTLE_S = 0.025
"""After a press, the contact must be open for this long in all before the next can begin."""
_LONGEST_BOUNCE_S = 0.010
"""An edge that is followed by a longer silence was a spike, and not the start of a press."""
_NEVER = float("-inf")


@dataclass
class Burst:
    """Edges in quick succession, which may turn out to be a press."""

    at: float
    """The time of the first."""
    is_press: bool = False
    announced: bool = False
    """Whether the inbox has it."""


class Debouncer:
    def __init__(self, closed: bool) -> None:
        self.closed = closed
        self.last_edge = _NEVER
        # A button that is down from the start is a press that nobody is told of.
        self.burst = Burst(_NEVER, is_press=closed, announced=True)
        self._open_for = 0.0

    def edge(self, closed: bool, at: float) -> None:
        at = max(at, self.last_edge)
        lasted = at - self.last_edge
        if not self.closed:
            self._open_for += lasted
        elif lasted >= CONFIRM_S:
            self.confirm()
        if self.burst.is_press:
            is_new = self._open_for >= SETTLE_S
        else:
            # The second limit keeps a train of spikes from dating a press back.
            is_new = lasted > _LONGEST_BOUNCE_S or at - self.burst.at > SETTLE_S
        if is_new:
            self.burst = Burst(at)
        self.closed, self.last_edge = closed, at

    def confirm(self) -> None:
        """The contact has been closed for CONFIRM_S."""
        self.burst.is_press, self._open_for = True, 0.0

    def held_for(self, now: float) -> float:
        """0 for a button that is up, and for one that was stuck down from the start."""
        return now - self.burst.at if self.closed and self.burst.at != _NEVER else 0
