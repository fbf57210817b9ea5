"""Runs the coach away from the drawing thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from table.clock import Clock, ManualClock

T = TypeVar("T")

# One worker, so that a coach's caches need no locks. It starts with the first thought.
_WORKER = ThreadPoolExecutor(max_workers=1, thread_name_prefix="coach")


def think(clock: Clock, work: Callable[[], T]) -> Future[T]:
    """On a clock that is jumped by hand, thinking takes no time: the answer is there at once."""
    if not isinstance(clock, ManualClock):
        return _WORKER.submit(work)
    thought: Future[T] = Future()
    try:
        thought.set_result(work())
    except Exception as error:
        thought.set_exception(error)
    return thought
