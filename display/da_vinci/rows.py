"""The players' rows."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from display import icons, theme
from display.box import Box
from display.da_vinci.tiles import TABLE, draw_mark, draw_tile, draw_value, tile_box
from display.ui import Ui
from games.da_vinci.moves import Value
from games.da_vinci.state import Row, Spot, VinciState
from games.text import _, ngettext

_PLATE = 118
_TALLEST = 124


@dataclass
class Rows:
    """One frame of them. Secrets are drawn if `view` holds any."""

    view: VinciState
    tappable: Collection[Spot] = ()
    on_tile: Callable[[Spot], object] = lambda _spot: None
    marked: Spot | None = None
    call: Value | None = None
    """Shown on the marked tile, as a question."""
    on_gap: Callable[[int], object] | None = None
    """Opens the gaps in the row of the player to act."""
    good_gaps: Collection[int] = ()
    blanks: Mapping[int, int] = field(default_factory=dict)
    """By seat, the tiles whose colours have yet to be entered."""

    def draw(self, ui: Ui, area: Box, active: int | None) -> None:
        count = len(self.view.rows)
        area = area.centred(area.w, min(area.h, count * (_TALLEST + 4)))
        for seat, band in enumerate(area.rows(count, 4)):
            ui.box(band, TABLE, 12)
            plate, strip = band.cut_left(_PLATE, 6)
            self._draw_plate(ui, plate, seat, seat == active)
            row = self.view.rows[seat]
            if self.on_gap and seat == self.view.turn:
                self._draw_with_gaps(ui, strip, row, self.on_gap)
            else:
                self._draw_row(ui, strip.cut_right(4, 0)[1], seat, row)

    def _draw_plate(self, ui: Ui, box: Box, seat: int, active: bool) -> None:
        view, colour = self.view, theme.SEATS[seat]
        ui.box(box, colour if active else theme.DUSK, 12, colour, 2)
        ink, soft = (theme.INK, theme.INK) if active else (theme.PAPER, theme.MIST)
        lines = box.inset(8, 2).centred(box.w - 16, min(box.h - 4, 84))
        name, *middle, low = lines.rows(3 if view.options.tournament and box.h > 76 else 2, 0)
        ui.heading(view.players[seat], name, 24, ink, "left")
        if middle:
            points = ngettext("{n} point", "{n} points", view.scores[seat])
            ui.text(points, middle[0], 19, soft, "left")
        elif view.options.tournament:
            score, low = low.cut_left(34, 0)
            ui.heading(str(view.scores[seat]), score, 19, ink if active else theme.BRASS, "left")
        if view.rows[seat] and seat not in view.still_in and not self.blanks:
            ui.text(_("out"), low, 18, soft, "right")
        else:
            arrow, word = low.cut_right(16, 2)
            ui.text(_("low"), word, 18, soft, "right")
            ui.icon(icons.right, arrow.centred(16), soft)

    def _draw_row(self, ui: Ui, strip: Box, seat: int, row: Row) -> None:
        cells = _cells(strip, len(row) + self.blanks.get(seat, 0), max(52, strip.h * 0.74))
        for index, cell in enumerate(cells):
            box, spot = tile_box(cell.inset(3, 6)), (seat, index)
            if index >= len(row):
                ui.box(box, theme.blend(TABLE, theme.NIGHT, 0.3), box.w * 0.14)
            else:
                draw_tile(ui, box, row[index].colour, row[index].value, row[index].hidden)
            if spot == self.marked:
                draw_mark(ui, box)
                if self.call is not None:
                    ui.box(box.centred(box.w * 0.86), theme.BRASS, box.w * 0.3)
                    draw_value(ui, box.centred(box.w * 0.86), self.call, theme.INK)
            if spot in self.tappable:
                ui.target(f"tile-{seat}-{index}", cell, partial(self.on_tile, spot))

    def _draw_with_gaps(
        self, ui: Ui, strip: Box, row: Row, on_gap: Callable[[int], object]
    ) -> None:
        for at, cell in enumerate(_cells(strip, len(row) + 1, strip.h * 0.74 + 36)):
            width = max(15, cell.w * 0.26)
            slot = cell.centred(width, min(cell.h - 14, cell.w))
            good = at in self.good_gaps
            ui.box(slot, theme.GLOW if good else theme.BRASS, 6)
            ui.icon(icons.check if good else icons.plus, slot.centred(width - 2), theme.INK)
            ui.target(f"gap-{at}", cell, partial(on_gap, at))
            if at < len(row):
                box = tile_box(cell.moved(cell.w / 2, 0).inset(width / 2 + 2, 6))
                draw_tile(ui, box, row[at].colour, row[at].value, row[at].hidden)


def _cells(strip: Box, count: int, widest: float) -> Sequence[Box]:
    return strip._replace(w=min(strip.w, count * widest)).columns(count, 0)
