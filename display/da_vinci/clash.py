"""The facts that clash, each with a way to correct it."""

from functools import partial

from display import theme
from display.box import Box
from display.da_vinci.tiles import TABLE, draw_mark, draw_tile, tile_box
from display.ui import Ui
from games.da_vinci.clashes import Fact, tile_name
from games.text import _
from table.da_vinci.clash import Clashing

_PER_PAGE = 4


def draw_clash(ui: Ui, area: Box, mode: Clashing) -> None:
    facts = mode.clash.facts
    pages = -(-len(facts) // _PER_PAGE)
    note, area = area.cut_bottom(52, 4)
    if pages > 1:
        pager, note = note.cut_right(220)
        ui.pager("facts", pager, mode.page, pages, partial(setattr, mode, "page"))
    ui.text(_("Rows rise, black before white, and each tile exists once."), note, 22, theme.MIST)
    if not facts:
        ui.text(mode.clash.reason, area.inset(30), 28)
    first = mode.page * _PER_PAGE
    for number, band in enumerate(area.rows(_PER_PAGE, 6)[: len(facts) - first], first):
        button, band = band.cut_right(150)
        _draw_fact(ui, band, mode, facts[number])
        doubt = partial(mode.doubt, facts[number])
        ui.button(f"fact-{number}", button, _("This is wrong"), doubt, size=21)


def _draw_fact(ui: Ui, band: Box, mode: Clashing, fact: Fact) -> None:
    state = mode.clash.state
    row = state.rows[fact.seat]
    ui.box(band, TABLE, 12)
    plate, strip = band.cut_left(226)
    ui.box(plate, theme.DUSK, 12, theme.SEATS[fact.seat], 2)
    name, said = plate.inset(10, 3).rows(2, 0)
    if mode.is_new(fact):
        tag, name = name.cut_right(84)
        ui.text(_("just now"), tag, 18, theme.BRASS, "right")
    ui.heading(state.players[fact.seat], name, 22, theme.SEATS[fact.seat], "left")
    tile = tile_name(row[fact.index].colour, fact.value)
    words = _("shows the {tile}", tile=tile) if fact.face_up else _("denied the {tile}", tile=tile)
    ui.text(words, said, 21, align="left")
    strip = strip._replace(w=min(strip.w - 6, len(row) * 46))
    boxes = [tile_box(cell.inset(2, 7)) for cell in strip.columns(len(row), 0)]
    for each, box in zip(row, boxes, strict=True):
        draw_tile(ui, box, each.colour, each.shown)
    draw_mark(ui, boxes[fact.index])
