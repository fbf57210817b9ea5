"""Following both discard piles with the camera."""

from collections import deque
from collections.abc import Sequence

from table.camera import next_serial
from table.cracked.host import CrackedHost
from table.cracked.laying import CardDoubt, Laying
from table.modes.base import Observer
from table.modes.common import Question
from table.sights import Sight, Watch
from table.sights.cards import CardSeen, PileChange, PilesSeen, WatchPiles


class PileFollower(Observer):
    def __init__(self, host: CrackedHost) -> None:
        self._host = host
        self.hidden = False
        self.seen: dict[str, CardSeen] = {}
        """The camera's last word on each pile."""
        self.look_afresh()

    def look_afresh(self) -> None:
        """Drop the changes that wait, and have the camera say what lies there now."""
        self._waiting: deque[PileChange] = deque()
        self._watch = WatchPiles(next_serial())

    def watches(self) -> Sequence[Watch]:
        return (self._watch,)

    def on_sight(self, sight: Sight) -> None:
        if isinstance(sight, PilesSeen):
            self.hidden = sight.hidden
            self._waiting.extend(sight.changes)

    def tick(self) -> bool:
        """Cards that were laid during a question count once it is answered. A hint gives way."""
        host = self._host
        if self._waiting and isinstance(host.mode, Question) and host.mode.viewer is not None:
            host.close()
        if not (self._waiting and isinstance(mode := host.mode, Laying)) or host.find(CardDoubt):
            return False
        change = self._waiting.popleft()
        self.seen[change.pile] = change.top
        host.camera.note(change.top.evidence)
        mode.follow(change)
        return True
