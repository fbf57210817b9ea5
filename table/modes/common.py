"""The modes that games share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from games.rules import Move
from games.text import Text, _
from table.modes.base import Action, Command, Mode

MoveT = TypeVar("MoveT", bound=Move)


@dataclass(eq=False)
class Question(Mode):
    """Go says yes, and Stop says no."""

    words: Text
    yes: Command | None = None
    no: Command | None = None

    def prompt(self) -> Text:
        return self.words

    def go(self) -> Command | None:
        return self.yes

    def stop(self) -> Command | None:
        return self.no


@dataclass(eq=False)
class Correction(Mode):
    """Asks what a piece really shows. `Host.correct` opens it, and closes it at the answer."""

    words: Text
    kind: str
    place: int
    """Which piece of its kind is marked."""
    labels: Sequence[str]
    answer: Callable[[str], object]

    def prompt(self) -> Text:
        return self.words


@dataclass(eq=False)
class CatchUp(Mode, Generic[MoveT]):
    """Play has run ahead of the device. People edit one move that says where the table stands."""

    words: Text
    move: MoveT
    play: Callable[[MoveT], object]
    cancel: Action

    def change(self, **fields: object) -> None:
        self.move = self.move.model_copy(update=fields)

    def prompt(self) -> Text:
        return self.words

    def seat(self, to_act: int | None) -> None:
        return None

    def go(self) -> Command:
        return Command(_("Play on"), partial(self.play, self.move))

    def stop(self) -> Command:
        return Command(_("Cancel"), self.cancel)


@dataclass(eq=False)
class HandOver(Mode):
    """Stands in the place of a private mode until its viewer has the screen."""

    private: Mode
    to_bot: bool
    show: Callable[["HandOver"], object]
    wait_s = 1.0

    def prompt(self) -> Text:
        if self.to_bot:
            return _("Somebody who is not playing acts for the bot.")
        return _("Only you may see what comes next.")

    def seat(self, to_act: int | None) -> int | None:
        return self.private.viewer

    def go(self) -> Command:
        return Command(_("Only I can see it"), partial(self.show, self))

    def advice(self) -> Sequence[Text]:
        return [_("Turn the screen so that nobody else can see it, and then press Go.")]


@dataclass(eq=False)
class BotTurn(Mode):
    """A bot thinks, waits a little so that people can follow, and moves by itself."""

    paused: bool
    """After a take-back it waits for Go, or it would only do the same again."""
    hurried: bool = False

    def prompt(self) -> Text:
        return _("Go lets the bot play on.") if self.paused else _("The bot is playing.")

    def go(self) -> Command:
        return Command(_("Play on"), partial(setattr, self, "hurried", True))

    def stop(self) -> Command:
        return Command(_("Stop"), refusal=_("The bot decides this one. Go lets it play on."))


@dataclass(eq=False)
class Breach(Mode):
    """A rule is broken on the table. A follower keeps this open until that is put right."""

    about: object
    """Tells one breach from another."""
    rule: Text
    remedy: Text
    picture: Callable[[], bytes] | None
    """Makes a PNG in which the piece is ringed."""
    overrule: Action
    take_back: Action
    grace_s: float = 1.0
    """For how long people may put it right unwarned."""

    def prompt(self) -> Text:
        return _("Something on the table is wrong.")

    def seat(self, to_act: int | None) -> None:
        return None

    def go(self) -> Command:
        return Command(_("We play on like this"), self.overrule)

    def stop(self) -> Command:
        return Command(_("Take the last move back"), self.take_back)

    def back(self) -> bool:
        self.take_back()
        return True

    def advice(self) -> Sequence[Text]:
        return [
            self.rule,
            self.remedy,
            _("Have I got it wrong? Take the last move back, or play on."),
        ]


class Result(Question):
    wait_s = 1.5

    def __init__(self, again: Action, finish: Action) -> None:
        yes, no = Command(_("Play again"), again), Command(_("Finish"), finish)
        super().__init__(_("The game is over."), yes, no)
