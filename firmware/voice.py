"""Speech through espeak-ng, if it is installed."""

import shutil
import subprocess
from collections import deque
from contextlib import suppress

_MOST_WAITING = 3
"""Older sentences are dropped, so that speech never lags far behind the table."""


class Voice:
    def __init__(self) -> None:
        self._program = shutil.which("espeak-ng")
        self._waiting: deque[tuple[str, list[str]]] = deque(maxlen=_MOST_WAITING)
        self._speaking: subprocess.Popen[bytes] | None = None

    @property
    def available(self) -> bool:
        return self._program is not None

    def say(self, words: str, language: str, volume: float) -> None:
        if self._program:
            command = [self._program, "-v", language, "-a", str(round(volume * 150)), "--stdin"]
            # Double brackets would switch espeak-ng to phonemes.
            self._waiting.append((words.replace("[", " ")[:500], command))

    def hush(self) -> None:
        self._waiting.clear()
        if self._speaking:
            self._speaking.kill()
            self._speaking.wait()
            self._speaking = None

    def update(self) -> None:
        if not self._waiting or (self._speaking and self._speaking.poll() is None):
            return
        words, command = self._waiting.popleft()
        # A missing sound card must not disturb the game. The words go in by a pipe, so that no
        # name can be taken for an option.
        with suppress(OSError):
            quiet = subprocess.DEVNULL
            self._speaking = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet
            )
            if self._speaking.stdin:
                with self._speaking.stdin as pipe:
                    pipe.write(words.encode(errors="replace"))
