"""The throws in a video, found as a game would find them."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from table.clock import ManualClock
from table.sights.dice import InTray, WatchDice
from vision.cameras.files import VideoCamera, video_frames
from vision.dice.watcher import DiceWatcher
from vision.worker import WatcherContext


class SeenThrow(NamedTuple):
    at: float
    faces: list[str]
    sure: bool
    """False if a game would ask."""


def throws_in(video: Path, dice_set: str, data: Path) -> Iterator[SeenThrow]:
    context = WatcherContext(VideoCamera(video, ManualClock()), data)
    watcher, watch = DiceWatcher(context), WatchDice(None, 0, dice_set)
    for frame in video_frames(video):
        seen = watcher.see(frame, watch)
        if seen and seen.status in (InTray.THROWN, InTray.PERHAPS_THROWN):
            faces = sorted(die.face for die in seen.dice)
            yield SeenThrow(round(frame.at, 2), faces, seen.status is InTray.THROWN)
            watch = replace(watch, counted=watch.counted + 1)
