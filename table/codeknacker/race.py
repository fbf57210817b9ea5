"""The claim that the first to press is making."""

from collections.abc import Collection, Sequence

from games.codeknacker.moves import Cell
from table.clock import Clock
from table.presses import PressOrder
from table.sights.boards import Chip


class Race(PressOrder):
    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._clock = clock
        self.cell: Cell | None = None
        self.length: int | None = None
        self.since = 0.0
        """When the finder's time to give a cell began."""
        self._tapped = False

    def press(self, seat: int, at: float) -> None:
        finder = self.finder
        super().press(seat, at)
        if self.finder != finder:
            self._next_claim()

    def drop(self, seats: Collection[int]) -> None:
        finder = self.finder
        super().drop(seats)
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
