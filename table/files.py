"""Reads a file of limited size, and replaces one so that a power cut leaves the old or the new."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from games.errors import DataError
from games.text import _


def read_bytes(path: Path, most: int) -> bytes:
    """Raises DataError."""
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise DataError(_("The file cannot be read: {cause}.", cause=error.strerror)) from None
    if len(content) > most:
        raise DataError(_("The file is larger than {n} MB.", n=most // 1_000_000))
    return content


def first_unused(folder: Path, pattern: str) -> Path:
    """`pattern` is a name with {} for a number, which counts from 1."""
    paths = (folder / pattern.format(number) for number in count(1))
    return next(path for path in paths if not path.exists())


def move_into_place(draft: Path, target: Path) -> None:
    sync(draft)
    draft.replace(target)
    # Some file systems cannot sync a folder.
    with suppress(OSError):
        sync(target.parent)


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
