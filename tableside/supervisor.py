"""What systemd is told: that the first screen is up, that the main loop turns, that we stop."""

import os
import socket
from contextlib import suppress

SWITCH_OFF = 80
"""The exit status on which tableside.service powers the Pi off."""


class Supervisor:
    """Does nothing unless the program was started as a notify service."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self.present = bool(address)
        self._address = "\0" + address[1:] if address.startswith("@") else address
        microseconds = os.environ.get("WATCHDOG_USEC", "")
        self._every = int(microseconds) / 4e6 if microseconds.isdecimal() else float("inf")
        self._fed_at: float | None = None

    def alive(self, now: float) -> None:
        """Call after each pass of the main loop that succeeded."""
        if self._fed_at is None:
            self._fed_at = now
            self._send("READY=1")
        elif now - self._fed_at >= self._every:
            self._fed_at = now
            self._send("WATCHDOG=1")

    def stopping(self) -> None:
        self._send("STOPPING=1")

    def _send(self, message: str) -> None:
        if self.present:
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
                line.settimeout(1)
                line.sendto(message.encode(), self._address)
