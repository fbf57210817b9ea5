"""Stored games: an append-only log of entries for each."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from typing import Any
from weakref import WeakSet

from table.database import Database
from table.schema import Damage, Ledger, Row, checksum, put

Entry = dict[str, Any]


@dataclass(eq=False)
class Log:
    """One game's entries, and how many of them are on disk."""

    game: str
    entries: list[Entry] = field(default_factory=list)
    finished: bool = False
    started: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))
    id: int | None = None
    saved: int = 0


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._unsaved: list[Log] = []
        self._in_hand: WeakSet[Log] = WeakSet()
        database.holders.append(self)

    @property
    def behind(self) -> bool:
        return bool(self._unsaved)

    def append(self, log: Log, entry: Entry, finished: bool) -> None:
        self.extend(log, [entry], finished)

    def extend(self, log: Log, entries: list[Entry], finished: bool) -> None:
        """Returns once all are on disk. If they cannot be, `catch_up` tries again."""
        log.entries += entries
        log.finished = finished
        self._in_hand.add(log)
        if log not in self._unsaved:
            self._unsaved.append(log)
        self.catch_up()

    def catch_up(self) -> None:
        while self._unsaved and self._save(self._unsaved[0]):
            self._unsaved.pop(0)

    def saved_rows(self) -> Iterator[Row]:
        for log in list(self._in_hand):
            if log.id is not None:
                finished = log.finished and log.saved == len(log.entries)
                yield "games", (log.id, log.game, log.started, int(finished), log.saved)
                for number, entry in enumerate(log.entries[: log.saved]):
                    yield "entries", (log.id, number, json.dumps(entry))

    def load(self, game_id: int) -> Log | None:
        for unsaved in self._unsaved:
            if unsaved.id == game_id:
                return unsaved
        if log := self.database.look(partial(_fetch, game_id)):
            self._in_hand.add(log)
        return log

    def delete(self, game_id: int) -> bool:
        def remove(connection: sqlite3.Connection, ledger: Ledger) -> None:
            connection.execute("DELETE FROM entries WHERE game_id = ?", [game_id])
            if connection.execute("DELETE FROM games WHERE id = ?", [game_id]).rowcount:
                put(connection, "deleted", game_id)
                ledger.note_game(game_id, 0)

        if deleted := self.database.write(remove):
            self._unsaved = [log for log in self._unsaved if log.id != game_id]
        return deleted

    def last_id(self) -> int | None:
        rows = self.database.read("SELECT max(id) FROM games")
        return rows[0][0] if rows else None

    def last_unfinished(self) -> Log | None:
        for unsaved in reversed(self._unsaved):
            if not unsaved.finished:
                return unsaved
        rows = self.database.read(
            "SELECT id FROM games WHERE NOT finished ORDER BY id DESC LIMIT 1"
        )
        log = self.load(rows[0][0]) if rows else None
        return log if log and not log.finished else None

    def _save(self, log: Log) -> bool:
        game_id, length = log.id, len(log.entries)

        def insert(connection: sqlite3.Connection, ledger: Ledger) -> None:
            nonlocal game_id
            row = connection.execute("SELECT length FROM games WHERE id = ?", [log.id]).fetchone()
            # A game that was deleted or played on by another program is kept as a new one.
            continues = log.id is not None and row == (log.saved,)
            game_id = log.id if log.id and continues else ledger.last_game + 1
            put(connection, "games", game_id, log.game, log.started, int(log.finished), length)
            for number in range(log.saved if continues else 0, length):
                put(connection, "entries", game_id, number, json.dumps(log.entries[number]))
            ledger.note_game(game_id, length)

        if not self.database.write(insert):
            return False
        log.id, log.saved = game_id, length
        return True


def _fetch(game_id: int, connection: sqlite3.Connection) -> Log | None:
    game = connection.execute("SELECT * FROM games WHERE id = ?", [game_id]).fetchone()
    if game is None:
        return None
    _id, name, started, finished, length, stated = game
    if stated != checksum("games", *game[:-1]):
        raise Damage
    # Another program may be adding to it meanwhile.
    query = "SELECT * FROM entries WHERE game_id = ? AND number < ? ORDER BY number"
    rows = connection.execute(query, [game_id, length]).fetchall()
    if [row[-1] for row in rows] != [
        checksum("entries", game_id, number, row[2]) for number, row in enumerate(rows)
    ] or len(rows) != length:
        raise Damage
    entries = [json.loads(row[2]) for row in rows]
    return Log(name, entries, bool(finished), started, game_id, length)
