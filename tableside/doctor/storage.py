"""Whether the data folder can be written, and what it holds can be read."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from table.archives import automatic_backups
from table.database import Database
from table.losses import StoreLoss, in_words
from table.memory import Memory
from table.notices import Notices
from table.taught import unreadable_sets
from tableside.doctor import Finding

_LEAST_FREE_MB = 50


def check_storage(data: Path) -> Finding:
    """It repairs nothing."""
    try:
        with tempfile.TemporaryFile(dir=data) as probe:
            probe.write(b"probe")
        free_mb = shutil.disk_usage(data).free // 1_000_000
    except OSError as error:
        remedy = "Give this user the folder, or name another in TABLESIDE_DATA."
        return Finding("storage", f"{data} cannot be written: {error.strerror}.", remedy)
    with closing(Database(data, repair=False, thorough=True)) as database:
        games = sum(count for (count,) in database.read("SELECT count(*) FROM games"))
        losses = Notices(Memory(database)).unread()
    faults = []
    if database.damaged:
        coming = [loss for loss in losses if isinstance(loss, StoreLoss)][-1:]
        losses = [loss for loss in losses if loss not in coming]
        words = [f"The saved games are damaged. Games that can be rescued: {games}."]
        remedy = "Start Tableside, or run `tableside games`. Either rescues the store."
        words += [str(line) for loss in coming for line in loss.details()]
        faults.append((" ".join(words), remedy))
    elif database.trouble:
        remedy = f"Upgrade if it is newer. Else restore {database.path}, or move it away."
        faults.append((str(database.trouble), remedy))
    for each in unreadable_sets(data):
        remedy = "Start Tableside, which looks in its automatic backups."
        faults.append((str(each.reason), f"{remedy} Else teach it again, or delete {each.path}."))
    if free_mb < _LEAST_FREE_MB:
        faults.append((f"Only {free_mb} MB are free.", "Delete files from this disk."))
    backups = len(automatic_backups(data))
    state = f"{data}; games: {games}; automatic backups: {backups}; {free_mb} MB free."
    details = [detail for detail, _remedy in faults] or [state]
    remedies = " ".join(remedy for _detail, remedy in faults)
    return Finding("storage", " ".join([*details, *map(in_words, losses)]), remedies or None)
