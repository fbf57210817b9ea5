"""Periodic work on the store: retrying missed writes, checking it, and automatic backups."""

import logging
import shutil
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from games.errors import DataError
from table import archives, integrity
from table.backup import ESSENTIALS, DamagedStore, files_in, write_backup
from table.clock import Clock
from table.database import Database
from table.schema import FILE_NAME, Ledger, checksum
from table.taught import unreadable_sets
from table.taught_rescue import good_copies

KEPT_BACKUPS = 3
RETRY_S = 2.0
CHECK_AFTER_S = 2.0
"""From the start, so that the first screen and the camera have the processor to themselves."""
BACKUP_GAP_S, BACKUP_GAP_IN_PLAY_S = 60.0, 600.0
_GAP_S_PER_MB = 30.0
"""A large store is copied less often, to spare the SD card."""
_SPARE_BYTES = 20_000_000
log = logging.getLogger(__name__)


def back_up_automatically(data: Path) -> Path | None:
    """None if nothing has changed since the last, or there is no room. Raises DataError."""
    store, folder = data / FILE_NAME, data / archives.FOLDER
    files = files_in(data, ESSENTIALS)
    with closing(integrity.open_to_read(store)) as connection:
        ledger = Ledger.of(connection)
    contents = checksum(*((name, path.read_bytes()) for name, path in files.items()))
    notes = {"store": ledger.store, "revision": ledger.revision, "files": contents}
    older = archives.automatic_backups(data)
    if older and archives.manifest_of(older[0]).items() >= notes.items():
        return None
    for left_by_a_power_cut in folder.glob("tmp*"):
        shutil.rmtree(left_by_a_power_cut, ignore_errors=True)
    if shutil.disk_usage(data).free < 2 * integrity.size_of(store) + _SPARE_BYTES:
        log.warning("There is no room for an automatic backup")
        return None
    target = folder / f"{int(older[0].stem) + 1 if older else 1}.zip"
    write_backup(data, target, files, notes)
    last_copies = (next(good_copies(data, each), None) for each in unreadable_sets(data))
    needed = [backup for backup, _copy in filter(None, last_copies)]
    for path in older[KEPT_BACKUPS - 1 :]:
        if path not in needed:
            path.unlink()
    return target


class Maintenance:
    def __init__(self, database: Database, clock: Clock, on_a_thread: bool = True) -> None:
        self._database, self._clock, self._on_a_thread = database, clock, on_a_thread
        self._retried_at = self._worked_at = clock.now()
        self._gap_s = 0.0
        self._worker: threading.Thread | None = None
        self._damaged_generation: int | None = None

    def tick(self, playing: bool) -> None:
        database, now = self._database, self._clock.now()
        if now - self._retried_at >= RETRY_S:
            self._retried_at = now
            database.catch_up()
        if self._damaged_generation == database.generation:
            self._damaged_generation = None
            database.found_damaged()
        if database.path is None or (self._worker and self._worker.is_alive()):
            return
        since = now - self._worked_at
        gap = self._gap_s + (BACKUP_GAP_IN_PLAY_S if playing else BACKUP_GAP_S)
        if not database.checked_in_full and since >= CHECK_AFTER_S:
            database.checked_in_full = True
            self._start(_check, database.path)
        elif since >= gap and not database.trouble:
            self._start(lambda store: back_up_automatically(store.parent), database.path)

    def close(self) -> None:
        """A backup that is under way is not waited for. It replaces nothing until it is whole."""
        self._database.catch_up()
        if trouble := self._database.trouble:
            log.error("Not everything was saved. %s", trouble)

    def _start(self, job: Callable[[Path], object], store: Path) -> None:
        self._worked_at, generation = self._clock.now(), self._database.generation

        def work() -> None:
            try:
                job(store)
                if job is not _check:
                    self._gap_s = store.stat().st_size // 1_000_000 * _GAP_S_PER_MB
            except (DataError, OSError, integrity.NewerStore, *integrity.FAULTS) as error:
                if isinstance(error, DamagedStore) or integrity.suggests_damage(error):
                    self._damaged_generation = generation
                else:
                    log.warning("The store was not checked or backed up: %s", error)

        if self._on_a_thread:
            self._worker = threading.Thread(target=work, name="maintenance", daemon=True)
            self._worker.start()
        else:
            work()


def _check(store: Path) -> None:
    if not integrity.is_sound(store):
        raise DamagedStore
