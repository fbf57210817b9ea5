"""Keeps what players say of a reading as examples, from which the camera learns that box."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from games.errors import DataError, DeviceError
from table.taught import SetFolder

_MOST_EXAMPLES = 6
"""For each label. The oldest goes first, and a slip of the finger with it."""
_MOST_AT_ONCE = 12


class Corrections:
    """They lie beside the taught sets, in the same format. Losing one loses no move."""

    def __init__(self, data: Path, kind: str) -> None:
        self.sets = SetFolder(data, f"{kind}-corrected")

    def load(self, set_name: str) -> Mapping[str, Sequence[bytes]]:
        with suppress(DataError):
            return self.sets.load(set_name)
        return {}

    def replace(self, set_name: str, examples: Iterable[tuple[str, bytes]]) -> None:
        """For pieces that were all checked at once. The first of each label are kept."""
        kept: dict[str, list[bytes]] = {}
        for label, example in examples:
            kept[label] = [*kept.get(label, []), example][:_MOST_AT_ONCE]
        with suppress(DataError, DeviceError):
            self.sets.save(set_name, kept)

    def add(self, set_name: str, label: str, example: bytes) -> None:
        """A second word on the same picture takes the place of the first."""
        kept = {
            other: [each for each in some if each != example]
            for other, some in self.load(set_name).items()
        }
        kept[label] = [example, *kept.get(label, [])][:_MOST_EXAMPLES]
        with suppress(DataError, DeviceError):
            self.sets.save(set_name, {other: some for other, some in kept.items() if some})
