"""Puts objects back as they were, so that no mode has to undo a refused action by itself."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from enum import Enum
from typing import Any

from games.rules import Line, Rules
from table.store import Log, Store

_LEFT_ALONE = (Rules, Line, Enum, Future, Store, Log)
"""They never change, or belong to another thread or to the disk."""


@contextmanager
def restoring(root: object, shared: Iterable[object]) -> Iterator[None]:
    """On an exception, restore all that `root`'s attributes lead to, except what is `shared`."""
    seen, waiting = set(map(id, shared)), [root]
    saved: list[tuple[Any, Any]] = []
    while waiting:
        thing = waiting.pop()
        frozen = getattr(getattr(thing, "__dataclass_params__", None), "frozen", False)
        if id(thing) in seen or frozen or callable(thing) or isinstance(thing, _LEFT_ALONE):
            continue
        seen.add(id(thing))
        if isinstance(thing, dict | list | set | deque):
            saved.append((thing, thing.copy()))
            waiting += thing.values() if isinstance(thing, dict) else thing
        elif isinstance(thing, tuple):
            waiting += thing
        elif hasattr(thing, "__dict__"):
            waiting.append(vars(thing))
    try:
        yield
    except Exception:
        for container, contents in saved:
            container.clear()
            (container.update if isinstance(container, dict | set) else container.extend)(contents)
        raise
