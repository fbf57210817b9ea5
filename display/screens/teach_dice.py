"""Which dice are to be taught."""

from collections.abc import Mapping, Sequence
from functools import partial

from display import dice, theme
from display.entry import GameEntry
from display.screen import Stage
from display.screens.dialog import Answer, Dialog
from display.screens.keyboard import Keyboard
from display.screens.teaching import Course, TeachingScreen
from games.text import _
from table.camera import CameraState
from table.sights import DICE

_ANY_DIE = ("1", "2", "3", "4", "5", "6")


def ask_which_dice(stage: Stage, camera: CameraState, games: Mapping[str, GameEntry]) -> None:
    def teach(name: str, faces: Sequence[str]) -> None:
        task = _("Lay a die in the tray with this face up, take your hand away, and press Go.")
        title, done = _("Teach me your dice"), _("Now I know the dice {name}.", name=name)
        course = Course(DICE, name, faces, title, dice.draw_fitted_die, lambda _face: task, done)
        stage.open(TeachingScreen(stage, camera, course))

    def ask_name() -> None:
        stage.open(Keyboard(stage, _("A name for these dice"), partial(teach, faces=_ANY_DIE)))

    answers = [
        Answer(game.rules.name, game.rules.title, partial(teach, game.rules.title, game.dice_faces))
        for game in games.values()
        if game.dice_faces
    ]
    answers += [
        Answer("other", _("Another game"), ask_name),
        Answer("cancel", _("Cancel"), colour=theme.STOP),
    ]
    stage.open(Dialog(stage, _("Which game are the dice from?"), [], answers))
