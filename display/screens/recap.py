"""The public moves of the last round."""

from collections.abc import Sequence
from functools import partial

from display import icons, theme
from display.box import Box
from display.screen import Screen, Stage
from display.ui import Ui
from games.text import Text, _

_LINE, _PER_PAGE = 40, 8


def draw_recap(ui: Ui, area: Box, lines: Sequence[Text]) -> None:
    """The newest lines that fit. The last one stands out."""
    ui.box(area, theme.PANEL, 14)
    area = area.inset(14, 6)
    if not lines:
        ui.text(_("No move has been made yet."), area, 24, theme.MIST)
    shown = lines[-max(int(area.h // _LINE), 1) :]
    rows = area._replace(h=min(area.h, len(shown) * _LINE)).rows(len(shown), 0)
    for line, row in zip(shown, rows, strict=True):
        ui.text(line, row, 24, theme.PAPER if row is rows[-1] else theme.MIST, "left")


class RecapScreen(Screen):
    def __init__(self, stage: Stage, lines: Sequence[Text]) -> None:
        super().__init__(stage)
        self._lines = lines
        self._pages = -(-len(lines) // _PER_PAGE)
        self._page = max(self._pages - 1, 0)

    def draw(self, ui: Ui) -> None:
        footer, body = self.titled(ui, _("The last round")).cut_bottom(58)
        newer = (max(self._pages, 1) - 1 - self._page) * _PER_PAGE
        draw_recap(ui, body, self._lines[: len(self._lines) - newer][-_PER_PAGE:])
        pager, done = footer.columns(2)
        if self._pages > 1:
            ui.pager("page", pager, self._page, self._pages, partial(setattr, self, "_page"))
        ui.button("go", done, _("Play on"), self.go, theme.GO, icons.go)

    def go(self) -> None:
        self.back()
