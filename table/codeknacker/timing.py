"""How long a search lasts, and the sand of the present one."""

from dataclasses import dataclass, field
from typing import Any

from table.hourglass import Hourglass
from table.memory import Key
from table.room import Room
from table.sitting import Sitting

_SAVED_EVERY_S = 2.0
_LEAST_AFTER_UNDO_S = 5.0


@dataclass(frozen=True)
class Timing:
    """All in seconds."""

    sand: int = 45
    claim: int = 10
    """From a press until the cell must be known."""
    handicaps: dict[str, int] = field(default_factory=dict)
    """By name: how long a player must wait before their button counts."""

    def wait_of(self, name: str) -> float:
        return min(self.handicaps.get(name, 0), self.sand - 5)


TIMING: Key[Timing] = Key("codeknacker.timing", Timing, Timing())


class Sand:
    """One hourglass per search, kept with the sitting. After a restart it stands paused."""

    def __init__(self, room: Room, sitting: Sitting[Any]) -> None:
        self._room, self._sitting = room, sitting
        self._search: int | None = None
        self._glass: Hourglass | None = None
        if saved := sitting.notes.get("sand"):
            self._search = saved["search"]
            self._glass = Hourglass(room.clock, saved["seconds"], saved["left"])

    def of(self, search: int) -> Hourglass | None:
        return self._glass if search == self._search else None

    def turn_over(self, search: int, at: float | None = None) -> None:
        self._search = search
        self._glass = Hourglass(self._room.clock, self._room.memory.get(TIMING).sand)
        self._glass.start(at)
        self.save()

    def reopen(self, search: int) -> None:
        """A search whose end was taken back gets time for the claim that it lacked."""
        glass = self.of(search)
        if glass is None or (not glass.running and glass.left < _LEAST_AFTER_UNDO_S):
            seconds = glass.seconds if glass else self._room.memory.get(TIMING).sand
            self._search = search
            self._glass = Hourglass(self._room.clock, seconds, _LEAST_AFTER_UNDO_S)

    def pause(self) -> None:
        if self._glass and self._glass.running:
            self._glass.pause()
            self.save()

    def forget_after(self, search: int) -> None:
        if self._search is not None and self._search > search:
            self._search = self._glass = None
            self._sitting.note(sand=None)

    def save_if_due(self) -> None:
        saved = self._sitting.notes.get("sand")
        if self._glass and (not saved or abs(saved["left"] - self._glass.left) >= _SAVED_EVERY_S):
            self.save()

    def save(self) -> None:
        if glass := self._glass:
            left = round(glass.left, 2)
            self._sitting.note(
                sand={"search": self._search, "seconds": glass.seconds, "left": left}
            )
