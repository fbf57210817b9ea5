"""From a button's edge to its LED, on the real threads and the real clock, with mock pins.

A race is run while the screen animates. The time includes the contact that confirms a press. The
baseline has no camera; in the second run the camera thread reads chips without a pause, and in
the third each press also bounces for 5 ms. Other work on the machine adds to the wall time, so
the processor time that all our threads used meanwhile is given too.
"""

import random
import tempfile
import threading
import time
from pathlib import Path

import pygame

from bench.command import benchmark
from bench.timing import percentile
from display.screens.play import host_in_play
from firmware.mock import MockBoard
from firmware.panel import Panel
from firmware.pins import PinMap
from games.codeknacker import kit
from games.codeknacker.moves import GLASS, KnackerSetup, Roll
from kits.codeknacker.scene import LaidBoard
from kits.tabletop import Tabletop
from table.clock import MonotonicClock
from table.codeknacker.dealing import shuffled_board
from table.codeknacker.timing import TIMING, Timing
from table.database import Database
from table.inputs import Button, Inbox
from table.sights.boards import Scan
from table.sitting import Sitting
from tableside.app import App
from tableside.assembly import build_app
from vision.boards.chips import find_chips

PRESSES = 100
_BOUNCE_S = 0.00125
LAYOUT = shuffled_board(kit.SYMBOLS, random.Random(1))


def searching(data: Path) -> tuple[App, MockBoard]:
    clock, inbox = MonotonicClock(), Inbox()
    board = MockBoard(PinMap(), clock)
    panel = Panel(board.map, board, clock, inbox)
    surface = pygame.Surface((800, 480), 0, 32)
    app = build_app(surface, clock, inbox, data, Database(data), panel, None)
    app.stage.memory.set(TIMING, Timing(sand=3600))
    setup = KnackerSetup(players=("A", "B"), board=LAYOUT, lead=10)
    app.launcher.resume(Sitting.begin(app.launcher.store, setup, {"board": "screen"}, 1))
    host = host_in_play(app.stage)
    assert host
    host.play(Roll(face=GLASS))
    host.go()
    return app, board


def press_and_time(board: MockBoard, bounces: int, times: list[tuple[float, float]]) -> None:
    luck = random.Random(1)
    for _press in range(PRESSES):
        for button, lit in ((Button.PLAYER_1, [0]), (Button.BACK, [])):
            time.sleep(luck.uniform(0.03, 0.06))
            wall, used = time.perf_counter(), time.process_time()
            first = board.ticks()
            for edge in range(2 * bounces + 1):
                at = first + edge * _BOUNCE_S
                time.sleep(max(at - board.ticks(), 0))
                board.set_contact(button, closed=edge % 2 == 0, at=at)
            while board.lit_players() != lit:
                time.sleep(0.0005)
            times += [(time.perf_counter() - wall, time.process_time() - used)] * len(lit)
            board.set_contact(button, closed=False)


def keep_reading(fingers: threading.Thread) -> None:
    tabletop = Tabletop()
    tabletop.change(pieces=LaidBoard(LAYOUT, chips=((0, (2, 2)),)))
    frame = tabletop.frame(0)
    while fingers.is_alive():
        find_chips(frame, Scan(LAYOUT))


def measure(camera: bool, bounces: int = 0) -> str:
    times: list[tuple[float, float]] = []
    with tempfile.TemporaryDirectory() as data:
        app, board = searching(Path(data))
        app.step()
        app.stage.draw()
        fingers = threading.Thread(target=press_and_time, args=(board, bounces, times), daemon=True)
        fingers.start()
        if camera:
            threading.Thread(target=keep_reading, args=(fingers,)).start()
        while fingers.is_alive():
            app.step(wait=1 / 60)
            app.stage.draw()
        app.close()
    wall, used = ([seconds * 1000 for seconds in kind] for kind in zip(*times, strict=True))
    return f"\n  wall: {summary(wall)}\n  processor: {summary(used)}"


def summary(times: list[float]) -> str:
    return (
        f"median {percentile(times, 0.5):.1f} ms, slowest {max(times):.1f} ms, "
        f"{sum(ms <= 20 for ms in times)}/{len(times)} within 20 ms"
    )


@benchmark()
def main() -> None:
    print("no camera:", measure(camera=False))
    print("camera reading:", measure(camera=True))
    print("camera reading, contact bouncing:", measure(camera=True, bounces=2))
