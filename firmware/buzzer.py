"""Short tunes on a passive buzzer."""

import threading
from collections import deque

from gpiozero import Factory, TonalBuzzer
from gpiozero.tones import Tone

from table.cues import Sound

_REST = 0
# Pairs of hertz and seconds.
TUNES: dict[Sound, tuple[tuple[int, float], ...]] = {
    Sound.TICK: ((1760, 0.02),),
    Sound.READ: ((1319, 0.05),),
    Sound.QUESTION: ((880, 0.07), (_REST, 0.03), (1175, 0.1)),
    Sound.REFUSED: ((262, 0.09), (_REST, 0.04), (262, 0.09)),
    Sound.SUCCESS: ((1047, 0.07), (1319, 0.07), (1568, 0.14)),
    Sound.FAILURE: ((494, 0.14), (415, 0.14), (311, 0.3)),
    Sound.ALARM: ((1568, 0.16), (_REST, 0.06), (1568, 0.16), (_REST, 0.06), (1568, 0.4)),
    Sound.WIN: ((784, 0.12), (1047, 0.12), (1319, 0.12), (1568, 0.24), (1319, 0.12), (1568, 0.4)),
}
_LONGEST_BACKLOG_S = 1.0


class Buzzer:
    """`update` may be called from a second thread."""

    def __init__(self, gpio: int, factory: Factory) -> None:
        self._device = TonalBuzzer(gpio, mid_tone=Tone("A5"), octaves=3, pin_factory=factory)
        self._notes: deque[tuple[int, float]] = deque()
        """Hertz, and the time at which the note ends."""
        self._sounding = _REST
        self.volume = 1.0
        self._lock = threading.Lock()

    def play(self, sound: Sound, now: float) -> None:
        with self._lock:
            end = max(self._notes[-1][1] + 0.05, now) if self._notes else now
            if end - now > _LONGEST_BACKLOG_S:
                self._notes.clear()
                end = now
            elif end > now:
                self._notes.append((_REST, end))
            for hertz, seconds in TUNES[sound]:
                end += seconds
                self._notes.append((hertz, end))

    def update(self, now: float) -> None:
        with self._lock:
            while self._notes and self._notes[0][1] <= now:
                self._notes.popleft()
            hertz = self._notes[0][0] if self._notes else _REST
            if hertz != self._sounding:
                self._device.play(Tone(frequency=hertz) if hertz else None)
                if hertz:
                    # Narrower pulses are quieter. lgpio sets their width in whole percent.
                    self._device.pwm_device.value = max(0.01, 0.5 * self.volume**2)
                self._sounding = hertz

    def close(self) -> None:
        with self._lock:
            self._notes.clear()
            self._sounding = _REST
            self._device.close()
