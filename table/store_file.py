"""Makes the store's file, or puts a rescued one in its place, so that no power cut loses both."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from table.files import first_unused, move_into_place
from table.integrity import Pulse, report_progress, size_of
from table.ledger_copy import write_ledger_copy
from table.rescue import rescue
from table.schema import Row, migrate

_DRAFT, _READY = "-draft", "-rescued"
_ASIDE = "damaged-{}.db"


def create(store: Path) -> None:
    """Under its own name the file is never empty, so an empty one is damaged."""
    store.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(f"{store}-new")
    draft.unlink(missing_ok=True)
    with closing(_open_draft(draft)):
        pass
    move_into_place(draft, store)


def rescue_in_place(store: Path, in_hand: Iterable[Row], pulse: Pulse | None) -> Path | None:
    """Returns where the damaged file went."""
    require_room(store, times=1.2)
    draft = Path(f"{store}{_DRAFT}")
    draft.unlink(missing_ok=True)
    try:
        with closing(_open_draft(draft)) as connection:
            report_progress(connection, pulse)
            kept_as = first_unused(store.parent, _ASIDE).name if store.exists() else ""
            ledger = rescue(store, connection, in_hand, kept_as)
        move_into_place(draft, Path(f"{store}{_READY}"))
    finally:
        draft.unlink(missing_ok=True)
    aside = finish_rescue(store)
    write_ledger_copy(store, ledger)
    return aside


def was_being_rescued(store: Path) -> bool:
    return Path(f"{store}{_DRAFT}").exists()


def finish_rescue(store: Path) -> Path | None:
    """Also after a power cut at any of its steps."""
    ready = Path(f"{store}{_READY}")
    if not ready.exists():
        return None
    aside = first_unused(store.parent, _ASIDE)
    # The log goes first: it must never meet a new file, and closing would fold it in.
    for suffix in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{store}{suffix}").rename(f"{aside}{suffix}")
    move_into_place(ready, store)
    return aside if aside.exists() else None


def require_room(store: Path, times: float) -> None:
    """Long work that is bound to fail would hold up the screen at each new try."""
    if not os.access(store.parent, os.W_OK):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))
    if shutil.disk_usage(store.parent).free < times * size_of(store):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def _open_draft(draft: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(draft, 0)
    try:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("PRAGMA synchronous = OFF")
        connection.execute("PRAGMA secure_delete = ON")
        migrate(connection)
    except sqlite3.Error:
        connection.close()
        raise
    return connection
