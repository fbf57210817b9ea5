"""Locks the data folder and the Pi's hardware, so that only one companion runs."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from firmware import backends
from games.errors import DeviceError
from games.text import _


@contextmanager
def single_instance(data: Path) -> Iterator[None]:
    """Raises DeviceError. The kernel lifts the locks when a process dies, so none goes stale."""
    with suppress(OSError):
        data.mkdir(parents=True, exist_ok=True)
    with ExitStack() as held:
        # Every user of a Pi can open its model file, whatever their data folder.
        for path in (data, backends.MODEL) if backends.on_a_pi() else (data,):
            try:
                descriptor = os.open(path, os.O_RDONLY)
                held.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise DeviceError(_("Tableside is already running.")) from None
            except OSError:
                # The store reports a folder that cannot be used, and play goes on.
                continue
        yield
