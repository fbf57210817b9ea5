"""A copy of the ledger beside the store.

SQLite takes a damaged write-ahead log for a write that was cut short, and silently goes back to an
earlier state. The copy shows that there was a later one. It is written after each commit and is not
synced, so it may lag behind the store but never runs ahead of it.
"""

import os
from contextlib import suppress
from pathlib import Path

from table.schema import VERSION, Ledger, checksum

SUFFIX = "-ledger"


def write_ledger_copy(store: Path, ledger: Ledger) -> None:
    body = ledger.body
    with suppress(OSError):
        # In place, which needs no new room on a full disk. Only the first line counts.
        descriptor = os.open(f"{store}{SUFFIX}", os.O_WRONLY | os.O_CREAT, 0o644)
        try:
            os.write(descriptor, f"{checksum(VERSION, body)} {body}\n".encode())
        finally:
            os.close(descriptor)


def read_ledger_copy(store: Path) -> Ledger | None:
    """None unless it is whole, and was written beside a store of our version."""
    with suppress(OSError, ValueError, TypeError):
        line = Path(f"{store}{SUFFIX}").read_bytes().partition(b"\n")[0]
        stated, body = line.decode().split(" ", 1)
        if int(stated) == checksum(VERSION, body):
            return Ledger.parse(body)
    return None
