"""A bar per face, against the count that fair dice would give."""

from display import dice, theme
from display.box import Box
from display.canvas import Words
from display.ui import Ui
from games.registry import rules_for
from games.text import _
from table.choices import BY_HAND, CAMERA
from table.fairness import Tally


def draw_tally(ui: Ui, area: Box, tally: Tally) -> None:
    words, chart = area.cut_right(270, 16)
    title, rest = words.cut_top(76)
    count, verdict = rest.cut_top(64)
    ui.heading(
        f"{rules_for(tally.game).title}\n{ui.say(_source(tally))}", title, 24, theme.BRASS, "left"
    )
    key = _("{n} dice thrown. The lines mark an even share.", n=tally.counts.total())
    ui.text(key, count, 21, theme.MIST, "left")
    ui.text(tally.verdict(), verdict, 24, align="left")

    ui.box(chart, theme.FELT)
    expected = tally.expected()
    highest = max(*tally.counts.values(), *expected.values())
    for (face, due), column in zip(
        expected.items(), chart.inset(16, 12).columns(len(expected), 14), strict=True
    ):
        die, plot = column.cut_bottom(48)
        figure, plot = plot.cut_top(30, 2)
        height = plot.h * tally.counts[face] / highest
        dice.draw_die(ui, die.centred(48), face)
        ui.heading(str(tally.counts[face]), figure, 24)
        ui.box(Box(plot.x + 6, plot.bottom - height, plot.w - 12, height), theme.BRASS, 6)
        ui.box(Box(plot.x, plot.bottom - plot.h * due / highest - 2, plot.w, 4), theme.PAPER, 2)


def _source(tally: Tally) -> Words:
    name = tally.source.removeprefix(CAMERA)
    known = {
        BY_HAND: _("We tap them in"),
        "pips": _("Camera: pips"),
        "numerals": _("Camera: numerals"),
    }
    return known.get(name, name)
