"""Brings unreadable taught sets back from the automatic backups, and tells the players."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from games.errors import DeviceError
from table import taught
from table.archives import automatic_backups, whole_member
from table.losses import SetLoss
from table.notices import Notices
from table.taught import SetFolder, TaughtFile, UnreadableSet


class TaughtSets:
    def __init__(self, data: Path, notices: Notices, repair: bool) -> None:
        self._data, self._notices, self._repair = data, notices, repair
        self._checked: dict[str, list[int]] = {}

    def labels(self, kind: str) -> dict[str, tuple[str, ...]]:
        self._check(kind)
        return SetFolder(self._data, kind).labels()

    def check_all(self) -> None:
        for kind in taught.set_folders(self._data):
            self._check(kind)

    def _check(self, kind: str) -> None:
        sets = SetFolder(self._data, kind)
        with suppress(OSError):
            if self._checked.get(kind) != (saved_at := sets.saved_at()):
                self._checked[kind] = saved_at
                for unreadable in sets.unreadable():
                    self._mend(sets, unreadable)

    def _mend(self, sets: SetFolder, unreadable: UnreadableSet) -> None:
        notices, path = self._notices, unreadable.path
        mark = f"{path.parent.name}/{path.name}@{path.stat().st_mtime_ns}"
        copy = next((copy for _backup, copy in good_copies(self._data, unreadable)), None)
        if copy and self._repair and not unreadable.newer:
            # The notice comes first: a power cut must not leave an older set and no word of it.
            rescued = SetLoss(f"{mark} rescued", copy.name, rescued=True)
            notices.add(rescued)
            with suppress(DeviceError):
                sets.save(copy.name, copy.examples)
                if unreadable.path not in (each.path for each in sets.unreadable()):
                    return
            notices.withdraw(rescued)
        notices.add(SetLoss(mark, copy.name if copy else unreadable.name, rescued=False))


def good_copies(data: Path, unreadable: UnreadableSet) -> Iterator[tuple[Path, TaughtFile]]:
    """Each with the automatic backup that holds it, the newest first."""
    name = unreadable.path.relative_to(data).as_posix()
    for backup in automatic_backups(data):
        if copy := taught.parse(whole_member(backup, name, taught.MOST_BYTES)):
            yield backup, copy
