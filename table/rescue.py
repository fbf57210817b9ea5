"""Makes a sound store from what is left of a damaged one and its automatic backups."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from table import losses
from table.archives import automatic_backups, manifest_of, readable_part
from table.integrity import is_game_row, is_json, is_plausible_id, log_of
from table.ledger_copy import read_ledger_copy
from table.losses import GameLoss, StoreLoss
from table.pages import Record, readable_bytes, records
from table.schema import COLUMNS, FILE_NAME, Ledger, Row, checksum, put

_TABLES = {
    (True, 5): ["games"],
    (True, 1): ["deleted"],
    (True, 2): ["ledger"],
    (False, 3): ["entries", "memory"],
}
"""By whether a row has an id, and by its number of values."""


def rescue(
    store: Path, into: sqlite3.Connection, in_hand: Iterable[Row], kept_as: str | None
) -> Ledger:
    """Fills the empty store `into`. `in_hand` are rows that the running program still has.

    The loss is noted in the new store, unless `kept_as` is None and there is none.
    """
    found, copied = _RescuedRows(into), read_ledger_copy(store)
    content, log = readable_bytes(store), readable_bytes(log_of(store))
    found.take(_proven(records(content, log)))
    is_version_1 = not found.count and found.take(_plausible(records(content, log))) > 0
    del content, log
    found.take(in_hand)
    if not is_version_1:
        found.take([("ledger", (1, copied.body))] if copied else [])
        # A ledger among the pages may be an old one. Only the copy is known to be the last.
        found.complete = bool(copied and found.ledger and copied.store == found.ledger.store)
        _take_from_backups(found, store.parent)
    return found.finish(kept_as)


def _take_from_backups(found: "_RescuedRows", data: Path) -> None:
    for backup in automatic_backups(data):
        if found.complete and not found.lacks_something():
            return
        if found.ledger is None or manifest_of(backup).get("store") in (found.ledger.store, None):
            found.take(_proven(records(readable_part(backup, FILE_NAME))))


def _proven(found: Iterable[Record]) -> Iterator[Row]:
    """The rows whose checksum is right."""
    for row_id, values in found:
        if row_id is not None:
            values[:1] = [row_id]
        for table in _TABLES.get((row_id is not None, len(values) - 1), ()):
            if values[-1] == checksum(table, *values[:-1]):
                yield table, tuple(values[:-1])


def _plausible(found: Iterable[Record]) -> Iterator[Row]:
    """Version 1 has no checksums, so its rows are known by their shape."""
    for row_id, values in found:
        match values:
            case [None, game, started, finished] if is_plausible_id(row_id):
                if is_game_row(game, started, finished):
                    yield "games", (row_id, game, started, finished, 0)
            case [game_id, int(number), body] if is_plausible_id(game_id) and number >= 0:
                if is_json(body, dict):
                    yield "entries", (game_id, number, body)
            case ["games", last] if is_plausible_id(last):
                yield "sqlite_sequence", (last,)
            case [str(key), value] if row_id is None and is_json(value):
                yield "memory", (key, value, 0)


class _RescuedRows:
    """Keeps the newest version of each row. Entries never change, and go straight to the store."""

    def __init__(self, into: sqlite3.Connection) -> None:
        self.count = 0
        self.complete = False
        self.ledger: Ledger | None = None
        self._into = into
        self._games: dict[int, tuple[Any, ...]] = {}
        self._memory: dict[str, tuple[Any, ...]] = {}
        self._deleted: set[int] = set()
        self._last_game = 0

    def take(self, rows: Iterable[Row]) -> int:
        """Returns how many rows it has been given in all."""
        query = "INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?)"
        self._into.executemany(query, self._entries_among(rows))
        return self.count

    def lacks_something(self) -> bool:
        lost, cut = self._incomplete_games(self._whole_lengths())
        undated = self._ids() - self._games.keys() - self._gone()
        return bool(lost or cut or undated or self._stale_keys())

    def finish(self, kept_as: str | None) -> Ledger:
        lengths = self._whole_lengths()
        lost, cut = self._incomplete_games(lengths)
        old = self.ledger or Ledger()
        loss = StoreLoss(
            f"revision {old.revision}",
            kept_as or "",
            tuple(map(self._describe, lost)),
            tuple(map(self._describe, cut)),
            self._stale_keys(),
            self.complete,
        )
        revision = max([old.revision, *(row[2] for row in self._memory.values())])
        ledger = Ledger(old.store, revision + 1)
        for game_id in range(1, max(self._ids() | {self._last_game}) + 1):
            length = lengths.get(game_id, 0)
            cut_off = "DELETE FROM entries WHERE game_id = ? AND number >= ?"
            self._into.execute(cut_off, (game_id, length))
            if length:
                put(self._into, "games", *self._game_row(game_id, length))
            else:
                put(self._into, "deleted", game_id)
            ledger.note_game(game_id, length)
        if kept_as is not None or loss.lost or loss.cut or loss.keys:
            earlier = json.loads(self._memory.get(losses.KEY, ("", "[]"))[1])
            # A rescue in memory may have gone before, while the disk was full.
            earlier = [each for each in earlier if each["mark"] != loss.mark]
            body = json.dumps([*earlier, asdict(loss)])
            self._memory[losses.KEY] = (losses.KEY, body, ledger.revision)
        for row in self._memory.values():
            put(self._into, "memory", *row)
            ledger.keys[row[0]] = row[2]
        ledger.save(self._into)
        self._into.commit()
        return ledger

    def _entries_among(self, rows: Iterable[Row]) -> Iterator[tuple[Any, ...]]:
        for table, row in rows:
            self.count += 1
            if table == "entries":
                yield *row, checksum(table, *row)
            elif table == "deleted":
                self._deleted.add(row[0])
            elif table == "sqlite_sequence":
                self._last_game = max(self._last_game, row[0])
            elif table == "ledger":
                ledger = Ledger.parse(row[1])
                if self.ledger is None or self.ledger.is_behind(ledger):
                    self.ledger = ledger
            else:
                # A game's length and a key's revision come last, and only ever grow.
                known: dict[Any, Any] = self._games if table == "games" else self._memory
                if row[0] not in known or row[COLUMNS[table] - 1] > known[row[0]][-1]:
                    known[row[0]] = row

    def _recent(self) -> dict[int, int]:
        return dict(self.ledger.recent) if self.ledger else {}

    def _gone(self) -> set[int]:
        return self._deleted | {game_id for game_id, n in self._recent().items() if n == 0}

    def _ids(self) -> set[int]:
        """Of each game that is known to have been there."""
        with_entries = self._into.execute("SELECT DISTINCT game_id FROM entries")
        numbered = range(1, self.ledger.last_game + 1) if self.ledger else ()
        return {*numbered, *self._games, *self._deleted, *(row[0] for row in with_entries)}

    def _whole_lengths(self) -> dict[int, int]:
        """How many entries of each game there are before the first gap."""
        query = """
            SELECT game_id, min(number) + 1 FROM entries AS this
            WHERE NOT EXISTS (
                SELECT 1 FROM entries WHERE game_id = this.game_id AND number = this.number + 1
            ) AND EXISTS (SELECT 1 FROM entries WHERE game_id = this.game_id AND number = 0)
            GROUP BY game_id
        """
        gone = self._gone()
        lengths = self._into.execute(query).fetchall()
        return {each: n for each, n in lengths if each not in gone and self._setup(each)}

    def _incomplete_games(self, lengths: dict[int, int]) -> tuple[list[int], list[int]]:
        """Those of which nothing can be played, and those that lack their end."""
        query = "SELECT game_id, max(number) + 1 FROM entries GROUP BY game_id"
        highest, recent = dict(self._into.execute(query).fetchall()), self._recent()
        cut = []
        for game_id, length in sorted(lengths.items()):
            row, has_end = self._games.get(game_id), self._has_end(game_id, length)
            known = max(highest[game_id], recent.get(game_id, 0), row[4] if row else 0)
            if row is None:
                lacks_end = not has_end and game_id not in recent
            else:
                # Version 1 says only whether the game was finished.
                lacks_end = not has_end and row[3] and not row[4]
            if known > length or lacks_end:
                cut.append(game_id)
        return sorted(self._ids() - lengths.keys() - self._gone()), cut

    def _stale_keys(self) -> tuple[str, ...]:
        wanted = self.ledger.keys if self.ledger else {}
        have = {key: row[2] for key, row in self._memory.items()}
        return tuple(key for key, revision in wanted.items() if have.get(key, -1) < revision)

    def _game_row(self, game_id: int, length: int) -> tuple[Any, ...]:
        row = self._games.get(game_id)
        # A finished game that lacks its end stays finished, so that nobody is asked to carry on.
        if row and (row[4] >= length or row[4] == 0):
            return game_id, row[1], row[2], int(row[3] or self._has_end(game_id, length)), length
        finished = int(self._has_end(game_id, length))
        return game_id, self._setup(game_id)["game"], row[2] if row else "", finished, length

    def _has_end(self, game_id: int, length: int) -> bool:
        query = "SELECT body FROM entries WHERE game_id = ? AND number < ? ORDER BY number DESC"
        for (body,) in self._into.execute(query, (game_id, length)):
            if "note" not in (entry := json.loads(body)):
                return "winners" in entry or "abandon" in entry
        return False

    def _setup(self, game_id: int) -> dict[str, Any]:
        query = "SELECT body FROM entries WHERE game_id = ? AND number = 0"
        with suppress(LookupError, TypeError):
            setup = json.loads(self._into.execute(query, [game_id]).fetchone()[0])["setup"]
            return {"game": str(setup["game"]), "players": tuple(map(str, setup["players"]))}
        return {}

    def _describe(self, game_id: int) -> GameLoss:
        return GameLoss(game_id, self._setup(game_id).get("players", ()))
