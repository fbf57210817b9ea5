"""Everything in the data folder as one zip file, and back again. Functions raise Refused."""

import json
import re
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from contextlib import closing
from itertools import count
from pathlib import Path

from games.rules import Refused
from games.text import _
from table.database import FILE_NAME, MIGRATIONS

VERSION = 1
MOST_MEGABYTES = 2000
_MOST_FILES = 50_000
_MANIFEST = "tableside-backup.json"
_KEPT = (FILE_NAME, "settings.toml", "taught", "reports", "exports")
_PLAIN_PATH = re.compile(r"\w[\w.-]*(/\w[\w.-]*){0,3}", re.ASCII)


def back_up(data: Path, target: Path) -> int:
    """Safe while a game is being played. Returns the number of files."""
    paths = [
        path for name in _KEPT[1:] for path in (data / name, *sorted((data / name).rglob("*")))
    ]
    names = (path.relative_to(data).as_posix() for path in paths if path.is_file())
    files = {name: data / name for name in names if _is_ours(name)}
    with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
        if (data / FILE_NAME).is_file():
            files[FILE_NAME] = _snapshot(data / FILE_NAME, Path(scratch) / FILE_NAME)
        if not files:
            raise Refused(_("There is nothing to back up in {folder}.", folder=str(data)))
        draft = Path(scratch) / "draft.zip"
        # A Pi without a network may have dated its files 1970, which zip cannot hold.
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.writestr(_MANIFEST, json.dumps({"version": VERSION}))
            for name, path in files.items():
                archive.write(path, name)
        draft.replace(target)
    return len(files)


def restore(data: Path, source: Path) -> Path | None:
    """Nothing changes unless the whole backup is sound. Returns where the old data went."""
    data.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=data) as scratch:
        _unpack(source, Path(scratch))
        stores = (f"{FILE_NAME}-wal", f"{FILE_NAME}-shm")
        old = [data / name for name in (*stores, *_KEPT) if (data / name).exists()]
        folders = (data / f"before-restore-{number}" for number in count(1))
        aside = next(folder for folder in folders if not folder.exists())
        for path in old:
            aside.mkdir(exist_ok=True)
            path.rename(aside / path.name)
        for path in Path(scratch).iterdir():
            path.rename(data / path.name)
    return aside if old else None


def _is_ours(name: str) -> bool:
    return bool(_PLAIN_PATH.fullmatch(name)) and name.split("/")[0] in _KEPT


def _snapshot(store: Path, target: Path) -> Path:
    try:
        with (
            closing(sqlite3.connect(f"{store.absolute().as_uri()}?mode=ro", uri=True)) as live,
            closing(sqlite3.connect(target)) as copy,
        ):
            live.backup(copy)
    except sqlite3.Error as error:
        raise Refused(_("The saved games cannot be read: {cause}.", cause=str(error))) from None
    return target


def _unpack(source: Path, folder: Path) -> None:
    newer = Refused(_("The file is from a newer Tableside."))
    try:
        with zipfile.ZipFile(source) as archive:
            members = archive.infolist()
            size = sum(member.file_size for member in members)
            if len(members) > _MOST_FILES or size > MOST_MEGABYTES * 1_000_000:
                raise Refused(_("The file is larger than {n} MB.", n=MOST_MEGABYTES))
            with archive.open(_MANIFEST) as manifest:
                if json.loads(manifest.read(1000))["version"] != VERSION:
                    raise newer
            for member in members:
                if _is_ours(member.filename):
                    (folder / member.filename).parent.mkdir(parents=True, exist_ok=True)
                    with (
                        archive.open(member) as packed,
                        (folder / member.filename).open("wb") as file,
                    ):
                        shutil.copyfileobj(packed, file)
        if (folder / FILE_NAME).exists():
            with closing(sqlite3.connect(folder / FILE_NAME)) as store:
                if store.execute("PRAGMA user_version").fetchone()[0] > len(MIGRATIONS):
                    raise newer
                if store.execute("PRAGMA quick_check").fetchone() != ("ok",):
                    raise sqlite3.DatabaseError
    except (
        zipfile.BadZipFile,
        zlib.error,
        sqlite3.Error,
        EOFError,
        LookupError,
        RuntimeError,
        TypeError,
        ValueError,
    ):
        raise Refused(_("This is not a Tableside backup, or it is cut off or damaged.")) from None
