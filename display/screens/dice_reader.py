"""The dice reader by itself, for any other game."""

import random
from collections.abc import Sequence
from functools import partial

from display import dice, icons, theme
from display.box import Box
from display.guard import Situation
from display.screen import Screen, Stage
from display.stepper import draw_stepper
from display.ui import Ui
from games.text import Text, _, ngettext
from table.camera import CameraState, next_serial
from table.cues import Sound
from table.sights import Sight, Watch
from table.sights.dice import DiceSeen, InTray, WatchDice

_PIPS = tuple("123456")
_MOST_SHOWN = 16
_MOST_ROLLED = 8


class DiceReaderScreen(Screen):
    """Shows what lies in the tray. With no camera, or on Go, the device rolls instead."""

    def __init__(self, stage: Stage, camera: CameraState, luck: random.Random) -> None:
        super().__init__(stage)
        self._camera, self._luck = camera, luck
        self._sets = {"pips": _PIPS, "numerals": (*_PIPS, "chip"), **self._camera.taught("dice")}
        self._set = "pips"
        self._status = InTray.EMPTY
        self._count = 2
        self._serial = next_serial()
        self.faces: list[str] = []
        self._unsure: list[int] = []

    def draw(self, ui: Ui) -> None:
        footer, body = self.titled(ui, _("Dice reader")).cut_bottom(64)
        words, tray = body.cut_bottom(70)
        ui.box(tray, theme.FELT, 16)
        self._draw_dice(ui, tray.inset(14))
        ui.heading(self._summary(), words, 44 if self.faces else 28, theme.BRASS)
        if self._unsure:
            dice.draw_face_picker(ui, footer, self._sets[self._set], self._correct)
            return
        sets, count, roll = footer.columns(3)
        if self._camera.works:
            labels = {"pips": _("Camera: pips"), "numerals": _("Camera: numerals")}
            ui.button("set", sets, labels.get(self._set, self._set), self._next_set, size=22)
        label = ngettext("{n} die", "{n} dice", self._count)
        draw_stepper(ui, "count", count, label, self._change_count)
        ui.button("go", roll, _("Roll"), self.go, theme.GO, icons.die)

    def go(self) -> None:
        if self._unsure:
            self._unsure.pop(0)
        else:
            self.faces = self._luck.choices(_PIPS, k=self._count)
            self.stage.cues.add(Sound.READ)

    def situation(self) -> Situation:
        return Situation((self, *self._unsure))

    def watches(self) -> Sequence[Watch]:
        return (WatchDice(None, self._serial, self._set, self._camera.tray),)

    def on_sight(self, sight: Sight) -> None:
        if not isinstance(sight, DiceSeen):
            return
        self._status = sight.status
        # The last throw stays on screen while the dice are picked up.
        if sight.dice:
            seen = sorted(sight.dice, key=lambda die: die.face)
            self.faces = [die.face for die in seen]
            self._unsure = [n for n, die in enumerate(seen[:_MOST_SHOWN]) if not die.sure]
            self.stage.cues.add(Sound.QUESTION if self._unsure else Sound.READ)

    def _draw_dice(self, ui: Ui, area: Box) -> None:
        shown = self.faces[:_MOST_SHOWN]
        if not shown:
            ui.icon(icons.die, area.centred(110), theme.blend(theme.FELT, theme.PAPER, 0.2))
            return
        rows = 1 if len(shown) <= 6 else 2
        cells = area.grid(rows, -(-len(shown) // rows), 14)
        for index, (face, cell) in enumerate(zip(shown, cells, strict=False)):
            box = cell.centred(min(cell.w, cell.h, 150))
            dice.draw_die(ui, box, face)
            ui.target(f"die-{index}", box, partial(self._unsure.insert, 0, index))
            if self._unsure[:1] == [index]:
                dice.mark_die(ui, box)

    def _summary(self) -> Text:
        if self._unsure:
            return _("What does the marked die show?")
        if self._status is InTray.HAND:
            return _("There is a hand over the tray")
        if not self.faces:
            return _("Throw any number of dice.") if self._camera.works else _("Go rolls the dice.")
        if all(face.isdecimal() for face in self.faces):
            return _("Total: {n}", n=sum(map(int, self.faces)))
        return ngettext("{n} die", "{n} dice", len(self.faces))

    def _correct(self, face: str) -> None:
        self.faces[self._unsure.pop(0)] = face

    def _change_count(self, way: int) -> None:
        self._count = min(max(self._count + way, 1), _MOST_ROLLED)

    def _next_set(self) -> None:
        names = list(self._sets)
        self._set = names[(names.index(self._set) + 1) % len(names)]
