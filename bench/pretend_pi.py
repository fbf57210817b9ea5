"""The real program as on a Pi, with mock pins, a still tray and a screen that shows nothing.

It prints a line for each frame. The benchmark `box` starts it.
"""

import time

import numpy as np
import pygame

from display import window
from firmware import backends
from firmware.mock import MockBoard
from firmware.pins import PinMap
from table.clock import Clock, MonotonicClock
from tableside import cli, parts
from tableside.settings import data_folder
from vision.cameras import Camera, Frame
from vision.cameras.drawn import tray_on_mat
from vision.cameras.light import LightMeter


class StillCamera(Camera):
    """Thirty noisy frames a second, each copied and metered as the real camera's is."""

    name, paced, known_tray = "pi", True, tray_on_mat()

    def __init__(self, clock: Clock, _mains_hz: int) -> None:
        self._clock = clock
        self._meter = LightMeter()

    def open(self) -> None:
        # Drawn beforehand, since drawing takes memory that no real camera does.
        self._images = np.load(data_folder() / "frames.npy")

    def read(self) -> Frame:
        time.sleep(1 / 30 - self._clock.now() % (1 / 30))
        now = self._clock.now()
        image = self._images[int(now * 30) % len(self._images)].copy()
        self._meter.judge(image, now)
        return Frame(image, now)


def main() -> None:
    set_mode = pygame.display.set_mode
    replacements = [
        (backends, "MODEL", data_folder() / "model"),
        (window, "_INVISIBLE_DRIVERS", ()),
        (parts, "PiCamera", StillCamera),
        (parts, "open_factory", lambda *_arguments: MockBoard(PinMap(), MonotonicClock())),
        # Touch Display 2, whose frames have to be turned.
        (pygame.display, "set_mode", lambda *_arguments: set_mode((720, 1280), 0, 32)),
        (pygame.display, "flip", lambda: print("frame", flush=True)),
    ]
    for module, name, replacement in replacements:
        setattr(module, name, replacement)
    cli.main()


if __name__ == "__main__":
    main()
