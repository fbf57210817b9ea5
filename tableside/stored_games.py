"""The store, for commands that only read it."""

from collections.abc import Callable
from contextlib import closing, suppress

from games.errors import DeviceError, Refused
from table.database import Database
from table.losses import in_words
from table.memory import Memory
from table.notices import Notices
from table.store import Store
from tableside.commands.output import complain
from tableside.settings import data_folder
from tableside.single_instance import single_instance


def stored_games(wanted: Callable[[Store], object] | None = None) -> Store:
    """A damaged store is rescued first, and what was lost goes to standard error.

    Of a large store, only what `wanted` reads is checked.
    """
    data = data_folder()
    database = Database(data, repair=False, thorough=wanted is None)
    if wanted:
        with suppress(Refused):  # The caller meets it again, and shows it.
            wanted(Store(database))
    if database.damaged:
        # A running companion rescues its own store. Until then, this reads a rescued copy.
        with (
            suppress(DeviceError),
            single_instance(data),
            closing(Database(data, thorough=True)) as repaired,
        ):
            if not repaired.damaged:
                database = Database(data, repair=False)
    for loss in Notices(Memory(database)).unread():
        complain(in_words(loss))
    return Store(database)
