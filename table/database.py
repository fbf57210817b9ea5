"""The SQLite file, and staying alive when it fails."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from games.text import Text, _

FILE_NAME = "tableside.db"
# Entry n brings a store from version n to n + 1. Add to this list; never change an entry.
MIGRATIONS = (
    """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,
        started TEXT NOT NULL,
        finished INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX unfinished_games ON games (id) WHERE NOT finished;
    CREATE TABLE entries (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        body TEXT NOT NULL,
        PRIMARY KEY (game_id, number)
    ) WITHOUT ROWID;
    CREATE TABLE memory (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    """,
)
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_BUSY_WAIT_S = 1.0


class _NewerStore(Exception):
    pass


_FAILURES = (sqlite3.Error, OSError, _NewerStore)


class Database:
    """Never raises for a fault of the disk or the file: it sets `trouble` and carries on."""

    def __init__(self, folder: Path | None, repair: bool = True) -> None:
        """No folder means memory only. Without `repair` the file is only read."""
        self.path = folder / FILE_NAME if folder else None
        self.trouble: Text | None = None
        self.set_aside: Path | None = None
        self.generation = 0
        """Goes up when a damaged file is replaced: whatever was saved must be saved again."""
        self._repair = repair
        self._connection: sqlite3.Connection | None = None
        if repair:
            self.write(lambda _connection: None)

    def write(self, change: Callable[[sqlite3.Connection], object]) -> bool:
        """Run `change` as one transaction. True means that it is on disk."""
        for _attempt in range(2):
            generation = self.generation
            try:
                with self._open() as connection:
                    change(connection)
            except _FAILURES as error:
                self._fail(error)
                if self.generation == generation:
                    break
            else:
                self.trouble = None
                return True
        return False

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        try:
            if self._connection:
                return self._connection.execute(query, values).fetchall()
            return self._read_only(query, values)
        except _FAILURES as error:
            self._fail(error)
            return []

    def close(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
        self._connection = None

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            if self.path:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = connection = sqlite3.connect(self.path or ":memory:", _BUSY_WAIT_S)
            version = _version(connection)
            connection.execute("PRAGMA journal_mode = WAL")
            # NORMAL could lose the last moves when the plug is pulled.
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA foreign_keys = ON")
            for number, script in enumerate(MIGRATIONS[version:], version + 1):
                connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")
        return self._connection

    def _read_only(self, query: str, values: Sequence[object]) -> list[Any]:
        if self.path is None or not self.path.is_file():
            return []
        address = self.path.absolute().as_uri()
        try:
            return _query_once(f"{address}?mode=ro", query, values)
        except sqlite3.OperationalError:
            # On a read-only disk SQLite cannot make the helper files that WAL mode wants.
            return _query_once(f"{address}?immutable=1", query, values)

    def _fail(self, error: Exception) -> None:
        damaged = getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGED
        if isinstance(error, _NewerStore):
            self.trouble = _("The saved games are from a newer Tableside, so nothing is saved.")
        elif damaged:
            self.trouble = _("The file of saved games is damaged.")
        else:
            cause = error.strerror if isinstance(error, OSError) else str(error)
            self.trouble = _("Moves are not being saved: {cause}. You can play on.", cause=cause)
        if damaged and self._repair and self.path:
            with suppress(OSError):
                self._move_aside(self.path)
        if self.path:
            self.close()

    def _move_aside(self, path: Path) -> None:
        names = (path.with_name(f"damaged-{number}.db") for number in count(1))
        target = next(name for name in names if not name.exists())
        # The log goes first: it must never meet a new file, and closing would fold it in.
        for suffix in ("-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").rename(f"{target}{suffix}")
        path.rename(target)
        self.set_aside = target
        self.generation += 1


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise _NewerStore
    return version


def _query_once(address: str, query: str, values: Sequence[object]) -> list[Any]:
    connection = sqlite3.connect(address, _BUSY_WAIT_S, uri=True)
    try:
        return connection.execute(query, values).fetchall() if _version(connection) else []
    finally:
        connection.close()
