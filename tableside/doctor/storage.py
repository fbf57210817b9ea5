"""Whether the data folder can be written, and what it holds can be read."""

import shutil
import tempfile
from pathlib import Path

from table.database import Database
from table.taught import unreadable_sets
from tableside.doctor import Finding

_LEAST_FREE_MB = 50


def check_storage(data: Path) -> Finding:
    try:
        with tempfile.TemporaryFile(dir=data) as probe:
            probe.write(b"probe")
        free_mb = shutil.disk_usage(data).free // 1_000_000
    except OSError as error:
        remedy = "Give this user the folder, or name another in TABLESIDE_DATA."
        return Finding("storage", f"{data} cannot be written: {error.strerror}.", remedy)
    database = Database(data, repair=False)
    verdict = database.read("PRAGMA quick_check(1)")
    games = database.read("SELECT count(*) FROM games")
    if database.trouble or verdict not in ([], [("ok",)]):
        remedy = f"Upgrade if it is newer. Else restore {database.path}, or move it away."
        return Finding("storage", str(database.trouble or "The saved games are damaged."), remedy)
    if sets := unreadable_sets(data):
        files = ", ".join(str(each.path) for each in sets)
        detail = " ".join(str(each.reason) for each in sets)
        return Finding("storage", detail, f"Teach it again, or delete {files}.")
    if free_mb < _LEAST_FREE_MB:
        return Finding("storage", f"Only {free_mb} MB are free.", "Delete files from this disk.")
    return Finding("storage", f"{data}; games: {games[0][0] if games else 0}; {free_mb} MB free.")
