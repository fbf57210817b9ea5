"""Runs a game of Code Breaker."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from coach.base import Strength
from games.code_breaker.codes import codes_of
from games.code_breaker.levels import Pegs
from games.code_breaker.moves import Answer, Guess
from games.code_breaker.rules import clash_in_words
from games.code_breaker.state import BreakerState
from games.errors import Refused
from games.rules import Move
from games.text import Text, _, ngettext
from table.code_breaker import bests, commentary
from table.code_breaker.draft import Draft
from table.code_breaker.strip import StripEyes
from table.cues import Cue, Sound
from table.host import Host
from table.rolls import CAMERA
from table.room import Room
from table.sights import Sight, Watch
from table.sights.pegs import PegsSeen
from table.sitting import Sitting
from table.tutor import Lesson

DEVICE_KEEPS, PERSON_KEEPS, DEVICE_BREAKS = "device", "person", "device-breaks"
"""The values of the choice "secret"."""


@dataclass
class Marking:
    """A hint that the secret's keeper is entering."""

    row: int
    black: int = 0
    white: int = 0

    def choose(self, kind: str, count: int, pegs: int) -> None:
        """`kind` is "black" or "white". The other gives way, as each peg earns one mark at most."""
        if kind == "black":
            self.black, self.white = count, min(self.white, pegs - count)
        else:
            self.black, self.white = min(self.black, pegs - count), count


class BreakerHost(Host[BreakerState]):
    def __init__(self, room: Room, sitting: Sitting[BreakerState]) -> None:
        super().__init__(room, sitting)
        view, choices = self.view, sitting.choices
        self.level = view.level
        self.person_keeps = choices.get("secret", DEVICE_KEEPS) != DEVICE_KEEPS
        if choices.get("secret") == DEVICE_BREAKS:
            self.bots.fill(0, Strength.STRONG)
        source = choices.get("pegs", "") if self.bots.people else ""
        peg_set = source.removeprefix(CAMERA) if source.startswith(CAMERA) else None
        self.eyes = StripEyes(room, self.level, peg_set, self.laid[-1] if self.laid else ())
        self.draft = Draft(self.level.places)
        self.marking: Marking | None = None
        self.new_best = False
        self.possible_codes = 0
        self._touched = False
        """Whether the row was changed by touch since the camera last spoke."""

    @property
    def laid(self) -> list[Pegs]:
        view = self.view
        return [row.pegs for row in view.rows] + ([view.waiting] if view.waiting else [])

    @property
    def laying(self) -> bool:
        """Whether a person is putting a row together."""
        return bool(self.bots.people) and self.marking is None and not self.view.over

    @property
    def counts_for_best(self) -> bool:
        return bool(self.bots.people) and not (
            self.person_keeps or "coaching" in self.sitting.notes
        )

    def by_touch(self) -> Draft:
        """The row, for a change by touch, which overrules a camera that cannot see."""
        self._touched = True
        return self.draft

    def correct_hint(self, row: int) -> None:
        again = self.marking is not None and self.marking.row == row
        self.marking = self._due() if again else Marking(row, *self.view.rows[row].hint)

    @property
    def needs_teaching(self) -> bool:
        return self.laying and self.eyes.untaught and self.room.camera_works

    def go(self) -> None:
        if marking := self.marking:
            self.play(Answer(row=marking.row, hint=(marking.black, marking.white)))
        elif not self.laying:
            raise Refused(self.prompt())
        elif self.eyes.blocked and not self._touched:
            raise Refused(_("Take your hand off the strip first, so that I can read the row."))
        elif self.draft.doubts:
            self.draft.confirm()
        else:
            self._play_row(tuple(self.draft.pegs))

    def stop(self) -> None:
        if self.marking:
            self.marking = self._due()
        else:
            self.by_touch().fill((None,) * self.level.places)
            self.eyes.row_cleared()

    def back(self) -> None:
        if self.marking and self.marking.row < len(self.view.rows):
            self.marking = self._due()
        elif self.laying and any(self.draft.pegs) and not self.eyes.working:
            self.draft.take_out_last()
        else:
            self._take_back_step()

    def after_change(self) -> None:
        view = self.view
        self.marking = self._due()
        self.possible_codes = len(codes_of(self.level).fitting(view.rows))
        if view.solved and self.counts_for_best:
            rows = len(view.rows)
            self.new_best = bests.note_win(self.room.memory, self.players[0], self.level.name, rows)
        if self.laying:
            self.eyes.update(self.draft)

    def propose(self, move: Move) -> None:
        if isinstance(move, Guess) and self.laying and not self.eyes.working:
            self.draft.fill(move.pegs)

    def watches(self) -> Sequence[Watch]:
        return self.eyes.watches()

    def on_sight(self, sight: Sight) -> None:
        if not isinstance(sight, PegsSeen):
            return
        before = (list(self.draft.pegs), set(self.draft.doubts))
        self._touched = False
        self.eyes.on_sight(sight, self.draft if self.laying else None)
        if self.draft.doubts - before[1]:
            self.room.cue(Sound.QUESTION)
        elif self.draft.pegs != before[0] and all(self.draft.pegs):
            self.room.cue(Sound.READ)

    def cues(self, before: BreakerState, move: Move, after: BreakerState) -> Iterable[Cue]:
        if after.contradiction and after.rows != before.rows:
            yield Cue(Sound.ALARM)
        elif before.contradiction and not after.contradiction:
            yield Cue(Sound.SUCCESS, _("Now the hints fit together."))
        else:
            yield Cue(Sound.READ)

    def prompt(self) -> Text:
        view = self.view
        if self.marking and self.marking.row < len(view.rows):
            return _("What is the right hint for row {n}?", n=self.marking.row + 1)
        if view.contradiction:
            return _("{clash} Tap the wrong hint.", clash=clash_in_words(view.contradiction))
        if self.marking and not view.rows and not self.bots.people:
            return _("Think of a code, and give me my first hint.")
        if self.marking:
            return _("What is the hint for row {n}?", n=self.marking.row + 1)
        if self.draft.doubts:
            return _("Which colour is on place {n}?", n=min(self.draft.doubts) + 1)
        return ngettext("The last row! Fill every place.", "{n} rows left.", view.rows_left)

    def advice(self) -> Sequence[Text]:
        return commentary.advice(self.view, self.marking is not None, self.eyes.working)

    def lessons(self) -> Iterable[Lesson]:
        if self.draft.doubts or self.needs_teaching or not self.bots.people:
            return ()
        return commentary.lessons(self.view, self.marking is not None, self.eyes.working)

    def _due(self) -> Marking | None:
        return Marking(len(self.view.rows)) if self.view.waiting else None

    def _play_row(self, pegs: Pegs) -> None:
        self.play(Guess(pegs=pegs))
        self.eyes.row_played(pegs)
        self.draft = Draft(self.level.places)

    def _take_back_step(self) -> None:
        waiting, bot_plays = self.view.waiting, not self.bots.people
        if bot_plays and waiting and not self.view.rows:
            raise Refused(_("There is no move to take back."))
        self.take_back()
        if waiting and not self.view.waiting:
            if bot_plays:
                # The bot would only guess the same again. It is the hint that was wrong.
                self.take_back()
            else:
                self.eyes.row_taken_back()
                self.draft.fill(waiting)
