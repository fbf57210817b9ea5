"""Who pressed first, and the claim that they are making."""

from collections.abc import Collection, Sequence

from games.codeknacker.moves import Cell
from table.clock import Clock
from table.sights.codeknacker import Chip


class Race:
    """Order comes from the edges' timestamps alone, however late or jumbled they are delivered."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._pressed: dict[int, float] = {}
        self.cell: Cell | None = None
        self.length: int | None = None
        self.since = 0.0
        """When the finder's time to give a cell began."""
        self._tapped = False

    @property
    def queue(self) -> list[int]:
        return sorted(self._pressed, key=lambda seat: (self._pressed[seat], seat))

    @property
    def finder(self) -> int | None:
        return next(iter(self.queue), None)

    def press(self, seat: int, at: float) -> None:
        finder = self.finder
        self._pressed[seat] = min(at, self._pressed.get(seat, at))
        if self.finder != finder:
            self._next_claim()

    def drop(self, seats: Collection[int]) -> None:
        finder = self.finder
        self._pressed = {seat: at for seat, at in self._pressed.items() if seat not in seats}
        if self.finder != finder:
            self._next_claim()

    def tap(self, cell: Cell) -> None:
        self.cell, self._tapped = cell, True

    def see(self, chips: Sequence[Chip], spent: Collection[Cell | None]) -> None:
        """`spent` are the cells of earlier claims. A tap outranks the camera."""
        own = [chip for chip in chips if chip.seat == self.finder]
        unowned = [chip for chip in chips if chip.seat is None and chip.cell not in spent]
        if len(candidates := own or unowned) == 1 and not self._tapped:
            self.cell = candidates[0].cell

    def _next_claim(self) -> None:
        self.cell = self.length = None
        self.since, self._tapped = self._clock.now(), False
