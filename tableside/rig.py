"""The whole device with no window or waiting, worked from outside: for the demo and tests."""

import random
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import pygame

from display.screen import Screen
from firmware.mock import MockBoard
from firmware.panel import Panel
from firmware.pins import PinMap
from kits.dice.tray import TUMBLE_S
from kits.tabletop import Tabletop
from table.clock import ManualClock
from table.database import Database
from table.inputs import Button, Finger, Inbox, Part, Touch
from table.memory import Memory
from table.rolls import RollTaker
from tableside.app import App, open_room
from vision.cameras import Camera
from vision.cameras.drawn import DrawnCamera

ScreenT = TypeVar("ScreenT", bound=Screen)
_SHOTS_PER_NAME = 3


class CameraFailed(Exception):
    """The camera or a reader does not work, so a demo would prove nothing."""


class Rig:
    def __init__(
        self,
        data: Path,
        *,
        save: bool = True,
        remember: bool = True,
        resume: bool = True,
        camera: bool | Callable[[ManualClock], Camera] = True,
        size: tuple[int, int] = (800, 480),
        language: str = "en",
        seed: int = 0,
        shots: Path | None = None,
        needs_camera: bool = False,
    ) -> None:
        """Without `save` nothing is stored, and without `remember` only games are.

        With `needs_camera`, a fault of the camera or a reader raises CameraFailed.
        """
        self.clock = ManualClock()
        self.board = MockBoard(PinMap(), self.clock)
        self.tabletop = Tabletop(seed)
        self.room = open_room(self.clock, data, Database(data if save else None))
        self.room.seeds = random.Random(seed)
        if not remember:
            self.room.memory = Memory(Database(None))
        inbox = Inbox()
        panel = Panel(self.board.map, self.board, self.clock, inbox)
        drawn = DrawnCamera(self.tabletop, self.clock) if camera else None
        source = camera(self.clock) if callable(camera) else drawn
        self.app = App(pygame.Surface(size, 0, 32), self.room, inbox, data, panel, source, language)
        self.stage = self.app.stage
        self.after_step: Callable[[], object] = lambda: None
        self.presses = self.camera_reads = self.camera_wrong = 0
        """Presses include taps. The demo's players count the reads, since they know the truth."""
        self._needs_camera = needs_camera
        self._shots = shots
        self._shot_names: list[str] = []
        if resume:
            self.app.resume()
        self.step()

    def step(self) -> None:
        self.app.step()
        self.after_step()
        for part in (Part.CAMERA, Part.READER) if self._needs_camera else ():
            if trouble := self.room.troubles.get(part):
                raise CameraFailed(str(trouble))

    def count_read(self, *, seen: bool, wrong: bool = False) -> None:
        """It is no read unless the camera has `seen` the pieces, however unsurely."""
        self.camera_reads += seen
        self.camera_wrong += seen and wrong

    def insist_on_read(self, pieces: str, *, seen: bool, wrong: bool = False) -> None:
        """For `pieces` that the demo's players do not tap in."""
        if not seen:
            raise CameraFailed(f"It did not see {pieces}.")
        self.count_read(seen=True, wrong=wrong)

    def screen(self, kind: type[ScreenT]) -> ScreenT:
        top = self.stage.top
        if not isinstance(top, kind):
            raise LookupError(f"{type(top).__name__} is showing, not {kind.__name__}")
        return top

    def tappable(self) -> list[str]:
        """The keys of all that can be tapped now."""
        self.stage.draw()
        return [target.key for target in self.stage.ui.targets if target.on_tap]

    def words(self) -> str:
        """All the text on screen."""
        self.stage.draw()
        return "\n".join(self.stage.ui.written)

    def touch(self, finger: Finger, key: str, across: float = 0.5, down: float = 0.5) -> Touch:
        self.stage.draw(only_if_changed=True)
        ui = self.stage.ui
        box = next((target.box for target in reversed(ui.targets) if target.key == key), None)
        if box is None:
            raise LookupError(f"Nothing on screen is called {key}: {self.tappable()}")
        x, y = (box.x + box.w * across) / ui.area.w, (box.y + box.h * down) / ui.area.h
        touch = Touch(finger, x, y)
        self.app.inbox.put(touch)
        self.step()
        return touch

    def tap(self, key: str, across: float = 0.5, down: float = 0.5) -> None:
        self.presses += 1
        touch = self.touch(Finger.DOWN, key, across, down)
        self.app.inbox.put(Touch(Finger.UP, touch.x, touch.y))
        self.step()
        self.clock.advance(0.1)

    def press(self, button: Button) -> None:
        self.presses += 1
        for closed in (True, False):
            self.board.set_contact(button, closed)
            self.step()
            self.clock.advance(0.05)

    def wait(self, seconds: float, frames: int | None = None) -> None:
        """Let time pass while the camera takes `frames` pictures, or else 30 a second."""
        frames = frames or max(1, round(seconds * 30))
        for _frame in range(frames):
            self.clock.advance(seconds / frames)
            if self.app.camera_worker and self.app.camera_worker.watches:
                self.app.camera_worker.look()
            self.step()

    def settle(self) -> None:
        """Wait until the camera has seen the table lie still."""
        self.wait(0.5, frames=4)

    def throw(self, faces: Sequence[int]) -> None:
        """Pick the dice up and throw them. `faces` count from 0."""
        self.tabletop.throw(faces, at=self.clock.now() + 0.45)
        self.wait(0.4, frames=3)
        self.wait(TUMBLE_S, frames=2)
        self.wait(0.3, frames=3)

    def tap_roll_in(self, rolls: RollTaker, faces: Sequence[str]) -> None:
        """Drop whatever the camera has proposed, and enter the roll by hand."""
        if rolls.slots:
            self.press(Button.BACK)
        self.tap("tap-in")
        for face in faces:
            self.tap(f"face-{face}")

    def type_text(self, text: str) -> None:
        for letter in text:
            self.tap(f"key-{letter.lower()}")
        self.press(Button.GO)

    def start_game(self, game: str, players: Sequence[str], choices: Mapping[str, str]) -> None:
        """From the home screen. `presses` counts from the start of play."""
        self.shot("home")
        self.tap(game)
        while "player-0" in self.tappable():
            self.tap("player-0")
        for name in players:
            self.tap("new-name")
            self.type_text(name)
        self.shot("players")
        self.press(Button.GO)
        for key, value in choices.items():
            if f"{key}={value}" not in self.tappable():
                self.tap(f"{key}-more")
            self.tap(f"{key}={value}")
        self.shot("choices")
        self.press(Button.GO)
        self.presses = 0

    def shot(self, name: str) -> None:
        """Draw the screen once its animations are over, and save the first few of each name."""
        self.clock.advance(0.4)
        self.stage.draw()
        if self._shots and self._shot_names.count(name) < _SHOTS_PER_NAME:
            self._shot_names.append(name)
            self._shots.mkdir(parents=True, exist_ok=True)
            path = self._shots / f"{len(self._shot_names):02}-{name}.png"
            pygame.image.save(self.stage.ui.surface, str(path))

    def close(self) -> None:
        self.app.close()
