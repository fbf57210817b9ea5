"""The facts that clash, each with a way to correct it."""

from functools import partial

from display import icons, theme
from display.box import Box
from display.da_vinci.rows import Rows
from display.da_vinci.tiles import TABLE, draw_mark, draw_pad, draw_tile, tile_box
from display.ui import Ui
from games.da_vinci.clashes import Fact, tile_name
from games.text import _
from table.da_vinci.referee import Referee
from table.da_vinci.repair import Repair

_PER_PAGE = 4


def draw_repair(ui: Ui, area: Box, host: Referee, repair: Repair) -> None:
    footer, body = area.cut_bottom(66)
    view = host.view
    if repair.amending:
        Rows(view, marked=repair.amending).draw(ui, body, None)
        draw_pad(ui, footer, view.values, host.choose_value)
    elif repair.shifting:
        spots = [(seat, at) for seat, row in enumerate(view.rows) for at in range(len(row))]
        Rows(view, spots, host.choose_tile, repair.picked).draw(ui, body, None)
        ui.button("cancel", footer.columns(2)[0], _("Cancel"), host.back, icon=icons.left)
    else:
        _draw_facts(ui, body, host, repair)
        left, right = footer.columns(2)
        ui.button("stop", left, _("Take the last entry back"), host.stop, theme.STOP, icons.stop)
        start_shifting = partial(setattr, repair, "shifting", True)
        ui.button("shift", right, _("A tile is in the wrong place"), start_shifting)


def _draw_facts(ui: Ui, area: Box, host: Referee, repair: Repair) -> None:
    facts = repair.clash.facts
    pages = -(-len(facts) // _PER_PAGE)
    note, area = area.cut_bottom(52, 4)
    if pages > 1:
        pager, note = note.cut_right(220)
        ui.pager("facts", pager, repair.page, pages, partial(setattr, repair, "page"))
    ui.text(_("Rows rise, black before white, and each tile exists once."), note, 22, theme.MIST)
    if not facts:
        ui.text(repair.clash.reason, area.inset(30), 28)
    first = repair.page * _PER_PAGE
    for number, band in enumerate(area.rows(_PER_PAGE, 6)[: len(facts) - first], first):
        button, band = band.cut_right(150)
        _draw_fact(ui, band, repair, facts[number])
        ui.button(
            f"fact-{number}",
            button,
            _("This is wrong"),
            partial(host.doubt, facts[number]),
            size=21,
        )


def _draw_fact(ui: Ui, band: Box, repair: Repair, fact: Fact) -> None:
    state = repair.clash.state
    row = state.rows[fact.seat]
    ui.box(band, TABLE, 12)
    plate, strip = band.cut_left(226)
    ui.box(plate, theme.DUSK, 12, theme.SEATS[fact.seat], 2)
    name, said = plate.inset(10, 3).rows(2, 0)
    if repair.is_new(fact):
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
