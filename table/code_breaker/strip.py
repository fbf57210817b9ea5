"""What the camera has said about the guess strip, and what that means for the row being laid."""

from collections.abc import Sequence

from games.code_breaker.levels import COLOUR_NAMES, COLOURS, Level, Pegs
from games.text import Text, _
from table.code_breaker.draft import Draft
from table.room import Room
from table.sights import PEGS, Evidence
from table.sights.pegs import PRINTED, OnStrip, Peg, PegsSeen, WatchPegs

OWN_PEGS = "own"
"""The set that is taught on screen."""


class StripEyes:
    def __init__(self, room: Room, level: Level, peg_set: str | None, played: Pegs) -> None:
        """`played` is the newest row, which may still lie on the strip."""
        self._room = room
        self._level = level
        self.peg_set = peg_set
        self.status = OnStrip.MISSING
        self.known: tuple[str, ...] = ()
        """The colours that the set has."""
        self._asked = 0
        self._seen: tuple[Peg, ...] = ()
        self._evidence: Evidence | None = None
        self._followed: tuple[Peg, ...] | None = None
        self._played = played
        self.look_afresh()

    @property
    def untaught(self) -> bool:
        return self.peg_set is not None and not set(self._level.colours) <= set(self.known)

    @property
    def to_teach(self) -> tuple[str, ...]:
        """Teaching again on a lower level must not lose the colours of the higher ones."""
        return tuple(each for each in COLOURS if each in (*self._level.colours, *self.known))

    @property
    def working(self) -> bool:
        return self.peg_set is not None and self._room.camera_works and not self.untaught

    @property
    def blocked(self) -> bool:
        """Whether the strip may no longer hold what the screen shows."""
        return self.working and self.status in (OnStrip.MOVING, OnStrip.COVERED)

    def look_afresh(self) -> None:
        self._asked = self._room.next_serial()
        if self.peg_set == PRINTED:
            self.known = self._level.colours
        elif self.peg_set:
            sets = self._room.taught(PEGS).items()
            name = self.peg_set.casefold()
            self.known = next((has for each, has in sets if each.casefold() == name), ())

    def watches(self) -> Sequence[WatchPegs]:
        if self.peg_set is None or self.untaught:
            return ()
        return (WatchPegs(self.peg_set, self._asked),)

    def row_played(self, pegs: Pegs) -> None:
        """What lies on the strip now is no new row, so a second Go cannot waste one."""
        # A peg that was sure may have been changed by touch on purpose, and so teaches nothing.
        for place, (seen, colour) in enumerate(zip(self._seen, pegs, strict=False)):
            if self.status is OnStrip.ROW and colour and not seen.sure:
                self._room.learn(self._evidence, place, colour)
        self._played, self._followed = self._colours() or pegs, None

    def row_cleared(self) -> None:
        """The next sighting brings back all that lies on the strip."""
        self._followed = None

    def row_taken_back(self) -> None:
        self._played, self._followed = (), None

    def on_sight(self, seen: PegsSeen, draft: Draft | None) -> None:
        self.status = seen.status
        if seen.status is OnStrip.ROW:
            self._seen, self._evidence = seen.pegs, self._room.note(seen.evidence)
        if draft:
            self.update(draft)

    def update(self, draft: Draft) -> None:
        if self.status is not OnStrip.ROW or self._colours() == self._played:
            return
        row = tuple(
            peg if peg.colour in (None, *self._level.colours) else Peg(None, sure=False)
            for peg in self._seen[: self._level.places]
        )
        draft.follow(row, self._followed)
        self._played, self._followed = (), row

    def in_words(self) -> Text:
        if not self._room.camera_works:
            return _("No camera. Tap the row in.")
        if self.status is not OnStrip.ROW:
            return {
                OnStrip.MOVING: _("Waiting for the strip to lie still"),
                OnStrip.COVERED: _("There is a hand over the strip"),
            }.get(self.status, _("Lay the guess strip under the camera"))
        places = self._level.places
        if any(peg.colour for peg in self._seen[places:]):
            return _("Only places 1 to {n} count", n=places)
        for colour in self._colours():
            if colour and colour not in self._level.colours:
                return _("This level has no {colour}", colour=COLOUR_NAMES[colour])
        if any(self._played) and self._colours() == self._played:
            return _("Change the row on the strip")
        return _("Watching the strip")

    def _colours(self) -> Pegs:
        return tuple(peg.colour for peg in self._seen[: self._level.places])
