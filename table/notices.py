"""News of damage. It is stored, so that a restart does not swallow it."""

from table import losses
from table.losses import Loss, SetLoss, StoreLoss
from table.memory import Key, Memory

# Only a rescue writes the first, so that no write that was waiting can replace its news.
_OF_THE_STORE: Key[tuple[StoreLoss, ...]] = Key(losses.KEY, tuple[StoreLoss, ...], ())
_OF_SETS: Key[tuple[SetLoss, ...]] = Key(f"sets.{losses.KEY}", tuple[SetLoss, ...], ())
_READ: Key[tuple[str, ...]] = Key(f"read.{losses.KEY}", tuple[str, ...], ())


class Notices:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory

    def unread(self) -> list[Loss]:
        every: tuple[Loss, ...] = (*self._memory.get(_OF_THE_STORE), *self._memory.get(_OF_SETS))
        return [loss for loss in every if loss.mark not in self._memory.get(_READ)]

    def add(self, loss: SetLoss) -> None:
        if loss not in (known := self._memory.get(_OF_SETS)):
            self._memory.set(_OF_SETS, (*known, loss))

    def withdraw(self, loss: SetLoss) -> None:
        known = self._memory.get(_OF_SETS)
        self._memory.set(_OF_SETS, tuple(each for each in known if each != loss))

    def mark_read(self, loss: Loss) -> None:
        self._memory.set(_READ, (*self._memory.get(_READ), loss.mark))
