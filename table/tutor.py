"""Explains each rule of a game when it first matters, and then never again."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from games.match import Match
from games.text import Text
from table.clock import Clock
from table.memory import Key, Memory

_GLANCE_S = 2.0
"""A lesson that play swept away sooner than this comes again."""
_SHOWN_S = 15.0


class Lesson(NamedTuple):
    key: str
    """Stored, to remember that it has been given."""
    words: Text
    """Up to about 110 letters. It stands in the prompt's place, so it says what to do as well."""


def lessons_given(game: str) -> Key[tuple[str, ...]]:
    return Key(f"{game}.lessons-given", tuple[str, ...], ())


def lessons_wanted(game: str) -> Key[bool]:
    return Key(f"{game}.lessons-wanted", bool, True)


class Tutor:
    """A lesson costs no tap: it goes with the next move or question, or after a while."""

    def __init__(self, game: str, memory: Memory, clock: Clock) -> None:
        self._memory, self._clock = memory, clock
        self._given, self._wanted = lessons_given(game), lessons_wanted(game)
        self.lesson: Lesson | None = None
        self._situation: tuple[Match[Any], Text] | None = None
        self._since = 0.0
        self._waiting: list[Lesson] = []

    def start_over(self) -> None:
        self._memory.set(self._given, ())
        self._memory.set(self._wanted, True)
        self._situation = None

    def switch_off(self) -> None:
        self._memory.set(self._wanted, False)
        self.lesson = None

    def understood(self) -> None:
        if self.lesson:
            self._memory.set(self._given, (*self._memory.get(self._given), self.lesson.key))
        self.lesson = None

    def tick(self, match: Match[Any], prompt: Text, due: Callable[[], Iterable[Lesson]]) -> bool:
        """At most one lesson per move and prompt. True if the screen must be drawn again."""
        before, now = self.lesson, self._clock.now()
        moved_on = self._situation != (match, prompt)
        if now - self._since >= (_GLANCE_S if moved_on else _SHOWN_S):
            self.understood()
        if moved_on:
            given, wanted = self._memory.get(self._given), self._memory.get(self._wanted)
            lessons = [lesson for lesson in due() if wanted and lesson.key not in given]
            # A new prompt without a move is a question, which no waiting lesson may hide.
            asking = self._situation is not None and self._situation[0] is match
            fresh = (each for each in lessons if not asking or each not in self._waiting)
            self.lesson, self._waiting = next(fresh, None), lessons
            self._situation, self._since = (match, prompt), now
        return self.lesson != before
