"""The players' rows, and the strip beneath them."""

from collections.abc import Callable, Sequence
from functools import partial

from display import icons, theme
from display.box import Box
from display.da_vinci.tiles import TABLE, draw_mark, draw_tile, draw_value, tile_box
from display.ui import Ui
from games.da_vinci.dealing import gaps_for_drawn
from games.da_vinci.moves import COLOURS
from games.da_vinci.state import ROUNDS, Phase, VinciState
from games.text import _, ngettext
from table.da_vinci.reading import ShowingWinnersTiles
from table.da_vinci.turn import RowsShown

_PLATE, _TALLEST = 118, 124


def draw_rows(ui: Ui, area: Box, layout: RowsShown, active: int | None) -> None:
    view, count = layout.view, len(layout.view.rows)
    area = area.centred(area.w, min(area.h, count * (_TALLEST + 4)))
    for seat, band in enumerate(area.rows(count, 4)):
        ui.box(band, TABLE, 12)
        plate, strip = band.cut_left(_PLATE, 6)
        _draw_plate(ui, plate, view, seat, seat == active)
        if layout.on_gap and seat == view.turn:
            _draw_with_gaps(ui, strip, view, layout.on_gap)
            continue
        length = max(len(view.rows[seat]), view.tiles_dealt)
        cells = _cells(strip.cut_right(4, 0)[1], length, max(52, strip.h * 0.74))
        for index, cell in enumerate(cells):
            _draw_spot(ui, tile_box(cell.inset(3, 6)), layout, seat, index)
            if tap := layout.tiles.get((seat, index)):
                ui.target(f"tile-{seat}-{index}", cell, tap)


def draw_strip(ui: Ui, strip: Box, layout: RowsShown) -> Box:
    """The pool and the drawn tile. Returns the room that is left."""
    view, (pool, strip) = layout.view, strip.cut_left(236)
    ui.box(pool, theme.DUSK, 12)
    label, counts = pool.inset(10, 4).cut_left(84, 2)
    if view.options.tournament:
        round_, label = label.rows(2, 0)
        words = _("Round {n}/{of}", n=view.rounds_played + 1, of=ROUNDS)
        ui.text(words, round_, 17, theme.BRASS, "left")
    ui.text(_("Pool"), label, 21, theme.MIST, "left")
    for colour, cell in zip(COLOURS, counts.columns(2, 4), strict=True):
        piece, number = cell.cut_left(24, 4)
        draw_tile(ui, tile_box(piece), colour)
        ui.heading(str(view.in_pool(colour)), number, 25, align="left")
    if view.drawn:
        held, strip = strip.cut_left(166)
        ui.box(held, TABLE, 12)
        piece, label = held.inset(10, 5).cut_right(42)
        ui.text(_("Drawn"), label, 21, align="left")
        _draw_spot(ui, tile_box(piece), layout, len(view.rows), 0)
    return strip


def draw_winners_tiles(ui: Ui, strip: Box, mode: ShowingWinnersTiles) -> None:
    for index, cell in enumerate(_cells(strip, len(mode.values) + max(mode.lacking, 0), 64)):
        cell = cell.inset(2, 0)
        if index < len(mode.values):
            face = ui.plate(f"shown-{index}", cell, partial(mode.drop_value, index), theme.BRASS)
            draw_value(ui, face.centred(44, face.h), mode.values[index], theme.INK)
        else:
            ui.box(cell, theme.DUSK, outline=theme.STEEL, width=2)


def _draw_spot(ui: Ui, box: Box, layout: RowsShown, seat: int, index: int) -> None:
    row = layout.view.all_rows[seat]
    if index < len(row):
        draw_tile(ui, box, row[index].colour, row[index].value, row[index].hidden)
    else:
        ui.box(box, theme.blend(TABLE, theme.NIGHT, 0.3), box.w * 0.14)
    if (seat, index) == layout.marked:
        draw_mark(ui, box)
        if layout.value is not None:
            ui.box(box.centred(box.w * 0.86), theme.BRASS, box.w * 0.3)
            draw_value(ui, box.centred(box.w * 0.86), layout.value, theme.INK)


def _draw_plate(ui: Ui, box: Box, view: VinciState, seat: int, active: bool) -> None:
    colour = theme.SEATS[seat]
    ui.box(box, colour if active else theme.DUSK, 12, colour, 2)
    ink, soft = (theme.INK, theme.INK) if active else (theme.PAPER, theme.MIST)
    lines = box.inset(8, 2).centred(box.w - 16, min(box.h - 4, 84))
    name, *middle, low = lines.rows(3 if view.options.tournament and box.h > 76 else 2, 0)
    ui.heading(view.players[seat], name, 24, ink, "left")
    if middle:
        ui.text(ngettext("{n} point", "{n} points", view.scores[seat]), middle[0], 19, soft, "left")
    elif view.options.tournament:
        score, low = low.cut_left(34, 0)
        ui.heading(str(view.scores[seat]), score, 19, ink if active else theme.BRASS, "left")
    if seat not in view.still_in and view.phase is not Phase.DEAL:
        ui.text(_("out"), low, 18, soft, "right")
    else:
        arrow, word = low.cut_right(16, 2)
        ui.text(_("low"), word, 18, soft, "right")
        ui.icon(icons.right, arrow.centred(16), soft)


def _draw_with_gaps(ui: Ui, strip: Box, view: VinciState, on_gap: Callable[[int], object]) -> None:
    row, known = view.rows[view.turn], all(tile.value is not None for tile in view.unshown)
    good = gaps_for_drawn(view) if known else []
    for at, cell in enumerate(_cells(strip, len(row) + 1, strip.h * 0.74 + 36)):
        width = max(15, cell.w * 0.26)
        slot = cell.centred(width, min(cell.h - 14, cell.w))
        ui.box(slot, theme.GLOW if at in good else theme.BRASS, 6)
        ui.icon(icons.check if at in good else icons.plus, slot.centred(width - 2), theme.INK)
        ui.target(f"gap-{at}", cell, partial(on_gap, at))
        if at < len(row):
            box = tile_box(cell.moved(cell.w / 2, 0).inset(width / 2 + 2, 6))
            draw_tile(ui, box, row[at].colour, row[at].value, row[at].hidden)


def _cells(strip: Box, count: int, widest: float) -> Sequence[Box]:
    return strip._replace(w=min(strip.w, count * widest)).columns(count, 0)
