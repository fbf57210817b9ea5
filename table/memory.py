"""What the device remembers between games: names, decks, the tray, preferences."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from table.database import Database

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
        self._texts: dict[str, str] = dict(database.read("SELECT key, value FROM memory"))
        self._values: dict[str, Any] = {}
        self._unsaved: set[str] = set()
        self._generation = database.generation

    def get(self, key: Key[T]) -> T:
        if key.name not in self._values:
            try:
                self._values[key.name] = key.adapter.validate_json(self._texts[key.name])
            except (KeyError, ValueError):
                return key.default
        value: T = self._values[key.name]
        return value

    def set(self, key: Key[T], value: T) -> None:
        self._values[key.name] = value
        self._texts[key.name] = json.dumps(key.adapter.dump_python(value, mode="json"))
        self._unsaved.add(key.name)
        if self._database.write(lambda connection: connection.executemany(_UPSERT, self._rows())):
            self._unsaved.clear()
            self._generation = self._database.generation

    def _rows(self) -> list[tuple[str, str]]:
        replaced = self._generation != self._database.generation
        return [(name, self._texts[name]) for name in (self._texts if replaced else self._unsaved)]


_UPSERT = "INSERT OR REPLACE INTO memory VALUES (?, ?)"
