"""The program as it is put together on a Pi, with mock pins and a drawn camera."""

import pygame

from firmware import backends
from firmware.mock import MockBoard
from firmware.pins import PinMap
from kits.tabletop import Tabletop
from tableside import parts
from vision.cameras import CameraError
from vision.cameras.drawn import DrawnCamera


class FlakyCamera(DrawnCamera):
    """Fails with `fault` while that is set."""

    fault = None

    def open(self):
        if self.fault:
            raise CameraError(self.fault)

    def read(self):
        self.open()
        return super().read()


class PretendPi:
    def __init__(self, monkeypatch, folder, clock):
        self.board = MockBoard(PinMap(), clock)
        self.tabletop = Tabletop()
        self.camera = FlakyCamera(self.tabletop, clock)
        monkeypatch.setattr(backends, "MODEL", folder / "model")
        backends.MODEL.write_text("Raspberry Pi 5")
        monkeypatch.setattr(parts, "open_factory", lambda _backend, _on_fault: self.board)
        monkeypatch.setattr(parts, "PiCamera", lambda _clock, _hz: self.camera)
        pygame.display.init()
        pygame.event.clear()
