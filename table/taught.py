"""The files of taught sets: a few small pictures per label, for any kind of piece."""

import hashlib
import os
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from games.records import explain
from games.rules import Refused
from games.text import _

LONGEST_NAME = 40
MOST_LABELS = 60
_MOST_BYTES = 4_000_000

_Label = Annotated[str, StringConstraints(min_length=1, max_length=LONGEST_NAME)]
_Pictures = Annotated[list[bytes], Field(min_length=1, max_length=20)]


class TaughtFile(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", defer_build=True)

    version: Literal[1]
    name: _Label
    examples: Annotated[dict[_Label, _Pictures], Field(min_length=1, max_length=MOST_LABELS)]
    """PNG pictures."""


def is_built_in(name: str, built_in: Collection[str]) -> bool:
    return name.strip().lower() in built_in


def name_for_new_set(name: str, built_in: Collection[str]) -> str:
    """Raises Refused."""
    if is_built_in(name, built_in):
        raise Refused(_('"{name}" is a built-in set. Choose another name.', name=name))
    return name.strip()


class Shelf:
    """The taught sets of one kind of piece, such as "dice". Methods raise Refused."""

    def __init__(self, data: Path, kind: str) -> None:
        self._folder = data / "taught" / kind

    def labels(self) -> dict[str, tuple[str, ...]]:
        """By the name of each set that can be opened."""
        found = {}
        for path in self._folder.glob("*.json"):
            with suppress(Refused):
                taught = _read(path)
                found[taught.name] = tuple(taught.examples)
        return dict(sorted(found.items()))

    def has(self, name: str) -> bool:
        return self._path(name).is_file()

    def require(self, name: str, built_in: Collection[str]) -> None:
        """The refusal lists the sets that there are."""
        if not self.has(name):
            sets = [*built_in, *self.labels()]
            raise Refused(
                _('There is no set "{name}". The sets are: {sets}.', name=name, sets=sets)
            )

    def saved_at(self) -> list[int]:
        """Changes whenever a set is taught."""
        return [path.stat().st_mtime_ns for path in self._folder.glob("*.json")]

    def load(self, name: str) -> Mapping[str, Sequence[bytes]]:
        return _read(self._path(name)).examples

    def save(self, name: str, examples: Mapping[str, Sequence[bytes]]) -> None:
        """Replaces a set of that name whole, or not at all."""
        try:
            taught = TaughtFile.model_validate({"version": 1, "name": name, "examples": examples})
            self._folder.mkdir(parents=True, exist_ok=True)
            draft = self._path(name).with_suffix(".draft")
            with draft.open("w", encoding="utf-8") as file:
                file.write(taught.model_dump_json())
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._path(name))
        except ValidationError as error:
            raise Refused(explain(error)) from None
        except OSError as error:
            raise Refused(_("The set cannot be saved: {cause}.", cause=error.strerror)) from None

    def _path(self, name: str) -> Path:
        # A digest keeps any name out of the path, and makes letter case not matter.
        folded = unicodedata.normalize("NFC", name.strip()).casefold()
        digest = hashlib.sha256(folded.encode(errors="replace")).hexdigest()
        return self._folder / f"{digest[:16]}.json"


def _read(path: Path) -> TaughtFile:
    try:
        with path.open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
        if len(content) > _MOST_BYTES:
            raise Refused(_("The file is larger than {n} MB.", n=_MOST_BYTES // 1_000_000))
        return TaughtFile.model_validate_json(content.removeprefix(b"\xef\xbb\xbf"))
    except OSError as error:
        raise Refused(_("The file cannot be read: {cause}.", cause=error.strerror)) from None
    except ValidationError:
        raise Refused(
            _("The taught set in {file} is damaged, or from a newer Tableside.", file=path.name)
        ) from None
