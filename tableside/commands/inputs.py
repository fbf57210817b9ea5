"""The files that commands read."""

from pathlib import Path
from typing import Any

from games.match import Match
from games.records import BadRecord, replay
from tableside.textfiles import NotText, read_text

_MOST_RECORD_BYTES = 4_000_000


def load_record(file: str) -> Match[Any]:
    """Raises BadRecord."""
    try:
        return replay(read_text(Path(file), _MOST_RECORD_BYTES))
    except NotText as error:
        raise BadRecord(error.line, error.reason) from None
