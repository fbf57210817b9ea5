"""Keeps what players say of a reading as examples, from which the camera learns that box."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from games.errors import DataError, DeviceError
from table.taught import SetFolder

_MOST_EXAMPLES = 6
"""For each label. The oldest goes first, and a slip of the finger with it."""


class Corrections:
    """They lie beside the taught sets, in the same format. Losing one loses no move."""

    def __init__(self, data: Path, kind: str) -> None:
        self.sets = SetFolder(data, f"{kind}-corrected")

    def load(self, set_name: str) -> Mapping[str, Sequence[bytes]]:
        with suppress(DataError):
            return self.sets.load(set_name)
        return {}

    def add(self, set_name: str, label: str, example: bytes) -> None:
        """A second word on the same picture takes the place of the first."""
        kept = {
            other: [each for each in some if each != example]
            for other, some in self.load(set_name).items()
        }
        kept[label] = [example, *kept.get(label, [])][:_MOST_EXAMPLES]
        with suppress(DataError, DeviceError):
            self.sets.save(set_name, {other: some for other, some in kept.items() if some})
