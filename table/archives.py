"""Where the automatic backups lie, and what can still be read from one."""

import json
import lzma
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path

FOLDER = "backups"
MANIFEST = "tableside-backup.json"
ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    LookupError,
    OSError,
    OverflowError,
    RuntimeError,
    TypeError,
    ValueError,
)
"""What zipfile raises for one flipped bit or another."""


def automatic_backups(data: Path) -> list[Path]:
    """The newest first. They are numbered, since a Pi's dates cannot be trusted."""
    paths = (data / FOLDER).glob("*.zip")
    numbered = (path for path in paths if path.stem.isascii() and path.stem.isdecimal())
    return sorted(numbered, key=lambda path: -int(path.stem))


def whole_member(backup: Path, name: str, most_bytes: int) -> bytes:
    """Empty unless it is undamaged."""
    with suppress(*ZIP_FAULTS), zipfile.ZipFile(backup) as archive:
        if archive.getinfo(name).file_size <= most_bytes:
            return archive.read(name)
    return b""


def readable_part(backup: Path, name: str) -> bytes:
    """As far as it unpacks. Its end may be rubbish."""
    blocks = []
    with suppress(*ZIP_FAULTS), zipfile.ZipFile(backup) as archive, archive.open(name) as file:
        while block := file.read(4096):
            blocks.append(block)
    return b"".join(blocks)


def manifest_of(backup: Path) -> dict[str, object]:
    with suppress(ValueError, TypeError):
        return dict(json.loads(whole_member(backup, MANIFEST, 1000)))
    return {}
