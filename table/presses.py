"""Who pressed first."""

from collections.abc import Collection


class PressOrder:
    """Order comes from the edges' timestamps alone, however late or jumbled they are delivered."""

    def __init__(self) -> None:
        self._pressed: dict[int, float] = {}

    @property
    def queue(self) -> list[int]:
        return sorted(self._pressed, key=lambda seat: (self._pressed[seat], seat))

    @property
    def finder(self) -> int | None:
        return next(iter(self.queue), None)

    def press(self, seat: int, at: float) -> None:
        self._pressed[seat] = min(at, self._pressed.get(seat, at))

    def drop(self, seats: Collection[int]) -> None:
        self._pressed = {seat: at for seat, at in self._pressed.items() if seat not in seats}
