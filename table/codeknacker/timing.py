"""How long a search lasts, and the sand of the present one."""

from dataclasses import dataclass, field

from games.codeknacker.state import KnackerState, Phase
from table.host import Host
from table.hourglass import Hourglass
from table.memory import Key

_SAVED_EVERY_S = 2.0
_LEAST_AFTER_UNDO_S = 5.0


@dataclass(frozen=True)
class Timing:
    """All in seconds."""

    sand: int = 45
    claim: int = 10
    """From a press until the cell, and any length, must be known."""
    handicaps: dict[str, int] = field(default_factory=dict)
    """By name: how long a player must wait before their button counts."""

    def wait_of(self, name: str) -> float:
        return min(self.handicaps.get(name, 0), self.sand - 5)


TIMING: Key[Timing] = Key("codeknacker.timing", Timing, Timing())


class Sand:
    """One hourglass per search, kept with the sitting. After a restart it stands paused."""

    def __init__(self, host: Host[KnackerState]) -> None:
        self._host, saved = host, host.sitting.notes.get("sand")
        self._search = saved["search"] if saved else 0
        self.glass = Hourglass(host.clock, saved["seconds"], saved["left"]) if saved else None

    def run(self, at: float | None) -> None:
        self.glass = self.glass or Hourglass(self._host.clock, self._host.memory.get(TIMING).sand)
        self.glass.start(at)
        self._save(self.glass)

    def pause(self) -> None:
        if self.glass and self.glass.running:
            self.glass.pause()
            self._save(self.glass)

    def follow_position(self) -> None:
        """Forget another search's sand. One whose end was taken back gets time for a claim."""
        host, view = self._host, self._host.view
        if self._search > view.glasses:
            host.sitting.note(sand=None)
        glass = self.glass = self.glass if self._search == view.glasses else None
        self._search = view.glasses
        spent = glass is None or (not glass.running and glass.left < _LEAST_AFTER_UNDO_S)
        if view.phase is Phase.ROLL:
            self.pause()
        elif view.phase is Phase.SEARCH and spent:
            seconds = glass.seconds if glass else host.memory.get(TIMING).sand
            self.glass = Hourglass(host.clock, seconds, _LEAST_AFTER_UNDO_S)

    def save_if_due(self) -> None:
        saved = self._host.sitting.notes["sand"]
        if self.glass and saved["left"] - self.glass.left >= _SAVED_EVERY_S:
            self._save(self.glass)

    def _save(self, glass: Hourglass) -> None:
        sand = {"search": self._search, "seconds": glass.seconds, "left": round(glass.left, 2)}
        self._host.sitting.note(sand=sand)
