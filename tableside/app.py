"""The main loop's one step: inputs in, then lights, sound and the screen out."""

import logging
from collections.abc import Callable
from pathlib import Path

import pygame

from display.screens.home import HomeScreen
from display.stage import Stage
from firmware.panel import Panel
from games.text import _
from table.clock import Clock
from table.cues import Sound
from table.database import Database
from table.inputs import Inbox
from table.memory import Memory
from table.room import Room
from table.sights import Watch
from table.sights.dice import WatchDice, WatchForTray, WatchLesson
from table.store import Store
from table.taught import Shelf
from tableside.editions import all_editions
from vision.cameras import Camera
from vision.dice.calibration import TrayWatcher
from vision.dice.lesson_watcher import LessonWatcher
from vision.dice.watcher import DiceWatcher
from vision.lookout import Lookout, WatcherFactory

log = logging.getLogger(__name__)


def open_room(clock: Clock, data: Path, database: Database) -> Room:
    return Room(clock, Store(database), Memory(database), lambda kind: Shelf(data, kind).labels())


def watcher_factories() -> dict[type[Watch], WatcherFactory]:
    factories: dict[type[Watch], WatcherFactory] = {
        WatchDice: DiceWatcher,
        WatchForTray: TrayWatcher,
        WatchLesson: LessonWatcher,
    }
    for edition in all_editions().values():
        factories.update(edition.watchers)
    return factories


class App:
    def __init__(
        self,
        surface: pygame.Surface,
        room: Room,
        inbox: Inbox,
        data: Path,
        panel: Panel | None,
        camera: Camera | None,
        language: str = "en",
    ) -> None:
        self.room = room
        self.inbox = inbox
        self.panel = panel
        self.lookout = camera and Lookout(camera, inbox, data, watcher_factories())
        if camera:
            room.camera_name, room.default_tray = camera.name, camera.known_tray
        games = [edition.entry for edition in all_editions().values()]
        self.stage = Stage(surface, room, games, HomeScreen, language)

    def resume(self) -> None:
        home = self.stage.screens[0]
        if isinstance(home, HomeScreen):
            self.stage.attempt(home.resume_if_interrupted)

    def step(self, wait: float = 0) -> None:
        """Everything but drawing, which comes last so that it never delays an LED."""
        for happening in self.inbox.take_all(wait):
            self.stage.handle(happening)
        cues = self.stage.tick()
        if self.lookout:
            self.lookout.watches = tuple(self.stage.top.watches())
        if self.panel:
            for cue in cues:
                if cue.sound:
                    self.panel.play(cue.sound)
            self.panel.update(self.stage.top.lights())

    def surviving(self, work: Callable[[], object]) -> None:
        """A fault in a screen must not end the evening: the game is stored, and can be reopened."""
        try:
            work()
        except Exception as error:
            log.exception("A screen failed")
            self.stage.go_home()
            cause = f"{type(error).__name__}: {error}"[:70]
            self.room.cue(
                Sound.REFUSED, _("Something went wrong ({cause}). Your game is saved.", cause=cause)
            )

    def close(self) -> None:
        if self.panel:
            self.panel.close()
        if self.lookout:
            self.lookout.stop()
        self.room.store.database.close()
