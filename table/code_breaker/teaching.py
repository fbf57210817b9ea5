"""Learning the player's own pegs, which are shown one colour at a time."""

from games.text import Text, _
from table.cues import Sound
from table.room import Room
from table.sights import Learned
from table.sights.pegs import WatchPegLesson


class Teaching:
    def __init__(self, room: Room, name: str, colours: tuple[str, ...]) -> None:
        self._room = room
        self._name = name
        self.colours = colours
        self.learned = 0
        self.asking: WatchPegLesson | None = None
        self.problem: Text | None = None

    @property
    def done(self) -> bool:
        return self.learned == len(self.colours)

    def look(self) -> None:
        attempt, self.problem = self._room.next_serial(), None
        self.asking = WatchPegLesson(self._name, self.colours, self.learned, attempt)

    def step_back(self) -> None:
        self.learned, self.asking, self.problem = self.learned - 1, None, None

    def on_sight(self, sight: Learned) -> None:
        self.asking, self.problem = None, sight.problem
        if sight.problem:
            self._room.cue(Sound.REFUSED)
            return
        self.learned += 1
        if self.done:
            self._room.cue(Sound.SUCCESS, _("Now I know your pegs."))
        else:
            self._room.cue(Sound.READ)
