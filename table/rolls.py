"""Getting a roll from the camera, from taps or from the device, for any game with dice."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from games.errors import Refused
from games.text import Text, _, ngettext
from table.cues import Sound
from table.room import Room
from table.sights.dice import DiceSeen, Die, InTray, WatchDice

BY_HAND, BY_DEVICE = "tap", "device"
"""The other sources of dice are the names of sets that the camera reads, after CAMERA."""
CAMERA = "camera:"

Faces = tuple[str, ...]


@dataclass
class Slot:
    """One die of a roll that is not yet settled."""

    face: str | None
    sure: bool
    likeliest: Faces
    seen: int | None = None
    """Which die of the camera's reading this is."""


class RollTaker:
    """A certain roll goes straight to `accept`. Any other waits in `slots` as a question."""

    def __init__(
        self,
        room: Room,
        source: str,
        faces: Faces,
        aliases: Mapping[str, str],
        accept: Callable[[Faces], None],
    ) -> None:
        """`aliases` say which of the game's `faces` an ordinary die's face stands for."""
        self._room = room
        self._source = source
        self._aliases = aliases
        self._accept = accept
        self.faces = faces
        self.count = 0
        self.slots: list[Slot] = []
        self.seen = DiceSeen(InTray.EMPTY)
        self._counted = room.next_serial()
        self._proposed = self.seen
        self._taken: tuple[DiceSeen, list[Slot]] = (self.seen, [])

    @property
    def by_device(self) -> bool:
        return self._source == BY_DEVICE

    @property
    def by_camera(self) -> bool:
        return self._source.startswith(CAMERA) and self._room.camera_works

    @property
    def asking(self) -> int | None:
        """The die whose face is in question."""
        if len(self.slots) != self.count:
            return None
        return next((index for index, slot in enumerate(self.slots) if not slot.sure), None)

    def expect(self, count: int) -> None:
        """Wait for a roll of `count` dice, or for none if it is 0."""
        self.count = count
        self.slots = []

    def dismiss(self) -> None:
        """Whatever lies in the tray is not a new roll."""
        self.slots = []
        self._counted = self._room.next_serial()

    def watches(self) -> Sequence[WatchDice]:
        if not self._source.startswith(CAMERA):
            return ()
        dice_set = self._source.removeprefix(CAMERA)
        return (WatchDice(self.count, self._counted, dice_set, self._room.tray),)

    def on_sight(self, seen: DiceSeen) -> None:
        self.seen = seen
        self._room.note(seen.evidence)
        if not self.count:
            return
        if seen.status in (InTray.THROWN, InTray.PERHAPS_THROWN):
            self._propose(seen.dice, confirm=seen.status is InTray.PERHAPS_THROWN)
        elif seen.status is InTray.EMPTY and any(
            slot.likeliest != self.faces for slot in self.slots
        ):
            self.slots = []

    def go(self) -> None:
        """Confirm the open question, or take the dice as they lie, or start tapping them in."""
        if len(self.slots) > self.count:
            raise Refused(self.prompt())
        if self.slots:
            index = self.asking
            face = None if index is None else self.slots[index].face
            if index is None:
                self._finish_if_settled()
            elif face is None:
                raise Refused(self.prompt())
            else:
                self.answer(index, face)
        elif self.by_camera and self.seen.status is InTray.LYING:
            self._propose(self.seen.dice, confirm=True)
        else:
            self.tap_in()

    def tap_in(self) -> None:
        self.slots = [Slot(None, False, self.faces) for _die in range(self.count)]

    def answer(self, index: int, face: str) -> None:
        self.slots[index].face, self.slots[index].sure = face, True
        self._learn(self._proposed, self.slots[index])
        self._finish_if_settled()

    def corrected(self, roll: Faces, index: int, face: str) -> None:
        """That die of `roll` really shows `face`."""
        seen, slots = self._taken
        if tuple(slot.face for slot in slots) == roll:
            slots[index].face = face
            self._learn(seen, slots[index])

    def question(self, index: int) -> None:
        """A die of the open roll was tapped: leave it out if there are too many, else ask again."""
        if len(self.slots) > self.count:
            del self.slots[index]
        else:
            self.slots[index].sure = False

    def prompt(self) -> Text:
        extra = len(self.slots) - self.count
        if extra > 0:
            return ngettext(
                "{n} die too many. Take it out, or tap it.",
                "{n} dice too many. Take them out, or tap them.",
                extra,
            )
        if self.asking is not None:
            if self.slots[self.asking].face is not None:
                return _("What does the marked die show?")
            return _(
                "Tap what die {number} of {count} shows.", number=self.asking + 1, count=self.count
            )
        if self.slots:
            return _("Is this the roll? Go confirms it.")
        if self.by_device:
            return ngettext("Go rolls {n} die.", "Go rolls {n} dice.", self.count)
        return ngettext("Throw {n} die.", "Throw {n} dice.", self.count)

    def go_label(self) -> Text:
        """What Go does while no question is open."""
        if self.by_device:
            return _("Roll")
        if self.by_camera and self.seen.status is InTray.LYING:
            return _("Take the dice as they lie")
        return _("Tap the roll in")

    def camera_status(self) -> Text:
        if not self.by_camera:
            return _("Roll, then tap the dice in")
        return {
            InTray.MOVING: _("Waiting for the dice to lie still"),
            InTray.HAND: _("There is a hand over the tray"),
            InTray.LYING: _("Pick up the dice and throw"),
        }.get(self.seen.status, _("Watching the tray"))

    def _propose(self, dice: Sequence[Die], confirm: bool) -> None:
        self._proposed = self.seen
        self.slots = [self._slot(die, number) for number, die in enumerate(dice)]
        self.slots += [Slot(None, False, self.faces) for _die in range(self.count - len(dice))]
        if not confirm:
            self._finish_if_settled()
        if self.slots:
            self._room.cue(Sound.QUESTION)

    def _slot(self, die: Die, number: int) -> Slot:
        named = [self._aliases.get(face, face) for face in (die.face, *die.likeliest)]
        likeliest = tuple(
            face for face in dict.fromkeys([*named, *self.faces]) if face in self.faces
        )
        return Slot(likeliest[0], die.sure and named[0] == likeliest[0], likeliest, number)

    def _learn(self, seen: DiceSeen, slot: Slot) -> None:
        if slot.seen is None or not seen.dice[slot.seen].steady:
            return
        # Several faces of an ordinary die may stand for one of the game's.
        faces = seen.dice[slot.seen].likeliest
        if face := next(
            (each for each in faces if self._aliases.get(each, each) == slot.face), None
        ):
            self._room.learn(seen.evidence, slot.seen, face)

    def _finish_if_settled(self) -> None:
        if len(self.slots) == self.count and self.asking is None:
            faces = tuple(slot.face for slot in self.slots if slot.face)
            self._taken = (self._proposed, self.slots)
            self.dismiss()
            self._accept(faces)
