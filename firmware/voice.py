"""Speech through espeak-ng, if it is installed."""

import os
import re
import shutil
import subprocess
from collections import deque
from contextlib import suppress
from pathlib import Path

SOUND_CARDS = Path("/sys/class/sound")
_MOST_WAITING = 3
"""Older sentences are dropped, so that speech never lags far behind the table."""
_MOST_COMPLAINT = 4096
_ERROR = re.compile(r"^error: (.+)", re.IGNORECASE | re.MULTILINE)


def usb_speaker() -> str | None:
    """ALSA's name for the first USB device that can play. A webcam's microphone cannot."""
    for path in sorted(SOUND_CARDS.glob("pcmC*p")):
        numbers = re.fullmatch(r"pcmC(\d+)D(\d+)p", path.name)
        if numbers and any(re.fullmatch(r"usb\d+", part) for part in path.resolve().parts):
            return f"plughw:{numbers[1]},{numbers[2]}"
    return None


class _Sentence:
    """One run of espeak-ng."""

    def __init__(self, command: list[str], words: str) -> None:
        self._complaint = b""
        self._errors, write_end = os.pipe()
        os.set_blocking(self._errors, False)
        try:
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=write_end
            )
        except OSError:
            os.close(self._errors)
            raise
        finally:
            os.close(write_end)
        # The words go in by a pipe, so that no name can be taken for an option.
        if self._process.stdin:
            with suppress(BrokenPipeError), self._process.stdin as pipe:
                pipe.write(words.encode(errors="replace"))

    def is_over(self) -> bool:
        over = self._process.poll() is not None
        with suppress(BlockingIOError):
            self._complaint = (self._complaint + os.read(self._errors, 65536))[:_MOST_COMPLAINT]
        return over

    def fault(self) -> str | None:
        # espeak-ng exits with 0 also when it could not open the sound card.
        if error := _ERROR.search(self._complaint.decode(errors="replace")):
            return error[1]
        return f"status {status}" if (status := self._process.poll()) else None

    def close(self) -> None:
        """Cuts it off if it is not over."""
        self._process.kill()
        # The next sentence needs the card, but a stuck driver must not stop the game.
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0.2)
        os.close(self._errors)


class Voice:
    def __init__(self) -> None:
        self.device = "default"
        """An ALSA device, or "auto" for a USB speaker whenever there is one."""
        self.fault: str | None = None
        """Why the last sentence was not heard."""
        self._program = shutil.which("espeak-ng")
        self._waiting: deque[tuple[str, list[str]]] = deque(maxlen=_MOST_WAITING)
        self._speaking: _Sentence | None = None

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
        self._end_sentence()

    def update(self) -> None:
        if self._speaking:
            if not self._speaking.is_over():
                return
            self.fault = self._speaking.fault()
        if not self._waiting:
            return
        self._end_sentence()
        words, command = self._waiting.popleft()
        device = usb_speaker() if self.device == "auto" else self.device
        if device and device != "default":
            command += ["-d", device]
        try:
            self._speaking = _Sentence(command, words)
        except OSError as error:
            self.fault = error.strerror or str(error)

    def _end_sentence(self) -> None:
        if self._speaking:
            self._speaking.close()
            self._speaking = None
