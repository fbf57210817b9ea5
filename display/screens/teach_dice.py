"""Teaching a set of dice by showing each face once."""

from collections.abc import Sequence
from functools import partial

from display import dice, icons, theme
from display.screens.dialog import Answer, Dialog
from display.screens.keyboard import Keyboard
from display.screens.teaching import TeachingScreen
from display.stage import Stage
from display.ui import Ui
from games.text import _
from table.cues import Sound
from table.sights import Watch
from table.sights.dice import WatchLesson

_ANY_DIE = ("1", "2", "3", "4", "5", "6")


def ask_which_dice(stage: Stage) -> None:
    def teach(name: str, faces: Sequence[str]) -> None:
        stage.open(TeachDiceScreen(stage, name, faces))

    def ask_name() -> None:
        stage.open(Keyboard(stage, _("A name for these dice"), partial(teach, faces=_ANY_DIE)))

    answers = [
        Answer(game.rules.name, game.rules.title, partial(teach, game.rules.title, game.dice_faces))
        for game in stage.games
        if game.dice_faces
    ]
    answers += [
        Answer("other", _("Another game"), ask_name),
        Answer("cancel", _("Cancel"), colour=theme.STOP),
    ]
    stage.open(Dialog(stage, _("Which game are the dice from?"), [], answers))


class TeachDiceScreen(TeachingScreen):
    def __init__(self, stage: Stage, name: str, faces: Sequence[str]) -> None:
        super().__init__(stage)
        self._name = name
        self._faces = faces
        self._learned = 0

    def draw(self, ui: Ui) -> None:
        footer, body = self.titled(ui, _("Teach me your dice")).cut_bottom(64)
        row, body = body.cut_top(96)
        width = len(self._faces) * 78
        for index, box in enumerate(dice.die_boxes(row.centred(width, row.h), len(self._faces))):
            dice.draw_die(ui, box, self._faces[index], faded=index > self._learned)
            if index < self._learned:
                ui.tick_mark(box.cut_right(24)[0]._replace(h=24).moved(6, -6))
        picture, words = body.inset(60, 10).cut_left(170, 24)
        dice.draw_die(ui, picture.centred(160), self._faces[self._learned])
        task = _("Lay a die in the tray with this face up, take your hand away, and press Go.")
        self.draw_task(ui, words, task)
        label = _("Looking") if self.asking else _("It lies there")
        ui.button("go", footer.columns(2)[1], label, self.go, theme.GO, icons.go)

    def question(self) -> Watch:
        return WatchLesson(
            self._name,
            self._faces[self._learned],
            first=self._learned == 0,
            last=self._learned == len(self._faces) - 1,
            attempt=self.room.next_serial(),
            tray=self.room.tray,
        )

    def back(self) -> None:
        if self._learned == 0:
            super().back()
        self._learned = max(self._learned - 1, 0)
        self.drop_question()

    def on_learned(self) -> None:
        if self._learned < len(self._faces) - 1:
            self._learned += 1
            self.room.cue(Sound.READ)
        else:
            self.stage.close(self)
            self.room.cue(Sound.SUCCESS, _("Now I know the dice {name}.", name=self._name))
