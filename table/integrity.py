"""Tells a sound store from a damaged one, without changing it."""

import json
import re
import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import cache
from pathlib import Path

from table.ledger_copy import read_ledger_copy
from table.pages import log_is_broken, readable_bytes
from table.schema import COLUMNS, VERSION, Damage, Ledger, checksum, in_memory, version_of

BUSY_WAIT_S = 1.0
FAULTS = (sqlite3.Error, Damage, UnicodeError, MemoryError)
"""What reading a damaged store may raise."""
_NOT_THE_FILES_FAULT = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
)
_STEPS_PER_PULSE = 20_000
_HEADER = re.compile(rb"SQLite format 3\0..(\x01\x01|\x02\x02)\0\x40\x20\x20", re.DOTALL)


Pulse = Callable[[], None]
"""Called now and then during long work, so that a watchdog does not take it for a hang."""


class NewerStore(Exception):
    pass


def suggests_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0)
    unreadable_sector = code == sqlite3.SQLITE_IOERR_CORRUPTFS
    return isinstance(error, FAULTS) and (
        unreadable_sector or code & 0xFF not in _NOT_THE_FILES_FAULT
    )


def report_progress(connection: sqlite3.Connection, pulse: Pulse | None) -> None:
    connection.set_progress_handler(pulse, _STEPS_PER_PULSE)


def log_of(store: Path) -> Path:
    return store.with_name(f"{store.name}-wal")


def size_of(store: Path) -> int:
    return sum(path.stat().st_size for path in (store, log_of(store)) if path.exists())


def open_to_read(store: Path) -> sqlite3.Connection:
    address = store.absolute().as_uri()
    try:
        return _opened(f"{address}?mode=ro")
    except sqlite3.OperationalError as error:
        # On a full or read-only disk SQLite cannot make the helper files that WAL mode wants.
        if suggests_damage(error) or size_of(store) > store.stat().st_size:
            raise
        return _opened(f"{address}?immutable=1")


def looks_sound(store: Path) -> bool:
    """What must hold before SQLite sees the file, since it deletes the log of an empty one.

    Call it before any connection is open: closing a file lifts this process's locks on it.
    """
    copied = read_ledger_copy(store)
    if not store.exists():
        return copied is None and size_of(store) == 0
    with store.open("rb") as file:
        if not _HEADER.match(file.read(24)):
            return False
    return copied is not None or not log_is_broken(readable_bytes(log_of(store)))


def is_sound(store: Path, thorough: bool = True, pulse: Pulse | None = None) -> bool:
    """Without `thorough` it takes no longer for more games, and checks none of them.

    Raises NewerStore, and sqlite3.Error or OSError if the file cannot be reached.
    """
    # The copy is read first, so that a write in between cannot put it ahead.
    copied = read_ledger_copy(store)
    try:
        with closing(open_to_read(store)) as connection:
            report_progress(connection, pulse)
            connection.execute("BEGIN")
            _check(connection, copied, thorough)
    except FAULTS as error:
        if suggests_damage(error):
            return False
        raise
    return True


def is_json(text: object, kind: type = object) -> bool:
    try:
        return isinstance(text, str) and isinstance(json.loads(text), kind)
    except (ValueError, RecursionError):
        return False


def _opened(address: str) -> sqlite3.Connection:
    connection = sqlite3.connect(address, BUSY_WAIT_S, uri=True)
    try:
        version_of(connection)
    except FAULTS:
        connection.close()
        raise
    return connection


def _check(connection: sqlite3.Connection, copied: Ledger | None, thorough: bool) -> None:
    version, schema = version_of(connection), _schema(connection)
    if version > VERSION:
        ours = [known for known in range(1, VERSION + 1) if schema == _schema_of(known)]
        if copied and not schema > _schema_of(VERSION):
            ours.append(VERSION)  # The schema may be damaged too.
        flipped = any((version ^ known).bit_count() == 1 for known in ours)
        raise Damage if flipped else NewerStore
    if version == 0 and not schema and copied is None:
        return  # An earlier release was stopped while it made the store.
    _require(version > 0 and schema >= _schema_of(version))
    if thorough or version < VERSION:
        _require(connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)])
    if version == 1:
        _check_without_checksums(connection)
        return
    ledger = Ledger.of(connection)
    _require(not ledger.is_behind(copied))
    _require(dict(connection.execute("SELECT key, revision FROM memory")) == ledger.keys)
    for table in COLUMNS if thorough else ["memory"]:
        rows = connection.execute(f"SELECT * FROM {table}")
        _require(all(row[-1] == checksum(table, *row[:-1]) for row in rows))
    if thorough:
        lengths = dict(connection.execute("SELECT id, length FROM games"))
        _require(lengths == _lengths(connection))
        deleted = [game_id for (game_id,) in connection.execute("SELECT id FROM deleted")]
        _require(sorted([*lengths, *deleted]) == list(range(1, ledger.last_game + 1)))


def _check_without_checksums(connection: sqlite3.Connection) -> None:
    games = connection.execute("SELECT id, game, started, finished FROM games").fetchall()
    _require(all(is_game_row(*row[1:]) for row in games))
    lengths = _lengths(connection)
    _require({row[0] for row in games} == lengths.keys())
    last = connection.execute("SELECT seq FROM sqlite_sequence WHERE name = 'games'").fetchone()
    _require(not games or (last is not None and is_plausible_id(last[0])))
    _require(not games or 0 < min(lengths) <= max(lengths) <= last[0])
    _require(all(is_json(row[0], dict) for row in connection.execute("SELECT body FROM entries")))
    memory = connection.execute("SELECT key, value FROM memory")
    _require(all(isinstance(key, str) and is_json(value) for key, value in memory))


def is_game_row(game: object, started: object, finished: object) -> bool:
    return isinstance(game, str) and isinstance(started, str) and finished in (0, 1)


def is_plausible_id(value: object) -> bool:
    return isinstance(value, int) and 0 < value <= 1_000_000


def _lengths(connection: sqlite3.Connection) -> dict[int, int]:
    query = "SELECT game_id, count(*), min(number), max(number) FROM entries GROUP BY game_id"
    games = connection.execute(query).fetchall()
    _require(all((first, last) == (0, length - 1) for _id, length, first, last in games))
    return {game_id: length for game_id, length, _first, _last in games}


def _schema(connection: sqlite3.Connection) -> frozenset[str]:
    rows = connection.execute("SELECT type, name, tbl_name, sql FROM sqlite_master")
    return frozenset("".join("|".join(map(str, row)).split()) for row in rows)


@cache
def _schema_of(version: int) -> frozenset[str]:
    with closing(in_memory(version)) as connection:
        return _schema(connection)


def _require(condition: bool) -> None:
    if not condition:
        raise Damage
