"""Best results, by player and level."""

from functools import partial

from display import icons, theme
from display.box import Box
from display.screen import Screen
from display.ui import Ui
from games.code_breaker.levels import LEVELS
from games.text import Text, _, ngettext
from table.code_breaker.bests import BESTS, bests_of
from table.code_breaker.host import BreakerHost

_PER_PAGE = 5


def in_rows(count: int) -> Text:
    return ngettext("{n} row", "{n} rows", count)


def draw_own_bests(ui: Ui, area: Box, host: BreakerHost) -> None:
    bests = bests_of(host.memory, host.players[0])
    title, table = area.inset(16, 10).cut_top(40, 4)
    words = _("A new best!") if host.new_best else _("Your best results")
    ui.heading(words, title, 26, theme.GLOW if host.new_best else theme.PAPER)
    for level, row in zip(LEVELS.values(), table.rows(len(LEVELS), 2), strict=True):
        ink = theme.BRASS if level == host.level else theme.MIST
        ui.text(level.title, row, 22, ink, "left")
        ui.text(in_rows(bests[level.name]) if level.name in bests else "-", row, 22, ink, "right")


class BestsScreen(Screen):
    _page = 0

    def draw(self, ui: Ui) -> None:
        footer, body = self.titled(ui, _("Best results")).cut_bottom(60)
        bests = self.stage.memory.get(BESTS)
        rule = _("A win counts when the device kept the secret and the coach stayed off.")
        if (pages := -(-len(bests) // _PER_PAGE)) > 1:
            pager, footer = footer.cut_right(240)
            ui.pager("bests", pager, self._page, pages, partial(setattr, self, "_page"))
        ui.text(rule, footer, 21, theme.MIST)
        heads, *rows = body.rows(_PER_PAGE + 1, 6)
        for level, cell in zip(LEVELS.values(), _cells(heads)[1], strict=True):
            ui.heading(level.title, cell, 24, theme.MIST)
        if not bests:
            ui.text(_("No code has been broken yet."), rows[1], 28)
        names = sorted(bests, key=str.casefold)[self._page * _PER_PAGE :]
        for name, row in zip(names, rows, strict=False):
            ui.box(row, theme.PANEL)
            label, cells = _cells(row)
            ui.heading(name, label.inset(12, 4), 26, align="left")
            for level, cell in zip(LEVELS.values(), cells, strict=True):
                if (count := bests[name].get(level.name)) is None:
                    continue
                crown, words = cell.inset(6, 0).cut_left(24, 4)
                ui.text(in_rows(count), words, 23, align="left")
                if count == min(each.get(level.name, count) for each in bests.values()):
                    ui.icon(icons.crown, crown.centred(24), theme.BRASS)

    def go(self) -> None:
        self.back()


def _cells(row: Box) -> tuple[Box, list[Box]]:
    label, rest = row.cut_left(210)
    return label, rest.columns(len(LEVELS))
