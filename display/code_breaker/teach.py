"""Teaching one's own pegs or bricks, in the board's place."""

from display import theme
from display.box import Box
from display.code_breaker import pegs
from display.ui import Ui
from games.code_breaker.levels import COLOUR_NAMES
from games.text import _
from table.code_breaker.host import BreakerHost
from table.code_breaker.teaching import Teaching


def draw_teaching(ui: Ui, area: Box, host: BreakerHost, teaching: Teaching) -> None:
    footer, body = area.cut_bottom(64)
    row, body = body.cut_top(90)
    for index, box in enumerate(pegs.peg_boxes(row, len(teaching.colours), 68)):
        later = index > teaching.learned
        pegs.draw_peg(ui, box.inset(14) if later else box, teaching.colours[index])
        if index < teaching.learned:
            ui.tick_mark(Box(box.right - 22, box.y - 2, 24, 24))
    colour = teaching.colours[teaching.learned]
    picture, words = body.inset(50, 10).cut_left(170, 24)
    pegs.draw_peg(ui, picture.centred(160), colour)
    task = _(
        "Lay only your piece for {colour} in a ring of the strip, and press Go. "
        "If you have none, another colour can stand in.",
        colour=COLOUR_NAMES[colour],
    )
    ink = theme.BRASS if teaching.problem else theme.PAPER
    ui.text(teaching.problem or task, words, 28, ink, "left")
    label = _("Looking") if teaching.asking else _("It lies there")
    ui.go_and_stop(footer, (label, host.go), (_("Cancel"), host.stop))
