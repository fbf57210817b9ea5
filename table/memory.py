"""What the device remembers between games: names, decks, the tray, preferences."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from table.database import Database
from table.schema import Damage, Ledger, Row, checksum, put

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Key(Generic[T]):
    """A stored value's name and shape. Both are a stored format: extend them, never change them."""

    name: str
    shape: Any
    default: T

    @cached_property
    def adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self.shape)


class Memory:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._saved: dict[str, tuple[str, int]] = {}
        """Each key's text and revision."""
        self._unsaved: dict[str, str] = {}
        self._values: dict[str, Any] = {}
        self._load()
        database.holders.append(self)

    @property
    def behind(self) -> bool:
        return bool(self._unsaved)

    def get(self, key: Key[T]) -> T:
        if self._generation != self._database.generation:
            self._load()
        if key.name not in self._values:
            try:
                self._values[key.name] = key.adapter.validate_json(self._saved[key.name][0])
            except (KeyError, ValueError):
                return key.default
        value: T = self._values[key.name]
        return value

    def set(self, key: Key[T], value: T) -> None:
        """Returns once the value is on disk. If it cannot be, `catch_up` tries again."""
        self._values[key.name] = value
        self._unsaved[key.name] = json.dumps(key.adapter.dump_python(value, mode="json"))
        self.catch_up()

    def catch_up(self) -> None:
        written = {}

        def save(connection: sqlite3.Connection, ledger: Ledger) -> None:
            for name, text in self._unsaved.items():
                put(connection, "memory", name, text, ledger.revision)
                ledger.keys[name] = ledger.revision
                written[name] = (text, ledger.revision)

        if self._unsaved and self._database.write(save):
            self._saved.update(written)
            self._unsaved.clear()

    def saved_rows(self) -> Iterator[Row]:
        return (("memory", (name, *saved)) for name, saved in self._saved.items())

    def _load(self) -> None:
        self._saved.update(self._database.look(_fetch) or {})
        self._values = {name: self._values[name] for name in self._unsaved}
        self._generation: int = self._database.generation


def _fetch(connection: sqlite3.Connection) -> dict[str, tuple[str, int]]:
    rows = connection.execute("SELECT * FROM memory").fetchall()
    if any(row[-1] != checksum("memory", *row[:-1]) for row in rows):
        raise Damage
    return {name: (text, revision) for name, text, revision, _checksum in rows}
