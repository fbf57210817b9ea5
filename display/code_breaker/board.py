"""The board: the rows so far, which scroll, and the row being laid, which never leaves the view."""

from functools import partial

from display import icons, theme
from display.box import Box
from display.code_breaker import pegs
from display.dice import mark_die
from display.ui import Ui
from games.code_breaker.levels import Hint
from table.code_breaker.host import BreakerHost

_SHORTEST_ROW = 54
_PEG = 46
_GLIDE_S = 0.2
_LET_GO_S = 0.25
"""After a drag has rested this long, the rows glide into line."""


class Scroll:
    """Counted in rows."""

    def __init__(self) -> None:
        self._from = self._to = 0.0
        self._since = float("-inf")
        self._shown = 0.0
        self._most = 0

    def position(self, ui: Ui, most: int) -> float:
        """A new row brings the end into view."""
        if most != self._most:
            self._from, self._to, self._since, self._most = self._shown, most, ui.now, most
        self._shown = self._from + (self._to - self._from) * ui.progress(self._since, _GLIDE_S)
        return self._shown

    def drag(self, rows: float, now: float) -> None:
        self._shown = self._from = min(max(self._shown + rows, 0), self._most)
        self._to, self._since = round(self._from), now + _LET_GO_S


class Board:
    def __init__(self, host: BreakerHost) -> None:
        self._host = host
        self._scroll = Scroll()

    def draw(self, ui: Ui, area: Box) -> None:
        host, view = self._host, self._host.view
        ui.box(area, pegs.BOARD, 14)
        bar, window = area.inset(4).cut_right(6, 2)
        fitting = int(window.h // _SHORTEST_ROW)
        pitch, current = window.h / fitting, len(view.rows)
        most = max(0, current + (not view.over) - fitting)
        top = self._scroll.position(ui, most)
        ui.drag_area("rows", area, lambda _dx, dy: self._scroll.drag(-dy / pitch, ui.now))

        def row_box(index: float) -> Box:
            return Box(window.x, window.y + (index - top) * pitch, window.w, pitch)

        pinned = row_box(min(current, top + fitting - 1))
        earlier = window if view.over else window._replace(h=pinned.y - window.y)
        with ui.clipped(earlier):
            for index in range(int(top), min(current, int(top) + fitting + 1)):
                self._draw_played(ui, row_box(index), index, earlier)
        for index in range(current + (not view.over), min(host.level.rows, fitting)):
            self._draw_free(ui, row_box(index), index)
        if not view.over:
            self._draw_current(ui, pinned, current)
        if most:
            length = bar.h * fitting / (fitting + most)
            ui.box(bar, pegs.HOLE, 3)
            ui.box(Box(bar.x, bar.y + (bar.h - length) * top / most, bar.w, length), theme.MIST, 3)

    def _cells(self, row: Box) -> tuple[Box, Box, list[Box], Box]:
        """For the number, the copy button, the pegs and the hint."""
        number, rest = row.cut_left(28, 0)
        copy, rest = rest.cut_left(50, 0)
        hint, rest = rest.cut_right(78, 0)
        places = self._host.level.places
        return number, copy, rest.centred(min(rest.w, places * 68), row.h).columns(places, 0), hint

    def _draw_played(self, ui: Ui, box: Box, index: int, visible: Box) -> None:
        host, row = self._host, self._host.view.rows[index]
        number, copy, cells, hint = self._cells(box)
        marking = host.marking if host.marking and host.marking.row == index else None
        clashing = index in host.view.contradiction
        fill = theme.blend(
            pegs.BOARD, theme.STOP if clashing else theme.PAPER, 0.4 if clashing else 0.07
        )
        ui.box(box.inset(0, 2), fill, 10, theme.BRASS if marking else None)
        ui.text(str(index + 1), number.moved(3, 0), 20, theme.MIST)
        if clashing:
            ui.icon(icons.warning, copy.centred(30))
        elif host.laying:
            ui.icon(pegs.copy_icon, copy.centred(26), theme.MIST)
        for peg, cell in zip(row.pegs, cells, strict=True):
            pegs.draw_peg(ui, cell.centred(_PEG), peg)
        shown = Hint(marking.black, marking.white) if marking else row.hint
        pegs.draw_hint(ui, hint.centred(72, 48), shown, host.level.places)

        top, bottom = max(box.y, visible.y), min(box.bottom, visible.bottom)
        if bottom - top < theme.SMALLEST_TARGET or host.view.over:
            return
        copy, hint, *cells = (cell._replace(y=top, h=bottom - top) for cell in (copy, hint, *cells))
        if host.person_keeps:
            ui.target(f"hint-{index}", hint, partial(host.correct_hint, index))
        if host.laying:
            ui.target(f"copy-{index}", copy, lambda: host.by_touch().fill(row.pegs))
            for place, (peg, cell) in enumerate(zip(row.pegs, cells, strict=True)):
                if peg:
                    ui.target(f"peg-{index}-{place}", cell, partial(self._put, peg))

    def _draw_free(self, ui: Ui, box: Box, index: int) -> None:
        number, _copy, cells, _hint = self._cells(box)
        ui.text(str(index + 1), number.moved(3, 0), 20, theme.blend(theme.MIST, pegs.BOARD, 0.5))
        for cell in cells:
            pegs.draw_peg(ui, cell.centred(_PEG), None)

    def _draw_current(self, ui: Ui, box: Box, index: int) -> None:
        host, draft = self._host, self._host.draft
        number, pointer, cells, hint = self._cells(box)
        ui.box(box.inset(0, 1), theme.blend(pegs.BOARD, theme.BRASS, 0.2), 10, theme.BRASS, 2)
        ui.heading(str(index + 1), number.moved(3, 0), 20, theme.BRASS)
        ui.icon(icons.go, pointer.centred(20), theme.BRASS)
        for place, (peg, cell) in enumerate(
            zip(host.view.waiting or draft.pegs, cells, strict=True)
        ):
            if host.laying:
                ui.target(f"place-{place}", cell, partial(self._tap, place))
                if place == draft.chosen:
                    ui.box(cell.centred(50), theme.NIGHT, 12, theme.PAPER, 2)
            pegs.draw_peg(ui, cell.centred(_PEG - 2), peg)
        if host.laying:
            for place in draft.doubts:
                mark_die(ui, cells[place].centred(42))
        if (marking := host.marking) and marking.row == index:
            shown = Hint(marking.black, marking.white)
            pegs.draw_hint(ui, hint.centred(72, 48), shown, host.level.places)

    def _tap(self, place: int) -> None:
        self._host.by_touch().tap(place)

    def _put(self, colour: str) -> None:
        self._host.by_touch().put(colour)
