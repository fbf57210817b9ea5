"""The play screen of a game that brings none: scores, dice, the last moves and a button a move."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from display import dice, theme
from display.box import Box
from display.canvas import Words
from display.scoreboard import draw_scoreboard
from display.screens.modal import FOOTER
from display.screens.play import PlayScreen
from display.screens.recap import draw_recap
from display.ui import Ui
from table.dice import Dice
from table.host import Host
from table.plain import Choosing, in_words

_ROWS, _COLUMNS = 3, 4


class PlainScreen(PlayScreen[Host[Any]]):
    """A subclass may override `draw_table` alone. It shows the state's `scores`, if any."""

    _page = 0

    def draw_table(self, ui: Ui, area: Box) -> None:
        draw_recap(ui, area, self.host.recap())

    def standings(self) -> Sequence[tuple[int, Words]]:
        scores, winners = self._scores(), self.host.view.winners
        order = sorted(range(len(scores)), key=lambda s: (s not in winners, -(scores[s] or 0)))
        return [(seat, "" if scores[seat] is None else str(scores[seat])) for seat in order]

    def draw_game(self, ui: Ui, area: Box) -> None:
        host = self.host
        footer, area = area.cut_bottom(FOOTER)
        if rolls := next((each for each in host.observers if isinstance(each, Dice)), None):
            tray, area = area.cut_bottom(92)
            ui.box(tray, theme.FELT, 16)
            dice.draw_tray(ui, tray.inset(14, 8), rolls)
        side, area = area.cut_right(226)
        results = dict(self.standings())
        draw_scoreboard(ui, side, host.players, [results[s] for s in sorted(results)], host.asked)
        if isinstance(host.mode, Choosing):
            keys, area = area.cut_bottom(min(_ROWS, -(-len(host.mode.moves) // _COLUMNS)) * 60)
            self._draw_moves(ui, keys, host.mode)
        self.draw_table(ui, area)
        self.draw_buttons(ui, footer)

    def _draw_moves(self, ui: Ui, area: Box, mode: Choosing) -> None:
        moves, cells = list(enumerate(mode.moves)), area.grid(round(area.h / 60), _COLUMNS)
        if len(moves) > len(cells):
            more = partial(setattr, self, "_page", self._page + 1)
            ui.button("more", cells.pop(), "...", more, theme.PANEL)
            moves = moves[self._page % -(-len(moves) // len(cells)) * len(cells) :]
        for (number, move), cell in zip(moves, cells, strict=False):
            ui.button(f"move-{number}", cell, in_words(move), partial(self.host.play, move))

    def _scores(self) -> Sequence[int | None]:
        return getattr(self.host.view, "scores", [None] * len(self.host.players))
