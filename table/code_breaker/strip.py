"""What the camera has said about the guess strip."""

from collections.abc import Sequence

from games.code_breaker.levels import COLOUR_NAMES, COLOURS, Pegs
from games.code_breaker.state import BreakerState
from games.text import Text, _
from table.camera import next_serial
from table.host import Host
from table.modes.base import Action, Observer
from table.sights import PEGS, Sight
from table.sights.pegs import PRINTED, OnStrip, Peg, PegsSeen, WatchPegs


class Strip(Observer):
    def __init__(self, host: Host[BreakerState], peg_set: str | None) -> None:
        view = host.view
        self._camera, self._level, self.peg_set = host.camera, view.level, peg_set
        self.teach: Action = lambda: None
        """Opens the course in one's own pegs. The screen supplies it."""
        self.played = view.waiting or (view.rows[-1].pegs if view.rows else ())
        """The newest row, until the strip changes. It is not offered again, so Go wastes none."""
        self.blocked = False
        """The strip may no longer hold what the screen shows. A change by touch overrules this."""
        self._status, self._seen = OnStrip.MISSING, PegsSeen(OnStrip.MISSING)
        self.look_afresh()
        host.observers.append(self)

    @property
    def needs_teaching(self) -> bool:
        return self.peg_set is not None and self._camera.works and not self.watches()

    @property
    def to_teach(self) -> tuple[str, ...]:
        """Teaching again on a lower level must not lose the colours of the higher ones."""
        return tuple(each for each in COLOURS if each in (*self._level.colours, *self._known))

    @property
    def working(self) -> bool:
        return self._camera.works and bool(self.watches())

    @property
    def colours(self) -> Pegs:
        return tuple(peg.colour for peg in self._seen.pegs[: self._level.places])

    def look_afresh(self) -> None:
        sets = {name.casefold(): has for name, has in self._camera.taught(PEGS).items()}
        self._known = (sets | {PRINTED: COLOURS}).get((self.peg_set or "").casefold(), ())
        self._asked = next_serial()

    def watches(self) -> Sequence[WatchPegs]:
        taught = set(self._level.colours) <= set(self._known)
        return (WatchPegs(self.peg_set, self._asked),) if self.peg_set and taught else ()

    def on_sight(self, sight: Sight) -> None:
        if not isinstance(sight, PegsSeen):
            return
        self._status, self.blocked = sight.status, sight.status in (OnStrip.MOVING, OnStrip.COVERED)
        if sight.status is OnStrip.ROW:
            self._seen = sight
            self._camera.note(sight.evidence)
            if self.colours != self.played:
                self.played = ()

    def new_row(self) -> list[Peg]:
        """Empty if none is in sight. A colour that the level lacks is an unsure gap."""
        if self._status is not OnStrip.ROW or self.played:
            return []
        pegs, allowed = self._seen.pegs[: self._level.places], (None, *self._level.colours)
        return [peg if peg.colour in allowed else Peg(None, sure=False) for peg in pegs]

    def learn(self, pegs: Sequence[str | None]) -> None:
        # A peg that was sure may have been changed by touch on purpose, and so teaches nothing.
        for place, (seen, colour) in enumerate(zip(self._seen.pegs, pegs, strict=False)):
            if self._status is OnStrip.ROW and colour and not seen.sure:
                self._camera.learn(self._seen.evidence, place, colour)

    def in_words(self) -> Text:
        if not self._camera.works:
            return _("No camera. Tap the row in.")
        if self.needs_teaching:
            return _("I do not know your pegs yet")
        if self._status is not OnStrip.ROW:
            return {
                OnStrip.MOVING: _("Waiting for the strip to lie still"),
                OnStrip.COVERED: _("There is a hand over the strip"),
            }.get(self._status, _("Lay the guess strip under the camera"))
        if any(peg.colour for peg in self._seen.pegs[self._level.places :]):
            return _("Only places 1 to {n} count", n=self._level.places)
        for colour in self.colours:
            if colour and colour not in self._level.colours:
                return _("This level has no {colour}", colour=COLOUR_NAMES[colour])
        return _("Change the row on the strip") if any(self.played) else _("Watching the strip")
