"""The files of taught sets: a few small pictures per label, for any kind of piece."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from games.errors import DataError, DeviceError, explain
from games.text import Text, _
from table.files import first_unused, move_into_place, read_bytes

LONGEST_NAME = 40
MOST_LABELS = 60
VERSION = 1
MOST_BYTES = 4_000_000
_NAME = re.compile(rb'"name"\s*:\s*("(?:[^"\\]|\\.)*")')

_Label = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_NAME)]
_Pictures = Annotated[list[bytes], Field(min_length=1, max_length=20)]


class TaughtFile(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", defer_build=True)

    version: Literal[1]
    name: _Label
    examples: Annotated[dict[_Label, _Pictures], Field(min_length=1, max_length=MOST_LABELS)]
    """PNG pictures."""


@dataclass(frozen=True)
class UnreadableSet:
    path: Path
    name: str
    """The file's name, if the set's own is gone too."""
    newer: bool
    """It is whole, but in a later release's format."""

    @property
    def reason(self) -> Text:
        if self.newer:
            return _(
                'The taught set "{name}" is from a newer Tableside, or damaged.', name=self.name
            )
        return _('The taught set "{name}" is damaged. Teach it again.', name=self.name)


def is_built_in(name: str, built_in: Collection[str]) -> bool:
    return name.strip().lower() in built_in


def name_for_new_set(name: str, built_in: Collection[str]) -> str:
    """Raises DataError."""
    if is_built_in(name, built_in):
        raise DataError(_('"{name}" is a built-in set. Choose another name.', name=name))
    return name.strip()


class SetFolder:
    """The taught sets of one kind of piece, such as "dice".

    Methods raise DataError for a name or a file that is wrong, and DeviceError if saving fails.
    """

    def __init__(self, data: Path, kind: str) -> None:
        self._folder = data / "taught" / kind

    def labels(self) -> dict[str, tuple[str, ...]]:
        """By the name of each set that can be opened."""
        sets = filter(None, map(_if_readable, self._folder.glob("*.json")))
        return dict(sorted((taught.name, tuple(taught.examples)) for taught in sets))

    def unreadable(self) -> list[UnreadableSet]:
        """The sets that `labels` leaves out."""
        paths = sorted(self._folder.glob("*.json"))
        return [_describe(path) for path in paths if not _if_readable(path)]

    def require(self, name: str, built_in: Collection[str]) -> None:
        """The refusal lists the sets that there are."""
        if not self._path(name).is_file():
            broken = (_("{name} (unreadable)", name=each.name) for each in self.unreadable())
            sets = [*built_in, *self.labels(), *broken]
            raise DataError(
                _('There is no set "{name}". The sets are: {sets}.', name=name, sets=sets)
            )

    def saved_at(self) -> list[int]:
        """Changes whenever a set is taught."""
        return [path.stat().st_mtime_ns for path in self._folder.glob("*.json")]

    def load(self, name: str) -> Mapping[str, Sequence[bytes]]:
        return _read(self._path(name), name.strip()).examples

    def save(self, name: str, examples: Mapping[str, Sequence[bytes]]) -> None:
        """Replaces a set of that name whole, or not at all. An unreadable one is kept beside it."""
        try:
            fields = {"version": VERSION, "name": name, "examples": examples}
            self._write(self._path(name), TaughtFile.model_validate(fields).model_dump_json())
        except ValidationError as error:
            raise DataError(explain(error)) from None
        except OSError as error:
            raise DeviceError(
                _("The set cannot be saved: {cause}.", cause=error.strerror)
            ) from None

    def remove(self, name: str) -> None:
        with suppress(OSError):
            self._path(name).unlink()

    def _write(self, path: Path, content: str) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft")
        draft.write_text(content, encoding="utf-8")
        if path.is_file() and not _if_readable(path):
            first_unused(self._folder, path.stem + ".damaged-{}").write_bytes(path.read_bytes())
        move_into_place(draft, path)

    def _path(self, name: str) -> Path:
        return self._folder / _file_name(name)


def set_folders(data: Path) -> dict[str, SetFolder]:
    """By each kind of piece that has been taught."""
    return {folder.name: SetFolder(data, folder.name) for folder in sorted(data.glob("taught/*/"))}


def unreadable_sets(data: Path) -> list[UnreadableSet]:
    return [each for sets in set_folders(data).values() for each in sets.unreadable()]


def parse(content: bytes) -> TaughtFile | None:
    try:
        return TaughtFile.model_validate_json(content.removeprefix(b"\xef\xbb\xbf"))
    except ValidationError:
        return None


def _file_name(name: str) -> str:
    # A digest keeps any name out of the path, and makes letter case not matter.
    folded = unicodedata.normalize("NFC", name.strip()).casefold()
    return hashlib.sha256(folded.encode(errors="replace")).hexdigest()[:16] + ".json"


def _read(path: Path, name: str | None = None) -> TaughtFile:
    if (taught := parse(read_bytes(path, MOST_BYTES))) is None:
        raise DataError(_describe(path, name).reason)
    return taught


def _if_readable(path: Path) -> TaughtFile | None:
    with suppress(DataError):
        return _read(path)
    return None


def _describe(path: Path, name: str | None = None) -> UnreadableSet:
    newer = False
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
        # The name stands near the start, so a file that is cut off usually still has it.
        if name is None and (found := _NAME.search(content)):
            written = json.loads(found[1])
            name = written if _file_name(written) == path.name else None
        newer = json.loads(content)["version"] > VERSION
    return UnreadableSet(path, name or path.name, newer)
