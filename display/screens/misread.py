"""Saves the last throw's picture with its true faces, if the owner asks."""

from functools import partial

from display import dice, icons, theme
from display.screen import Screen
from display.stage import Stage
from display.ui import Ui
from games.text import _
from table.cues import Sound
from table.exports import report_misread
from table.sights.dice import Evidence

_MOST_DICE = 8


class MisreadScreen(Screen):
    def __init__(self, stage: Stage, evidence: Evidence) -> None:
        super().__init__(stage)
        self._evidence = evidence
        self._png = evidence.picture()
        self._faces = list(evidence.read[:_MOST_DICE])
        self._picked: int | None = None

    def draw(self, ui: Ui) -> None:
        footer, body = self.titled(ui, _("Report a misread")).cut_bottom(66)
        view, side = body.cut_left(270, 16)
        ui.picture(self._png, view, lambda: self._png)
        words, rest = side.cut_top(130)
        strip, rest = rest.cut_top(90)
        task = _(
            "Make these dice match the picture. It is saved on this device, and goes nowhere else."
        )
        ui.text(task, words, 25, align="left")
        for index, box in enumerate(dice.die_boxes(strip, len(self._faces))):
            dice.draw_die(ui, box, self._faces[index])
            ui.target(f"die-{index}", box, partial(setattr, self, "_picked", index))
            if index == self._picked:
                dice.mark_die(ui, box)
        fewer, more = rest.cut_top(60)[0].columns(2)
        ui.button("fewer", fewer, _("One die fewer"), self._fewer if self._faces else None, size=22)
        ui.button(
            "more",
            more,
            _("One die more"),
            self._more if len(self._faces) < _MOST_DICE else None,
            size=22,
        )
        if self._picked is None:
            ui.button("go", footer.columns(2)[1], _("Save the report"), self.go, theme.GO, icons.go)
        else:
            dice.draw_face_picker(
                ui, footer, self._evidence.faces[:10], partial(self._set, self._picked)
            )

    def go(self) -> None:
        path = report_misread(self.room, self._png, self._evidence.dice_set, self._faces)
        self.room.last_throw = None
        self.stage.close(self)
        self.room.cue(Sound.SUCCESS, _("Saved as {file}.", file=path))

    def _set(self, index: int, face: str) -> None:
        self._faces[index], self._picked = face, None

    def _fewer(self) -> None:
        self._faces.pop(-1 if self._picked is None else self._picked)
        self._picked = None

    def _more(self) -> None:
        self._picked = len(self._faces)
        self._faces.append(self._evidence.faces[0])
