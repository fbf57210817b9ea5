"""Slow work, done away from the drawing thread."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class ImmediateExecutor(Executor):
    """For a clock that is jumped by hand, on which thinking takes no time."""

    def submit(self, work: Callable[..., T], /, *args: Any, **options: Any) -> Future[T]:
        future: Future[T] = Future()
        try:
            future.set_result(work(*args, **options))
        except Exception as error:
            future.set_exception(error)
        return future


class Thought(Generic[T]):
    """One piece of work. Dropping the object drops its answer."""

    def __init__(self, executor: Executor, work: Callable[[], T]) -> None:
        self._future = executor.submit(work)
        self.pending = True
        self.answer: T | None = None

    def tick(self) -> bool:
        """True once, when the answer has come."""
        if not (self.pending and self._future.done()):
            return False
        self.pending, self.answer = False, self._future.result()
        return True

    def __del__(self) -> None:
        # Work that has not begun must not hold up the next.
        self._future.cancel()
