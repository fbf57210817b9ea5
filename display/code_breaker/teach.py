"""The course in one's own pegs or bricks."""

from display.box import Box
from display.code_breaker.pegs import draw_peg
from display.screens.teaching import Course, TeachingScreen
from display.screen import Stage
from display.ui import Ui
from games.code_breaker.levels import COLOUR_NAMES
from games.text import Text, _
from table.code_breaker.strip import StripEyes
from table.sights import PEGS
from table.sights.pegs import GAP


def draw_named_peg(ui: Ui, box: Box, colour: str) -> None:
    draw_peg(ui, box.centred(min(box.w, box.h)), None if colour == GAP else colour)


def teach_pegs(stage: Stage, eyes: StripEyes) -> None:
    assert eyes.peg_set
    title, done = _("Teach me your pegs"), _("Now I know your pegs.")
    course = Course(
        PEGS,
        eyes.peg_set,
        eyes.to_teach,
        title,
        draw_named_peg,
        _task,
        done,
        False,
        eyes.look_afresh,
    )
    stage.open(TeachingScreen(stage, course))


def _task(colour: str) -> Text:
    return _(
        "Lay only your piece for {colour} in a ring of the strip, and press Go. "
        "If you have none, another colour can stand in.",
        colour=COLOUR_NAMES[colour],
    )
