"""The store's tables, and the checksum that each of their rows carries."""

import json
import sqlite3
import uuid
import zlib
from dataclasses import dataclass, field
from typing import Any

FILE_NAME = "tableside.db"
PAGE_SIZE = 4096
# Entry n brings a store from version n to n + 1. Add to this list; never change an entry.
# Each must change a table, since that tells a newer store from a flipped bit in its version.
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
    """
    ALTER TABLE games ADD COLUMN length INTEGER;
    ALTER TABLE games ADD COLUMN checksum INTEGER;
    ALTER TABLE entries ADD COLUMN checksum INTEGER;
    ALTER TABLE memory ADD COLUMN revision INTEGER;
    ALTER TABLE memory ADD COLUMN checksum INTEGER;
    CREATE TABLE deleted (id INTEGER PRIMARY KEY, checksum INTEGER);
    CREATE TABLE ledger (id INTEGER PRIMARY KEY, body TEXT, checksum INTEGER);

    UPDATE games SET length = (SELECT count(*) FROM entries WHERE game_id = id);
    UPDATE games SET checksum = checksum('games', id, game, started, finished, length);
    UPDATE entries SET checksum = checksum('entries', game_id, number, body);
    UPDATE memory SET revision = 0, checksum = checksum('memory', key, value, 0);
    WITH RECURSIVE used (id) AS (
        SELECT seq FROM sqlite_sequence WHERE name = 'games'
        UNION ALL SELECT id - 1 FROM used WHERE id > 1
    )
    INSERT INTO deleted SELECT id, checksum('deleted', id) FROM used
    WHERE id NOT IN (SELECT id FROM games);
    WITH made (body) AS MATERIALIZED (
        SELECT json_object(
            'store', lower(hex(randomblob(16))),
            'last_game', (SELECT count(*) FROM games) + (SELECT count(*) FROM deleted),
            'keys', json((SELECT json_group_object(key, 0) FROM memory))
        )
    )
    INSERT INTO ledger SELECT 1, body, checksum('ledger', 1, body) FROM made;
    """,
)
VERSION = len(MIGRATIONS)
COLUMNS = {"games": 5, "entries": 3, "memory": 3, "deleted": 1, "ledger": 2}
"""How many each table has before its checksum."""
_RECENT_GAMES = 16

Row = tuple[str, tuple[Any, ...]]
"""A table's name, and the values before the checksum."""


def checksum(*values: object) -> int:
    """Of a table's name and a row's values."""
    return zlib.crc32("\x1f".join(map(str, values)).encode(errors="surrogatepass"))


def put(connection: sqlite3.Connection, table: str, *values: object) -> None:
    marks = ", ".join("?" * (COLUMNS[table] + 1))
    query = f"INSERT OR REPLACE INTO {table} VALUES ({marks})"
    connection.execute(query, (*values, checksum(table, *values)))


def version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(connection: sqlite3.Connection, to: int = VERSION) -> None:
    """All the way, or not at all."""
    if steps := MIGRATIONS[version_of(connection) : to]:
        connection.create_function("checksum", -1, checksum, deterministic=True)
        connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
        script = "".join(steps)
        connection.executescript(f"BEGIN IMMEDIATE; {script} PRAGMA user_version = {to}; COMMIT")


def in_memory(version: int = VERSION) -> sqlite3.Connection:
    connection = sqlite3.connect("file::memory:", 0, uri=True)
    migrate(connection, version)
    return connection


class Damage(Exception):
    """What SQLite itself does not notice."""


@dataclass
class Ledger:
    """What the store should hold. It tells a row that is missing from one that never was."""

    store: str = field(default_factory=lambda: uuid.uuid4().hex)
    """The same in a store, its backups and what is rescued from them."""
    revision: int = 0
    """Goes up with every write."""
    last_game: int = 0
    """Each number up to this is a game, or is listed as deleted."""
    recent: list[tuple[int, int]] = field(default_factory=list)
    """The number and length of the games last written to. A deleted one has length 0."""
    keys: dict[str, int] = field(default_factory=dict)
    """The revision at which each key of the memory was set."""

    @staticmethod
    def of(connection: sqlite3.Connection) -> "Ledger":
        row = connection.execute("SELECT * FROM ledger").fetchone()
        if row is None or row[-1] != checksum("ledger", *row[:-1]):
            raise Damage
        return Ledger.parse(row[1])

    @staticmethod
    def parse(body: str) -> "Ledger":
        return Ledger(**json.loads(body))

    @property
    def body(self) -> str:
        return json.dumps(vars(self), separators=(",", ":"))

    def is_behind(self, other: "Ledger | None") -> bool:
        return other is not None and other.store == self.store and other.revision > self.revision

    def note_game(self, game_id: int, length: int) -> None:
        others = [each for each in self.recent if each[0] != game_id]
        self.recent = [*others, (game_id, length)][-_RECENT_GAMES:]
        self.last_game = max(self.last_game, game_id)

    def save(self, connection: sqlite3.Connection) -> None:
        put(connection, "ledger", 1, self.body)
