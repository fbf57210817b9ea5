"""Stored games: an append-only log of entries for each."""

import json
import sqlite3
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from table.database import Database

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
    generation: int = 0


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._unsaved: list[Log] = []

    def append(self, log: Log, entry: Entry, finished: bool) -> None:
        """Returns once the entry is on disk. If it cannot be, a later append catches up."""
        log.entries.append(entry)
        log.finished = finished
        if log not in self._unsaved:
            self._unsaved.append(log)
        while self._unsaved and self._save(self._unsaved[0]):
            self._unsaved.pop(0)

    def load(self, game_id: int) -> Log | None:
        """Raises ValueError if an entry is not JSON."""
        for unsaved in self._unsaved:
            if unsaved.id == game_id:
                return unsaved
        games = self.database.read(
            "SELECT game, finished, started FROM games WHERE id = ?", [game_id]
        )
        query = "SELECT body FROM entries WHERE game_id = ? ORDER BY number"
        entries = [json.loads(body) for (body,) in self.database.read(query, [game_id])]
        if not games or not entries:
            return None
        game, finished, started = games[0]
        generation = self.database.generation
        return Log(game, entries, bool(finished), started, game_id, len(entries), generation)

    def delete(self, game_id: int) -> bool:
        self._unsaved = [log for log in self._unsaved if log.id != game_id]
        query = "DELETE FROM games WHERE id = ?"
        return self.database.write(lambda connection: connection.execute(query, [game_id]))

    def discard(self, log: Log) -> None:
        self._unsaved = [other for other in self._unsaved if other is not log]
        if log.id is not None and log.generation == self.database.generation:
            self.delete(log.id)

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
        game_id = None

        def insert(connection: sqlite3.Connection) -> None:
            nonlocal game_id
            game_id, first = log.id, log.saved
            if game_id is None or log.generation != self.database.generation:
                new_game = "INSERT INTO games (game, started) VALUES (?, ?)"
                game_id, first = connection.execute(new_game, (log.game, log.started)).lastrowid, 0
            rows = [
                (game_id, n, json.dumps(log.entries[n])) for n in range(first, len(log.entries))
            ]
            connection.executemany("INSERT INTO entries VALUES (?, ?, ?)", rows)
            connection.execute(
                "UPDATE games SET finished = ? WHERE id = ?", (log.finished, game_id)
            )

        if not self.database.write(insert):
            return False
        log.id, log.saved, log.generation = game_id, len(log.entries), self.database.generation
        return True
