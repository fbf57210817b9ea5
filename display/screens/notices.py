"""What the warning button opens: news of damage first, and then the faults that last."""

from functools import partial

from display import theme
from display.screen import Stage
from display.screens.dialog import Answer, Dialog
from games.text import _
from table.losses import Loss

_TITLE = _("Something needs a look")
_MOST_LINES = 4


def show_notices(stage: Stage) -> None:
    if unread := stage.health.notices.unread():
        _show(stage, unread[0], first_line=0)
    elif warnings := stage.health.warnings():
        stage.open(Dialog(stage, _TITLE, warnings))


def _show(stage: Stage, loss: Loss, first_line: int) -> None:
    lines = [loss.headline(), *loss.details()]
    end = first_line + _MOST_LINES
    if end < len(lines):
        answer = Answer("ok", _("Read on"), partial(_show, stage, loss, end), theme.GO)
    else:
        answer = Answer("ok", _("OK"), partial(_mark_read, stage, loss), theme.GO)
    stage.open(Dialog(stage, _TITLE, lines[first_line:end], [answer]))


def _mark_read(stage: Stage, loss: Loss) -> None:
    stage.health.notices.mark_read(loss)
    show_notices(stage)
