"""The main loop's one step: inputs in, then lights, sound and the screen out."""

import logging
from collections.abc import Callable
from pathlib import Path

import pygame

from display.screens.home import HomeScreen
from display.screens.play import match_in_play
from display.stage import Stage
from firmware.panel import Panel
from firmware.voice import Voice
from games.text import _
from table.clock import Clock
from table.cues import Cue, Lights, Sound
from table.database import Database
from table.inputs import Inbox, Input
from table.maintenance import Maintenance
from table.memory import Memory
from table.notices import Notices
from table.preferences import VOLUME
from table.room import Room
from table.sights import Watch
from table.sights.dice import WatchDice, WatchForTray
from table.sights.picture import WatchPicture
from table.sights.teaching import WatchExample
from table.store import Store
from table.taught_rescue import TaughtSets
from tableside.announcer import Announcer
from tableside.editions import all_editions
from tableside.parts import panel_trouble
from tableside.tidying import Tidier
from vision.cameras import Camera
from vision.dice.calibration import TrayWatcher
from vision.dice.watcher import DiceWatcher
from vision.teaching import ExampleWatcher
from vision.viewfinder import Viewfinder
from vision.worker import CameraWorker, WatcherFactory

_CALM_S = 30.0
"""A game that fails twice within this time is left on the shelf, so that it cannot loop."""
log = logging.getLogger(__name__)


def open_room(clock: Clock, data: Path, database: Database) -> Room:
    memory = Memory(database)
    notices = Notices(memory)
    taught = TaughtSets(data, notices, repair=database.path is not None)
    taught.check_all()
    return Room(clock, Store(database), memory, notices, taught.labels)


def watcher_factories() -> dict[type[Watch], WatcherFactory]:
    factories: dict[type[Watch], WatcherFactory] = {
        WatchDice: DiceWatcher,
        WatchForTray: TrayWatcher,
        WatchExample: ExampleWatcher,
        WatchPicture: Viewfinder,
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
        room.has_panel = panel is not None
        self.take_inputs: Callable[[float], list[Input]] = inbox.take_all
        self._failed_at = float("-inf")
        self.camera_worker = (
            CameraWorker(camera, inbox, data, watcher_factories()) if camera else None
        )
        if camera:
            room.camera_name, room.default_tray = camera.name, camera.known_tray
        games = [edition.entry for edition in all_editions().values()]
        self.stage = Stage(surface, room, games, HomeScreen, language)
        voice = Voice()
        room.can_speak = voice.available
        self.announcer = Announcer(self.stage, voice)
        self._tidier = Tidier(self.stage)
        self._maintenance = Maintenance(room.store.database, room.clock)

    def resume(self) -> None:
        home = self.stage.screens[0]
        if isinstance(home, HomeScreen):
            self.stage.attempt(home.resume_if_interrupted)

    def step(self, wait: float = 0) -> None:
        """Everything but drawing, which comes last so that it never delays an LED."""
        for happening in self.take_inputs(wait):
            self.stage.handle(happening)
        cues = self.stage.tick()
        if self.camera_worker:
            self.camera_worker.watches = tuple(self.stage.top.watches())
            self.camera_worker.check_on_camera(self.room.clock.now())
        if self.panel:
            self._work_panel(self.panel, cues, self.stage.top.lights())
        self.announcer.follow(cues)
        self._tidier.follow()
        match = match_in_play(self.stage)
        self._maintenance.tick(playing=match is not None and not match.state.over)

    def surviving(self, work: Callable[[], object]) -> bool:
        """A fault in a screen must not end the evening: the game is reopened from the store."""
        try:
            work()
        except Exception as error:
            log.exception("A screen failed")
            now = self.room.clock.now()
            calm, self._failed_at = now - self._failed_at > _CALM_S, now
            playing = match_in_play(self.stage) is not None
            self.stage.go_home()
            home = self.stage.top
            if playing and calm and isinstance(home, HomeScreen):
                self.surviving(lambda: self.stage.attempt(home.go))
            cause = f"{type(error).__name__}: {error}"[:70]
            self.room.cue(
                Sound.REFUSED, _("Something went wrong ({cause}). Your game is saved.", cause=cause)
            )
            return False
        return True

    def close(self) -> None:
        self._maintenance.close()
        self.announcer.close()
        if self.panel:
            self.panel.close()
        self.room.store.database.close()
        if self.camera_worker:
            self.camera_worker.stop()

    def _work_panel(self, panel: Panel, cues: list[Cue], lights: Lights) -> None:
        try:
            volume = self.room.memory.get(VOLUME)
            for cue in cues:
                if cue.sound and volume:
                    panel.play(cue.sound, volume)
            panel.update(lights)
        except Exception as error:  # Each GPIO library has exceptions of its own.
            log.exception("The panel failed")
            self.panel, self.room.has_panel = None, False
            self.inbox.put(panel_trouble(error))
            panel.close()
