"""The list of players beside a game."""

from collections.abc import Sequence

from display import icons, theme
from display.box import Box
from display.canvas import Words
from display.ui import Ui


def draw_scoreboard(
    ui: Ui, area: Box, players: Sequence[str], scores: Sequence[Words], turn: int | None
) -> None:
    rows = area._replace(h=min(area.h, len(players) * 52)).rows(len(players), 3)
    for seat, row in enumerate(rows):
        side = min(row.h - 6, 32)
        badge, rest = row.inset(5, 0).cut_left(side, 6)
        if seat == turn:
            ui.box(row, theme.STEEL, 10, theme.SEATS[seat], 2)
            ui.icon(icons.go, badge.centred(side * 0.8), theme.SEATS[seat])
        else:
            ui.box(row, theme.DUSK, 10)
            ui.seat_badge(seat, badge.centred(side))
        score, name = rest.cut_right(84, 2)
        ui.heading(players[seat], name.centred(name.w, min(name.h, 30)), 23, align="left")
        ui.text(scores[seat], score.moved(-4, 0), 22, theme.BRASS, "right")
