"""Putting a row together, by touch or under the camera."""

from collections.abc import Iterable, Sequence

from games.code_breaker.levels import Pegs
from games.code_breaker.moves import Guess
from games.code_breaker.rules import repeat_rule
from games.code_breaker.state import BreakerState
from games.rules import Move
from games.text import Text, _, ngettext
from table.code_breaker.marking import MARKS
from table.code_breaker.strip import Strip
from table.cues import Sound
from table.host import Host
from table.modes.base import Command, Mode
from table.sights import Sight
from table.sights.pegs import Peg
from table.tutor import Lesson

_ON_THE_STRIP = Lesson("strip", _("Find the secret code! Lay a guess on the strip, and press Go."))
_BY_TOUCH = Lesson("lay", _("Find the secret code! Tap colours to make a guess, and press Go."))
_LAST_ROW = Lesson("last-row", _("This is the last row, so every place needs a peg."))
_LATER_LESSONS = (
    Lesson("marks", _("Black: right colour in the right place. White: right colour elsewhere.")),
    Lesson("copy", _("Tap an old peg to copy it, or the button on its left for the row.")),
    Lesson("gaps", _("You may leave gaps, and use a colour as often as you like.")),
)


class LayingRow(Mode):
    def __init__(self, host: Host[BreakerState], strip: Strip) -> None:
        self._host, self._strip = host, strip
        self.row = len(host.view.rows)
        self.pegs: list[str | None] = [None] * host.view.level.places
        self.chosen = 0
        """The place that the next colour goes to."""
        self.doubts: set[int] = set()
        """Places where the camera is unsure."""
        self._tapped: int | None = None
        self._followed: Sequence[Peg] = ()
        self._follow_strip()

    def tap(self, place: int) -> None:
        """Choose a place. A second tap in a row takes its peg out."""
        if self._tapped == place:
            self.put(None)
        self.chosen = self._tapped = place
        self._strip.blocked = False

    def put(self, colour: str | None) -> None:
        self.pegs[self.chosen], self._tapped, self._strip.blocked = colour, None, False
        self.doubts.discard(self.chosen)
        if colour or self.doubts:
            self._choose_next()

    def fill(self, pegs: Pegs) -> None:
        self.pegs, self.doubts, self.chosen = list(pegs), set(), 0
        self.put(pegs[0])

    def propose(self, move: Move) -> None:
        if isinstance(move, Guess) and not self._strip.working:
            self.fill(move.pegs)

    def prompt(self) -> Text:
        if self.doubts:
            return _("Which colour is on place {n}?", n=min(self.doubts) + 1)
        rows_left = self._host.view.rows_left
        return ngettext("The last row! Fill every place.", "{n} rows left.", rows_left)

    def go(self) -> Command:
        label = _("As shown") if self.doubts else _("Play the row")
        if self._strip.needs_teaching and not any(self.pegs):
            return Command(_("Teach my pegs"), self._strip.teach)
        if self._strip.working and self._strip.blocked:
            refusal = _("Take your hand off the strip first, so that I can read the row.")
            return Command(label, refusal=refusal)
        if self.doubts or any(self.pegs):
            return Command(label, self._confirm if self.doubts else self._play)
        return Command(label, refusal=_("An empty row cannot be played. Set at least one peg."))

    def stop(self) -> Command:
        return Command(_("Clear"), self._clear if self.doubts or any(self.pegs) else None)

    def back(self) -> bool:
        if self._strip.working or not any(self.pegs):
            return False
        self.chosen = max(place for place, peg in enumerate(self.pegs) if peg)
        self.put(None)
        return True

    def on_sight(self, sight: Sight) -> None:
        pegs, doubts = list(self.pegs), set(self.doubts)
        self._follow_strip()
        if self.doubts - doubts:
            self._host.cues.add(Sound.QUESTION)
        elif self.pegs != pegs and all(self.pegs):
            self._host.cues.add(Sound.READ)

    def advice(self) -> Sequence[Text]:
        how = _("Tap a place, then a colour. Tap a peg twice to take it out. Go plays the row.")
        if self._strip.working:
            how = _(
                "Lay a row on the strip and press Go. If a peg is misread, tap it, then its colour."
            )
        tip = _("Tap an earlier peg to copy its colour, or the button beside a row to copy it all.")
        return [how, tip, MARKS, repeat_rule(self._host.view.level)]

    def lessons(self) -> Iterable[Lesson]:
        if self.doubts or self._strip.needs_teaching:
            return ()
        if not self.row:
            return [_ON_THE_STRIP if self._strip.working else _BY_TOUCH]
        return _LATER_LESSONS if self._host.view.rows_left > 1 else (_LAST_ROW, *_LATER_LESSONS)

    def _confirm(self) -> None:
        """The first peg in doubt is as it is shown."""
        self.doubts.remove(min(self.doubts))
        self._choose_next()

    def _play(self) -> None:
        self._strip.played = self._strip.colours or tuple(self.pegs)
        self._host.play(Guess(pegs=tuple(self.pegs)))
        self._strip.learn(self.pegs)

    def _clear(self) -> None:
        """The next sighting brings back all that lies on the strip."""
        self.fill((None,) * len(self.pegs))
        self._followed = ()

    def _follow_strip(self) -> None:
        """Take over the places that have changed on the strip. Corrections elsewhere stay."""
        if not (seen := self._strip.new_row()):
            return
        for place, peg in enumerate(seen):
            if not self._followed or peg.colour != self._followed[place].colour:
                self.pegs[place], self._tapped = peg.colour, None
                self.doubts.add(place)
            if peg.sure:
                self.doubts.discard(place)
        self._followed = seen
        self._choose_next()

    def _choose_next(self) -> None:
        places = [*range(self.chosen, len(self.pegs)), *range(self.chosen)]
        gaps = (place for place in places if self.pegs[place] is None)
        self.chosen = min(self.doubts) if self.doubts else next(gaps, self.chosen)
