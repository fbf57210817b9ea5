"""The modes of a person who keeps the secret."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from games.code_breaker.levels import Hint, Pegs
from games.code_breaker.moves import Answer
from games.code_breaker.rules import clash_in_words, repeat_rule
from games.code_breaker.state import BreakerState
from games.text import Text, _
from table.host import Host
from table.modes.base import Command, Mode
from table.tutor import Lesson

MARKS = _(
    "A black mark is a right colour in the right place. A white mark is a right colour "
    "in another place. Their order tells nothing."
)


@dataclass(eq=False)
class _AskingKeeper(Mode):
    host: Host[BreakerState]

    def seat(self, to_act: int | None) -> None:
        return None

    def advice(self) -> Sequence[Text]:
        counting = _("Count the black marks first. Each peg of the secret counts only once.")
        correcting = _("Was an earlier hint wrong? Tap it, and correct it.")
        return [MARKS, counting, correcting, repeat_rule(self.host.view.level)]


@dataclass(eq=False)
class Marking(_AskingKeeper):
    """Asks for the black and white marks of the row that waits for them."""

    row: int
    pegs: Pegs
    hint: Hint

    @property
    def most(self) -> int:
        """Each peg earns one mark at most."""
        return len(self.pegs) - self.pegs.count(None)

    def choose(self, kind: str, count: int) -> None:
        """`kind` is "black" or "white". The other gives way if there would be too many marks."""
        others = Hint(*(min(marks, self.most - count) for marks in self.hint))
        self.hint = others._replace(**{kind: count})

    def prompt(self) -> Text:
        if not (self.row or self.host.bots.people):
            return _("Think of a code, and give me my first hint.")
        return _("What is the hint for row {n}?", n=self.row + 1)

    def go(self) -> Command:
        answer = Answer(row=self.row, hint=self.hint)
        return Command(_("That is the hint"), partial(self.host.play, answer))

    def lessons(self) -> Iterator[Lesson]:
        how = _(
            "Give the hint. Black: right colour, right place. White: right colour, wrong place."
        )
        if self.host.bots.people and not self.host.view.contradiction:
            yield Lesson("give-hint", how)


class MarkingAgain(Marking):
    """Corrects the hint of an earlier row."""

    def prompt(self) -> Text:
        return _("What is the right hint for row {n}?", n=self.row + 1)

    def go(self) -> Command:
        return super().go()._replace(label=_("Change"))

    def stop(self) -> Command:
        return Command(_("Leave"), self.host.close)


@dataclass(eq=False)
class Contradiction(_AskingKeeper):
    """No code fits the hints. A bot waits for a correction, but a person may go on laying rows."""

    laying: Callable[[], Mode]

    def prompt(self) -> Text:
        return _("{clash} Tap the wrong hint.", clash=clash_in_words(self.host.view.contradiction))

    def go(self) -> Command | None:
        play_on = Command(_("Play on anyway"), lambda: self.host.open(self.laying()))
        return play_on if self.host.bots.people else None
