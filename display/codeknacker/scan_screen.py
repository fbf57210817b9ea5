"""The board is read, shown for a check, and corrected."""

from collections.abc import Sequence
from functools import partial

from display import icons, theme
from display.box import Box
from display.canvas import Words
from display.codeknacker.board import BoardView, draw_palette, draw_symbol
from display.codeknacker.screen import KnackerScreen
from display.screens.play import PlayScreen
from display.screen import Stage
from display.stepper import draw_stepper
from display.ui import Ui
from games.codeknacker.moves import Cell
from games.codeknacker.state import KnackerState
from games.text import _, ngettext
from table.codeknacker.scanning import ScanHost
from table.sights.boards import BoardSeen, Outline
from table.sitting import Sitting

_MOST_GROUPS = 40


class ScanScreen(PlayScreen[ScanHost]):
    def __init__(self, stage: Stage, sitting: Sitting[KnackerState]) -> None:
        super().__init__(stage, ScanHost(stage.room, sitting, self._begin))

    def draw_game(self, ui: Ui, area: Box) -> None:
        host = self.host
        if host.marking and host.outline:
            self._draw_marking(ui, area, host.outline)
        elif host.asks_count:
            self._draw_groups(ui, area)
        elif host.seen:
            self._draw_check(ui, area, host.seen)
        else:
            footer, body = area.cut_bottom(64)
            mark, words = body.inset(60, 30).cut_top(130)
            ui.icon(icons.camera, mark.centred(120), theme.STEEL)
            ui.text(host.remedy(), words, 30)
            skip, corners = footer.columns(2)
            ui.button("stop", skip, _("Play without a scan"), self.stop, theme.STOP, icons.stop)
            if host.outline:
                ui.button("corners", corners, _("Corners and size"), host.mark_corners)

    def standings(self) -> Sequence[tuple[int, Words]]:
        return ()

    def prompted_seat(self) -> int | None:
        return None

    def back(self) -> None:
        if not self.host.step_back():
            self.host.sitting.discard()
            self.stage.go_home()

    def _draw_marking(self, ui: Ui, area: Box, outline: Outline) -> None:
        host, picture = self.host, self.host.picture
        footer, view = area.cut_bottom(58)
        if picture:
            view = ui.picture(picture, view, lambda: picture)

            def tapped(x: float, y: float) -> None:
                host.tap_corner((x - view.x) / view.w, (y - view.y) / view.h)

            ui.touch_area("view", view, tapped)
        else:
            ui.text(host.remedy(), view, 28)
        for number, (x, y) in enumerate(outline.corners, 1):
            spot = Box(view.x + x * view.w, view.y + y * view.h, 0, 0)
            ui.disc(spot.centred(30), None, theme.BRASS, 4)
            ui.disc(spot.centred(6), theme.STOP)
            ui.disc(spot.centred(24).moved(22, 22), theme.BRASS)
            ui.heading(str(number), spot.centred(24).moved(22, 22), 18, theme.INK)
        down, across, done = footer.columns(3)
        rows, columns = outline.rows, outline.columns
        label = _("{n} rows", n=rows)
        draw_stepper(ui, "rows", down, label, lambda way: host.resize(rows + way, columns))
        label = _("{n} columns", n=columns)
        draw_stepper(ui, "columns", across, label, lambda way: host.resize(rows, columns + way))
        read = self.go if len(outline.corners) == 4 else None
        ui.button("go", done, _("Read the board"), read, theme.GO, icons.go)

    def _draw_groups(self, ui: Ui, area: Box) -> None:
        """Two equal pictures show that there are fewer symbols than were found."""
        host, found = self.host, len(self.host.names)
        footer, body = area.cut_bottom(64)
        note, body = body.cut_top(34)
        ui.text(ngettext("I found this {n}.", "I found these {n}.", found), note, 22, theme.MIST)
        shown = host.names[:_MOST_GROUPS]
        rows = -(-len(shown) // 10)
        columns = -(-len(shown) // rows)
        side = min(body.w / columns, body.h / rows, 110)
        cells = body.centred(side * columns, side * rows).grid(rows, columns, 6)
        for name, cell in zip(shown, cells, strict=False):
            draw_symbol(ui, cell, name, host.pictures)
        counts = range(max(found - 5, 2), max(found - 5, 2) + 9)
        for count, box in zip(counts, footer.columns(len(counts), 6), strict=True):
            colour = theme.GO if count == found else theme.STEEL
            ui.button(f"symbols-{count}", box, str(count), partial(host.set_count, count), colour)

    def _draw_check(self, ui: Ui, area: Box, seen: BoardSeen) -> None:
        host = self.host
        left, side = area.cut_left(area.h)
        board = BoardView(host.rows, left)
        board.draw(ui, host.pictures)
        for cell in host.doubtful:
            board.mark_doubt(ui, cell, theme.STOP)
        board.on_tap(ui, self._pick)
        if host.picked:
            board.mark_doubt(ui, host.picked, theme.BRASS)
            close_up, palette = side.cut_top(100)
            cell_picture = seen.cells[host.picked[0] * len(host.rows[0]) + host.picked[1]]
            ui.picture(cell_picture, close_up, partial(bytes, cell_picture))
            names = [*[None] * bool(host.outline), *host.names]
            draw_palette(ui, palette, names, host.pictures, host.correct)
            return
        footer, side = side.cut_bottom(64)
        row, photo = side.cut_bottom(52)
        ui.picture(seen.photo, photo, lambda: seen.photo)
        if host.outline:
            corners, row = row.cut_right(row.w * 0.6)
            ui.button("corners", corners, _("Corners and size"), host.mark_corners, size=21)
        ui.text(ngettext("{n} symbol", "{n} symbols", len(host.names)), row, 22, theme.MIST)
        ui.go_and_stop(footer, (_("That is right"), self.go), (_("Look again"), self.stop))

    def _pick(self, cell: Cell) -> None:
        self.host.picked = None if cell == self.host.picked else cell

    def _begin(self, sitting: Sitting[KnackerState]) -> None:
        self.stage.go_home()
        self.stage.open(KnackerScreen(self.stage, sitting))
        start = _("Detectives on the torch, Burt {n} squares ahead.", n=sitting.match.state.burt)
        self.stage.cues.add(words=start)
