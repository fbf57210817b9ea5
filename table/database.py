"""Opens, reads and writes the SQLite file, and lets play go on when that fails."""

import logging
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Protocol, TypeVar

from games.text import Text, _
from table import integrity, store_file
from table.integrity import BUSY_WAIT_S, NewerStore, Pulse
from table.ledger_copy import read_ledger_copy, write_ledger_copy
from table.rescue import rescue
from table.schema import FILE_NAME, VERSION, Damage, Ledger, Row, in_memory, migrate, version_of

__all__ = ["FILE_NAME", "Database", "Holder"]

T = TypeVar("T")
QUICK_TO_CHECK = 1_000_000
"""Bytes. A larger store is checked row by row only after the start, in the background."""
_FAILURES = (*integrity.FAULTS, OSError, NewerStore)
_DAMAGED = _("The file of saved games is damaged.")
log = logging.getLogger(__name__)


class Holder(Protocol):
    """Has a part of the store's content in memory."""

    @property
    def behind(self) -> bool:
        """Some of it is not on disk."""

    def catch_up(self) -> None: ...

    def saved_rows(self) -> Iterator[Row]:
        """For a rescue."""


class Database:
    """Never raises for a fault of the disk or the file: it sets `trouble` and carries on."""

    def __init__(
        self,
        folder: Path | None,
        repair: bool = True,
        thorough: bool = False,
        pulse: Pulse | None = None,
    ) -> None:
        """No folder means memory only. Without `repair` the file is only read.

        With `thorough` every row is checked first, however many there are.
        """
        self.path = folder / FILE_NAME if folder else None
        self.holders: list[Holder] = []
        self.set_aside: Path | None = None
        self.damaged = False
        """The file is still in its place, and reading gives what a rescue would."""
        self.checked_in_full = False
        self.generation = 0
        """Goes up when the content may differ from what the holders have in memory."""
        self._repair, self._thorough, self._pulse = repair, thorough, pulse
        self._examined = self._failing = False
        self._trouble: Text | None = None
        self._wait_s = BUSY_WAIT_S
        self._connection = None if folder else in_memory()
        self._stand_in: sqlite3.Connection | None = None
        """In memory, to read from while the file can be neither used nor put right."""
        self._attempt(lambda: self._open() if repair else self._examine())

    @property
    def trouble(self) -> Text | None:
        """It stays until all that was missed is on disk."""
        if self._failing or any(holder.behind for holder in self.holders):
            return self._trouble
        return _DAMAGED if self.damaged else None

    def write(self, change: Callable[[sqlite3.Connection, Ledger], object]) -> bool:
        """Run `change` as one transaction. True means that it is on disk."""

        def commit() -> bool:
            with self._open() as connection:
                connection.execute("BEGIN IMMEDIATE")
                ledger = Ledger.of(connection)
                ledger.revision += 1
                change(connection, ledger)
                ledger.save(connection)
            if self.path:
                write_ledger_copy(self.path, ledger)
            # What could not be read meanwhile is worth another try.
            self.generation += self._failing
            self._failing = False
            return True

        return self._repair and bool(self._attempt(commit))

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        return self.look(lambda connection: connection.execute(query, values).fetchall()) or []

    def look(self, fetch: Callable[[sqlite3.Connection], T]) -> T | None:
        """`fetch` may raise Damage, and is then run again on what is rescued."""
        return self._attempt(lambda: self._look(fetch))

    def catch_up(self) -> None:
        """Try again to write all that was missed. It does not wait for another program's lock."""
        if self.trouble is None:
            return
        self._wait_s = 0
        try:
            if not any(holder.behind for holder in self.holders):
                self.write(lambda _connection, _ledger: None)
            for holder in self.holders:
                holder.catch_up()
        finally:
            self._wait_s = BUSY_WAIT_S
            if self._connection:
                self._connection.execute(f"PRAGMA busy_timeout = {BUSY_WAIT_S * 1000:.0f}")

    def found_damaged(self) -> None:
        """For a check that ran elsewhere."""
        self.damaged = True
        self._attempt(self._open)

    def close(self) -> None:
        if self.path:
            self._disconnect()
            self._drop_stand_in()

    def _attempt(self, work: Callable[[], T]) -> T | None:
        for second_try in (False, True):
            try:
                return work()
            except _FAILURES as error:
                if second_try or not self._turns_out_damaged(error):
                    self._fail(error)
                    break
        return None

    def _turns_out_damaged(self, error: Exception) -> bool:
        if self.path is None or self.damaged or not integrity.suggests_damage(error):
            return False
        with suppress(*_FAILURES):
            sound = not isinstance(error, Damage) and integrity.is_sound(
                self.path, pulse=self._pulse
            )
            self.damaged = not sound
        if self.damaged:
            self._drop_stand_in()
        return self.damaged

    def _examine(self) -> None:
        path = self.path
        if self._examined or path is None:
            return
        if self._repair:
            self.set_aside = store_file.finish_rescue(path)
        # The log does not count: it is mostly the same few pages over and over.
        small = not path.exists() or path.stat().st_size < QUICK_TO_CHECK
        thorough = self._thorough or small or store_file.was_being_rescued(path)
        self.damaged = not integrity.looks_sound(path) or (
            path.exists() and not integrity.is_sound(path, thorough, self._pulse)
        )
        self._examined, self.checked_in_full = True, thorough
        self.generation += 1

    def _open(self) -> sqlite3.Connection:
        if self.path:
            self._examine()
            if self.damaged:
                self._rescue(self.path)
        if self._connection is None:
            assert self.path
            if not self.path.exists():
                store_file.create(self.path)
            self._connection = self._connect(self.path)
            self._drop_stand_in()
        return self._connection

    def _connect(self, path: Path) -> sqlite3.Connection:
        connection = sqlite3.connect(path, self._wait_s)
        try:
            if (version := version_of(connection)) > VERSION:
                raise NewerStore
            connection.execute("PRAGMA journal_mode = WAL")
            # NORMAL could lose the last moves when the plug is pulled.
            connection.execute("PRAGMA synchronous = FULL")
            # A rescue reads every page, and must not find what was deleted.
            connection.execute("PRAGMA secure_delete = ON")
            if version < VERSION:
                store_file.require_room(path, times=1.5)
                integrity.report_progress(connection, self._pulse)
                migrate(connection)
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            copied, ledger = read_ledger_copy(path), Ledger.of(connection)
            if ledger.is_behind(copied):
                raise Damage
            write_ledger_copy(path, ledger)
        except _FAILURES:
            connection.close()
            raise
        return connection

    def _rescue(self, path: Path) -> None:
        # The old connection is closed last, since closing it would change the damaged file.
        self.set_aside = store_file.rescue_in_place(path, self._rows_in_hand(), self._pulse)
        log.error("The store was damaged, and has been rescued")
        self._disconnect()
        self._drop_stand_in()
        self.damaged = self._failing = False
        self.checked_in_full = True
        self.generation += 1

    def _look(self, fetch: Callable[[sqlite3.Connection], T]) -> T:
        if self.damaged and self._repair and self._stand_in is None:
            try:
                self._open()
            except _FAILURES as error:
                self._fail(error)
        if self._connection and not self.damaged:
            return fetch(self._connection)
        assert self.path
        if self._stand_in is None and not self.damaged and self.path.is_file():
            try:
                self._examine()
                if not self.damaged:
                    return self._look_at_file(self.path, fetch)
            except sqlite3.OperationalError as error:
                if integrity.suggests_damage(error):
                    raise
                # On a full disk SQLite may have no room to read its own log.
                self._stand_in = self._rescued_copy(self.path)
        if self._stand_in is None and not self.damaged:
            with closing(in_memory()) as nothing:
                return fetch(nothing)
        self._stand_in = self._stand_in or self._rescued_copy(self.path)
        return fetch(self._stand_in)

    def _look_at_file(self, path: Path, fetch: Callable[[sqlite3.Connection], T]) -> T:
        with closing(integrity.open_to_read(path)) as connection:
            if (version := version_of(connection)) > VERSION:
                raise NewerStore
            if version == VERSION:
                return fetch(connection)
            self._stand_in = _migrated_copy(connection)
        return fetch(self._stand_in)

    def _rescued_copy(self, path: Path) -> sqlite3.Connection:
        copy = in_memory()
        integrity.report_progress(copy, self._pulse)
        rescue(path, copy, self._rows_in_hand(), "" if self.damaged else None)
        self.generation += 1
        return copy

    def _rows_in_hand(self) -> Iterator[Row]:
        return (row for holder in self.holders for row in holder.saved_rows())

    def _fail(self, error: Exception) -> None:
        if isinstance(error, NewerStore):
            trouble = _("The saved games are from a newer Tableside, so nothing is saved.")
        elif integrity.suggests_damage(error):
            trouble = _DAMAGED
        else:
            cause = error.strerror if isinstance(error, OSError) else str(error)
            trouble = _("Moves are not being saved: {cause}. You can play on.", cause=cause)
        if self._repair and trouble != self._trouble:
            log.error("%s (%r)", trouble, error)
        self._trouble, self._failing = trouble, True
        if self.path and not self.damaged:
            self._disconnect()

    def _disconnect(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
        self._connection = None

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = None


def _migrated_copy(old: sqlite3.Connection) -> sqlite3.Connection:
    copy = in_memory(version=0)
    old.backup(copy)
    migrate(copy)
    return copy
