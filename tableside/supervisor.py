"""What systemd is told: that the first screen is up, that the main loop turns, that we stop."""

import logging
import os
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

SWITCH_OFF = 80
"""The exit status on which tableside.service powers the Pi off."""
SAVING_S = 15.0
"""The time to save before switching off. It must be less than the unit's WatchdogSec."""
CLOSING_S = 5.0
"""The time for all the rest. It must be less than the unit's TimeoutStopSec."""
_BUSY_EVERY_S, _MORE_TIME_S = 2, 60
log = logging.getLogger(__name__)


@contextmanager
def switching_off_within(seconds: float) -> Iterator[None]:
    """Exits by itself if the block takes longer: systemd's kill would lose the status."""

    def give_up() -> None:
        log.error("Switching off without waiting any longer")
        os._exit(SWITCH_OFF)

    timer = threading.Timer(seconds, give_up)
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


class Supervisor:
    """Does nothing unless the program was started as a notify service."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self.present = bool(address)
        self._address = "\0" + address[1:] if address.startswith("@") else address
        microseconds = os.environ.get("WATCHDOG_USEC", "")
        self._every = int(microseconds) / 4e6 if microseconds.isdecimal() else float("inf")
        self._fed_at: float | None = None
        self._busy_at = float("-inf")

    def alive(self, now: float) -> None:
        """Call after each pass of the main loop that succeeded."""
        if self._fed_at is None:
            self._fed_at = now
            self._send("READY=1")
        elif now - self._fed_at >= self._every:
            self._fed_at = now
            self._send("WATCHDOG=1")

    def busy(self, now: float) -> None:
        """Call during long work that is getting on, such as rescuing a large store."""
        if now - self._busy_at >= _BUSY_EVERY_S:
            self._busy_at = now
            self._send(f"WATCHDOG=1\nEXTEND_TIMEOUT_USEC={_MORE_TIME_S * 1_000_000}")

    def saving(self) -> None:
        """The main loop is over, and the watchdog's whole time is left for saving."""
        self._send("WATCHDOG=1")

    def stopping(self) -> None:
        """From here on, systemd waits for TimeoutStopSec and no longer."""
        self._send("STOPPING=1")

    def _send(self, message: str) -> None:
        if self.present:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
                line.settimeout(1)
                line.sendto(message.encode(), self._address)
