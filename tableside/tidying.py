"""Gives back the memory that one game needed when another begins."""

import ctypes
import gc
from contextlib import suppress

from display.screens.play import host_in_play
from display.stage import LiveStage
from vision import networks


class Tidier:
    def __init__(self, stage: LiveStage) -> None:
        self._stage = stage
        self._game: str | None = None

    def follow(self) -> None:
        host = host_in_play(self._stage)
        if host is None or host.rules.name == self._game:
            return
        if self._game is not None:
            self._stage.ui.forget_sprites()
            networks.unload()
            gc.collect()
            # glibc keeps freed pictures' pages unless it is asked. Other systems lack the call.
            with suppress(AttributeError, OSError, TypeError):
                ctypes.CDLL(None).malloc_trim(0)
        self._game = host.rules.name
