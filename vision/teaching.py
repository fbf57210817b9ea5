"""Learns the pieces of somebody's own box, from photos or from the camera."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from games.errors import DataError, DeviceError
from games.text import _
from kits.image import Image
from table.corrections import Corrections
from table.sights.dice import Tray
from table.sights.teaching import Learned, WatchExample
from table.taught import SetFolder, name_for_new_set
from vision import examples
from vision.cameras import Frame
from vision.cameras.drawn import tray_on_mat
from vision.cards import taught as cards
from vision.dice import library as dice
from vision.kinds import Kind
from vision.pegs import library as pegs
from vision.stillness import Motion, Stillness
from vision.tiles import taught as tiles
from vision.worker import WatcherContext

KINDS = {kind.name: kind for kind in (dice.KIND, tiles.KIND, cards.KIND, pegs.KIND)}
_STILL_S = 0.2


class SetBuilder:
    """Collects the examples of one set. A method that raises changes nothing."""

    def __init__(self, kind: Kind, name: str, data: Path) -> None:
        self._kind, self._data = kind, data
        self._name = name_for_new_set(name, kind.built_in)
        self._new: dict[str, list[Image]] = {}

    def show(self, label: str, image: Image, tray: Tray | None = None) -> int:
        """Learn from a picture in which every piece shows `label`. Returns how many it has."""
        shown = self._kind.cut(image, tray)
        others = {other: some for other, some in self._new.items() if other != label}
        if others and (problem := self._kind.clash(label, shown.examples, others)):
            raise DataError(problem)
        self._new[label] = [*shown.examples, *self._new.get(label, [])][: self._kind.most_examples]
        return shown.pieces

    def keep_only(self, labels: Collection[str]) -> None:
        if not (self._kind.adds or set(labels) <= set(self._new)):
            raise DeviceError(_("The camera was interrupted. Go back to the first piece."))
        self._new = {label: some for label, some in self._new.items() if label in labels}

    def save(self) -> None:
        kind, old = self._kind, {}
        if kind.adds:
            with suppress(DataError):
                old = kind.load(self._name, self._data)
        SetFolder(self._data, kind.name).save(self._name, examples.encode(old | self._new))
        # They were about other pieces, or about faults that the new set does not have.
        Corrections(self._data, kind.name).sets.remove(self._name)


class ExampleWatcher:
    def __init__(self, context: WatcherContext) -> None:
        self._data = context.data
        self._stillness = Stillness(_STILL_S)
        self._builder: SetBuilder | None = None

    def see(self, frame: Frame, watch: WatchExample) -> Learned | None:
        kind, tray = KINDS[watch.kind], None
        if frame.photo is None:
            # Dice are found anywhere in the picture. Tiles and cards have their place on the mat.
            tray = watch.tray or (tray_on_mat() if kind.adds else None)
        place = kind.place(frame.image, tray)
        if self._stillness.update(place, frame.at, watch) is not Motion.SETTLED:
            return None
        try:
            if self._builder is None or not watch.learned:
                self._builder = SetBuilder(kind, watch.set_name, self._data)
            self._builder.keep_only(watch.learned)
            self._builder.show(watch.label, frame.image, tray)
            if watch.last or kind.adds:
                self._builder.save()
        except (DataError, DeviceError) as refusal:
            return Learned(refusal.reason)
        return Learned()
