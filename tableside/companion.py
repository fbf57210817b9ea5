"""Runs the companion: on a Pi's own screen and pins, or else in the simulator."""

import signal
import threading
from pathlib import Path
from typing import Protocol

import pygame

from display.window import Glass, open_fullscreen
from firmware.backends import on_a_pi
from firmware.mock import MockBoard
from firmware.panel import Panel
from games.rules import Refused
from kits.tabletop import Tabletop
from table.clock import MonotonicClock
from table.database import Database
from table.inputs import Inbox, Part, PartStatus
from tableside.app import App, open_room
from tableside.parts import choose_camera, open_panel
from tableside.settings import load_settings
from tableside.simulator.window import Simulator
from vision.cameras.drawn import DrawnCamera

_POLL_S = 1 / 60
"""SDL's events must be polled. A button or the camera wakes the loop at once."""


class Frontend(Protocol):
    glass: Glass

    def handle(self, event: pygame.event.Event, app: App) -> None: ...

    def present(self, app: App, screen_changed: bool) -> None: ...


class Touchscreen:
    def __init__(self, glass: Glass) -> None:
        self.glass = glass

    def handle(self, event: pygame.event.Event, app: App) -> None:
        if touch := self.glass.touch_from(event):
            app.inbox.put(touch)

    def present(self, app: App, screen_changed: bool) -> None:
        if screen_changed:
            self.glass.show()
            pygame.display.flip()


def run_companion(
    data: Path, source: str | None, size: tuple[int, int], language: str | None
) -> None:
    """`source` overrides the settings' camera. Raises Refused if there is no such source."""
    clock, inbox = MonotonicClock(), Inbox()
    settings, trouble = load_settings(data)
    inbox.put(PartStatus(Part.SETTINGS, trouble))
    try:
        camera = choose_camera(source or settings.camera.source, settings, clock)
    except Refused as refusal:
        if source:
            raise
        camera = None
        inbox.put(PartStatus(Part.CAMERA, refusal.reason))
    frontend: Frontend
    if on_a_pi():
        frontend = Touchscreen(open_fullscreen(settings.screen.rotation))
        panel = open_panel(settings, clock, inbox)
    else:
        board, tabletop = MockBoard(settings.pins, clock), Tabletop(seed=None)
        if (source or settings.camera.source).strip().lower() == "auto":
            camera = DrawnCamera(tabletop, clock)
        frontend = Simulator(size, settings.screen.rotation or 0, board, tabletop)
        panel = Panel(settings.pins, board, clock, inbox)
    room = open_room(clock, data, Database(data))
    language = language or settings.screen.language
    app = App(frontend.glass.upright, room, inbox, data, panel, camera, language)
    try:
        _loop(app, frontend)
    finally:
        app.close()
        pygame.quit()


def _loop(app: App, frontend: Frontend) -> None:
    stopping = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda _number, _frame: stopping.set())

    def one_pass() -> None:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                stopping.set()
            frontend.handle(event, app)
        app.step(wait=_POLL_S)
        frontend.present(app, app.stage.draw())

    app.surviving(app.resume)
    if app.lookout:
        app.lookout.start()
    while not stopping.is_set():
        app.surviving(one_pass)
