"""Frame times and memory over many games on one device that is never switched off.

A second process plays the same games in step and draws the camera's frames, so that this one's
memory is the program's own.
"""

import os
import random
import statistics
import tempfile
import time
from array import array
from collections.abc import Iterator
from itertools import cycle
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path

import click
import pygame

from bench.box import megabytes
from bench.command import COUNT, benchmark
from bench.timing import cpu_ms, percentile
from display.code_cracker.screen import CrackerScreen
from display.window import Glass
from kits.image import Image
from kits.tabletop import Layout
from tableside.editions import all_editions
from tableside.editions.code_cracker.demo import cautious_button
from tableside.rig import Rig


class TimedRig(Rig):
    def __init__(self, data: Path) -> None:
        super().__init__(data, size=(1280, 720))
        self.frames = array("f")
        draw = self.stage.draw

        def timed(only_if_changed: bool = False) -> bool:
            started = time.thread_time()
            if drawn := draw(only_if_changed):
                self.frames.append((time.thread_time() - started) * 1000)
            return drawn

        self.stage.draw = timed  # type: ignore[method-assign]


def play_without_camera(rig: Rig) -> None:
    rig.start_game("code-cracker", ["Fox", "Owl"], {"dice": "device"})
    host = rig.screen(CrackerScreen).host
    while not host.view.over:
        rig.press(cautious_button(host))
        if host.sitting.match.length % 8 == 0:
            rig.shot("play")


def play(rig: Rig, games: int, camera_every: int) -> Iterator[str | None]:
    """After each game, its name if it was played by camera."""
    luck, editions = random.Random(1), cycle(all_editions().items())
    for game in range(games):
        name = None
        if game % camera_every:
            play_without_camera(rig)
        else:
            name, edition = next(editions)
            edition.demo(rig, luck)
        rig.stage.go_home()
        rig.tabletop.layout = Layout()
        yield name


def draw_frames(pipe: Connection, games: int, camera_every: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        rig = Rig(Path(folder))
        draw = rig.tabletop.frame

        def sent(now: float) -> Image:
            pipe.send(frame := draw(now))
            return frame

        rig.tabletop.frame = sent  # type: ignore[method-assign]
        list(play(rig, games, camera_every))
        rig.close()


@benchmark(games=200)
@click.option("--camera-every", default=20, type=COUNT, help="Play a demo this often.")
def main(games: int, camera_every: int) -> None:
    plan, processes = (games, camera_every), get_context("spawn")
    camera, theirs = processes.Pipe(duplex=False)
    processes.Process(target=draw_frames, args=(theirs, *plan), daemon=True).start()
    theirs.close()
    frames: dict[str, array[float]] = {}
    with tempfile.TemporaryDirectory() as folder:
        rig = TimedRig(Path(folder))
        rig.tabletop.frame = lambda now: camera.recv()  # type: ignore[method-assign]
        for game, name in enumerate(play(rig, *plan), 1):
            if name:
                frames.setdefault(name, array("f")).extend(rig.frames)
            rig.frames = array("f")
            if game % max(games // 8, 1) == 0:
                print(f"After {game} games: {megabytes(os.getpid(), 'VmRSS'):.0f} MB")
        rig.close()
    print(f"Peak: {megabytes(os.getpid(), 'VmHWM'):.0f} MB")
    for name, times in frames.items():
        median, slow = statistics.median(times), percentile(times, 0.95)
        print(f"{name}: {len(times)} frames, median {median:.1f} ms, 95th percentile {slow:.1f} ms")
    window = pygame.Surface((720, 1280), 0, 32)
    print(f"Turning a frame: {cpu_ms(Glass(window, window.get_rect(), 90).show):.1f} ms more")
