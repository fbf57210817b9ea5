"""The whole device with no window or waiting, for the demo and tests."""

import random
from collections.abc import Callable
from concurrent.futures import Executor
from pathlib import Path

import pygame

from firmware.mock import MockBoard
from firmware.panel import Panel
from firmware.pins import PinMap
from kits.tabletop import Tabletop
from table.clock import ManualClock
from table.database import Database
from table.inputs import Inbox
from table.memory import Memory
from table.thinking import ImmediateExecutor
from tableside.assembly import build_app
from tableside.driver import Driver
from vision.cameras import Camera
from vision.cameras.drawn import DrawnCamera


class Rig(Driver):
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
        executor: Executor | None = None,
    ) -> None:
        """Without `save` nothing is stored, and without `remember` only games are."""
        clock, inbox, tabletop = ManualClock(), Inbox(), Tabletop(seed)
        board = MockBoard(PinMap(), clock)
        drawn = DrawnCamera(tabletop, clock) if camera else None
        app = build_app(
            pygame.Surface(size, 0, 32),
            clock,
            inbox,
            data,
            Database(data if save else None),
            Panel(board.map, board, clock, inbox),
            camera(clock) if callable(camera) else drawn,
            language,
            executor or ImmediateExecutor(),
            random.Random(seed),
            None if remember else Memory(Database(None)),
        )
        super().__init__(app, clock, board, tabletop)
        if resume:
            app.resume()
        self.step()
