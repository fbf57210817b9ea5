"""Processor time of each drawn frame, in the demo's whole game of each of the five.

Between the players' actions the screen is drawn as the main loop draws it: 60 times a second for
as long as anything moves. A frame's first use of a picture or a word is included. Turning the
frame and handing it to the display are not.
"""

import random
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

import click

from bench.baseline import baseline_option, run_at
from bench.command import benchmark
from bench.timing import percentile
from display.screens.play import host_in_play
from games.registry import game_names
from tableside.editions import all_editions
from tableside.rig import Rig

SIZES = ((800, 480), (1280, 720))
LIMIT_MS = 8
_FRAME_S = 1 / 60


@dataclass
class Frames:
    """Milliseconds."""

    every: list[float] = field(default_factory=list)
    first: list[float] = field(default_factory=list)
    """Only those that answer an input. The many cheap frames of a motion would hide them."""


def time_frames(rig: Rig, frames: Frames) -> None:
    """From now on the rig draws whenever a frame is due, and those of a game are timed."""
    stage, draw, advance = rig.stage, rig.stage.draw, rig.clock.advance
    changes = stage.changes

    def timed_draw(only_if_changed: bool = False) -> bool:
        nonlocal changes
        started = time.thread_time()
        drawn = draw(only_if_changed)
        used = (time.thread_time() - started) * 1000
        if drawn and host_in_play(stage):
            frames.every.append(used)
            frames.first += [used] * (changes != stage.changes)
        changes = stage.changes
        return drawn

    def advance_and_draw(seconds: float) -> None:
        while seconds > 0:
            step = min(seconds, max(stage.ui.redraw_at - rig.clock.now(), _FRAME_S))
            advance(step)
            seconds -= step
            timed_draw()

    vars(stage)["draw"], vars(rig.clock)["advance"] = timed_draw, advance_and_draw
    rig.after_step = timed_draw


def measure(game: str, size: tuple[int, int], seed: int) -> Frames:
    frames = Frames()
    with tempfile.TemporaryDirectory() as data:
        rig = Rig(Path(data), save=False, size=size, seed=seed)
        time_frames(rig, frames)
        all_editions()[game].demo(rig, random.Random(seed))
        rig.clock.advance(10)  # The ending plays out.
        rig.close()
    return frames


def summary(frames: Frames) -> str:
    every, quick = frames.every, sum(ms < LIMIT_MS for ms in frames.every)
    return (
        f"{len(every):6} frames, median {percentile(every, 0.5):4.1f} ms, "
        f"95% within {percentile(every, 0.95):4.1f}, slowest {max(every):5.1f}, "
        f"{quick / len(every):6.1%} under {LIMIT_MS} ms; "
        f"after an input 95% within {percentile(frames.first, 0.95):4.1f}"
    )


@benchmark(seed=1)
@click.option("--game", "games", multiple=True, type=click.Choice(game_names()), help="Only this.")
@baseline_option
def main(seed: int, games: tuple[str, ...], baseline: str | None) -> None:
    for size in SIZES:
        total = Frames()
        for game in games or game_names():
            frames = measure(game, size, seed)
            total = Frames(total.every + frames.every, total.first + frames.first)
            print(f"{size[0]:4}x{size[1]} {game:13}{summary(frames)}")
        print(f"{size[0]:4}x{size[1]} {'all':13}{summary(total)}")
    if baseline:
        run_at(baseline, __file__, [f"--seed={seed}", *(f"--game={game}" for game in games)])
