"""Files that the owner asks for on screen: a game's record, or a misread."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from games.errors import DeviceError
from games.match import Match
from games.records import as_text
from games.text import _
from table.files import first_unused
from table.sights import DICE, Evidence


def public_record(match: Match[Any]) -> str:
    """A finished game has no secrets."""
    return as_text(match.lines() if match.state.over else match.lines_seen_by(None))


def export_record(data: Path | None, game_id: int, match: Match[Any]) -> str:
    """Returns the file's place in the data folder."""
    with _folder(data, "exports") as folder:
        path = folder / f"{match.rules.name}-{game_id}.jsonl"
        path.write_text(public_record(match), encoding="utf-8")
    return f"{folder.name}/{path.name}"


def report_misread(data: Path | None, evidence: Evidence, png: bytes, truth: Sequence[str]) -> str:
    """The folder is in the form that the photo benchmark reads."""
    with _folder(data, "reports") as folder:
        path = first_unused(folder, "{:04}.png")
        path.write_bytes(png)
        label = {"file": path.name, "set": evidence.set_name, **evidence.facts}
        if evidence.kind == DICE:
            label |= {"faces": sorted(truth), "view": "top"}
        else:
            label |= {"kind": evidence.kind, "pieces": [{"name": name} for name in truth]}
        with (folder / "labels.jsonl").open("a", encoding="utf-8") as labels:
            labels.write(json.dumps(label) + "\n")
    return f"{folder.name}/{path.name}"


@contextmanager
def _folder(data: Path | None, name: str) -> Iterator[Path]:
    if data is None:
        raise DeviceError(_("There is no data folder to save it in."))
    try:
        (data / name).mkdir(parents=True, exist_ok=True)
        yield data / name
    except OSError as error:
        raise DeviceError(_("It cannot be saved: {cause}.", cause=error.strerror)) from None
