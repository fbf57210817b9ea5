"""Hands each press, sighting and tick to the modes that it is for."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from games.errors import RuleError
from games.text import Text
from table.modes.base import Command, Mode, Observer
from table.modes.snapshot import restoring
from table.services import Services
from table.sights import Sight, Watch

ModeT = TypeVar("ModeT", bound=Mode)


class ModeStack:
    """Standing modes follow from the position. Opened ones lie on them, and Back closes those."""

    def __init__(self, services: Services) -> None:
        self.clock, self.memory, self.cues, self.camera, self.executor = services
        self.observers: list[Observer] = []
        self._standing: list[Mode] = []
        self._opened: list[Mode] = []

    @property
    def modes(self) -> list[Mode]:
        return [*self._standing, *self._opened]

    @property
    def mode(self) -> Mode:
        return self.modes[-1]

    def find(self, kind: type[ModeT]) -> ModeT | None:
        """The topmost mode of that kind."""
        return next((mode for mode in reversed(self.modes) if isinstance(mode, kind)), None)

    def reset(self, *standing: Mode) -> None:
        self._standing, self._opened = list(standing), []

    def open(self, mode: Mode) -> None:
        self._opened.append(mode)

    def close(self, mode: Mode | None = None) -> None:
        """Close an opened mode, or else the top one. It may be closed already."""
        closing = mode or self.mode
        self._opened = [each for each in self._opened if each is not closing]

    def replace(self, old: Mode, new: Mode) -> None:
        for modes in (self._standing, self._opened):
            modes[:] = [new if mode is old else mode for mode in modes]

    @contextmanager
    def atomic(self) -> Iterator[None]:
        """If the block raises, the modes, all that they hold and the cues are put back."""
        with restoring(self, shared=(self.clock, self.memory, self.camera, self.executor)):
            yield

    def go(self) -> None:
        self._run(self.mode.go())

    def stop(self) -> None:
        self._run(self.mode.stop())

    def back(self) -> bool:
        """False if there was nothing to undo or close."""
        if self.mode.back():
            return True
        opened = bool(self._opened)
        self.close()
        return opened

    def advice(self) -> Sequence[Text]:
        given = (mode.advice() for mode in reversed(self.modes))
        return next(filter(None, given), [self.mode.prompt()])

    def watches(self) -> Sequence[Watch]:
        return [watch for each in (*self.observers, *self.modes) for watch in each.watches()]

    def on_sight(self, sight: Sight) -> None:
        for observer in self._present():
            observer.on_sight(sight)

    def tick(self) -> bool:
        """Let time pass. True if the screen must be drawn again."""
        return sum(observer.tick() for observer in self._present()) > 0

    def _present(self) -> Iterator[Observer]:
        """One of them may make a move, which ends the modes that were still to come."""
        yield from self.observers
        yield from (mode for mode in self.modes if mode in self.modes)

    def _run(self, command: Command | None) -> None:
        if command is None or command.action is None:
            raise RuleError((command and command.refusal) or self.mode.prompt())
        command.action()
