"""Saves the picture behind a reading, with the true pieces, if the owner asks."""

from collections.abc import Mapping
from functools import partial

from display import dice, icons, theme
from display.box import Box
from display.guard import Situation
from display.screen import Screen, Stage
from display.screens.dialog import Answer, Dialog
from display.screens.teaching import DrawPiece
from display.ui import Ui
from games.text import _
from table.camera import CameraState
from table.cues import Sound
from table.exports import report_misread
from table.sights import BOARD, CARDS, DICE, PEGS, SAFES, TILES, Evidence

_MOST_PIECES = 8
_MOST_LABELS, _COLUMNS = 50, 10
_NAMES = {
    DICE: _("The dice"),
    TILES: _("The tiles"),
    CARDS: _("The card"),
    PEGS: _("The pegs"),
    SAFES: _("The safe"),
    BOARD: _("The board"),
}


def ask_what_was_misread(stage: Stage, camera: CameraState, looks: Mapping[str, DrawPiece]) -> None:
    """`looks` draws the pieces of each kind that this game reads."""
    answers = [
        Answer(
            kind, _NAMES[kind], partial(stage.open, MisreadScreen(stage, camera, seen, looks[kind]))
        )
        for kind, seen in camera.readings.items()
        if kind in looks
    ]
    if len(answers) == 1 and answers[0].action:
        answers[0].action()
    else:
        stage.open(Dialog(stage, _("What was misread?"), [], answers))


class MisreadScreen(Screen):
    def __init__(
        self, stage: Stage, camera: CameraState, evidence: Evidence, draw_piece: DrawPiece
    ) -> None:
        super().__init__(stage)
        self._camera, self._evidence, self._draw_piece = camera, evidence, draw_piece
        self._png: bytes | None = None
        self._labels = list(evidence.read[:_MOST_PIECES])
        self._as_read: list[int | None] = list(range(len(self._labels)))
        """For each piece, its place in the reading. None for one that was missed."""
        self._picked: int | None = None

    def draw(self, ui: Ui) -> None:
        body = self.titled(ui, _("Report a misread"))
        if self._picked is not None:
            self._draw_choices(ui, body, self._picked)
            return
        footer, body = body.cut_bottom(66)
        view, side = body.cut_left(270, 16)
        ui.picture(self._evidence, view, self._picture)
        words, rest = side.cut_top(130)
        task = _("The picture is saved on this device, and goes nowhere else.")
        if self._evidence.labels:
            task = _("Make these match the picture. {saved}", saved=task)
            self._draw_pieces(ui, rest)
        ui.text(task, words, 25, align="left")
        ui.button("go", footer.columns(2)[1], _("Save the report"), self.go, theme.GO, icons.go)

    def go(self) -> None:
        evidence = self._evidence
        path = report_misread(self._camera.data, evidence, self._picture(), self._labels)
        for place, label in zip(self._as_read, self._labels, strict=True):
            if place is not None and label != evidence.read[place]:
                self._camera.learn(evidence, place, label)
        self._camera.readings.pop(evidence.kind, None)
        self.stage.close(self)
        self.stage.cues.add(Sound.SUCCESS, _("Saved as {file}.", file=path))

    def back(self) -> None:
        if self._picked is None:
            super().back()
        self._picked = None

    def situation(self) -> Situation:
        return Situation((self, self._picked))

    def _picture(self) -> bytes:
        self._png = self._png or self._evidence.picture()
        return self._png

    def _draw_pieces(self, ui: Ui, area: Box) -> None:
        strip, rest = area.cut_top(90)
        for index, box in enumerate(dice.die_boxes(strip, len(self._labels))):
            self._draw_piece(ui, box, self._labels[index])
            ui.target(f"piece-{index}", box, partial(setattr, self, "_picked", index))
        more = self._more if len(self._labels) < _MOST_PIECES else None
        ui.button("more", rest.cut_top(60)[0].columns(2)[0], _("One is missing"), more, size=22)

    def _draw_choices(self, ui: Ui, area: Box, index: int) -> None:
        footer, body = area.cut_bottom(56, 4)
        labels = self._evidence.labels[:_MOST_LABELS]
        rows = -(-len(labels) // _COLUMNS)
        columns = -(-len(labels) // rows)
        body = body.centred(min(body.w, 110 * columns), min(body.h, 110 * rows))
        for label, cell in zip(labels, body.grid(rows, columns, 2), strict=False):
            self._draw_piece(ui, cell.inset(2), label)
            ui.target(f"label-{label}", cell, partial(self._set, index, label))
        left_out = partial(self._set, index, None)
        ui.button("fewer", footer.columns(2)[0], _("Nothing lies there"), left_out, theme.STOP)

    def _set(self, index: int, label: str | None) -> None:
        self._picked = None
        if label:
            self._labels[index] = label
        else:
            del self._labels[index], self._as_read[index]

    def _more(self) -> None:
        self._picked = len(self._labels)
        self._labels.append(self._evidence.labels[0])
        self._as_read.append(None)
