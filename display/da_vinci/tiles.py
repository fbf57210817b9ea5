"""Tiles, and the keys that name one."""

from collections.abc import Mapping
from functools import partial

from display import secrets, theme
from display.box import Box
from display.ui import Action, Ui
from games.da_vinci.moves import COLOURS, DASH, Colour, Value, as_value
from games.text import _
from table.da_vinci.turn import RowsShown

EBONY, IVORY = (20, 20, 24), (244, 240, 228)
TABLE = (112, 74, 52)
"""A mid tone, on which both colours of tile stand out."""
_EDGES = {"b": (104, 104, 116), "w": (176, 168, 150)}
_SHAPE = 0.7


def tile_box(cell: Box) -> Box:
    width = min(cell.w, cell.h * 0.78)
    return cell.centred(width, min(cell.h, width / _SHAPE))


def draw_tile(
    ui: Ui, box: Box, colour: str, value: Value | None = None, secret: bool = False
) -> None:
    """With no value, its back. A `secret` value has an eye beneath it: only you can see it."""
    body, ink = (EBONY, IVORY) if colour == "b" else (IVORY, EBONY)
    radius = box.w * 0.14
    ui.box(box.moved(1, box.h * 0.04), theme.blend(TABLE, theme.NIGHT, 0.6), radius)
    ui.box(box, body, radius, _EDGES[colour], 1.5)
    if value is None:
        faint = theme.blend(body, ink, 0.2)
        ui.disc(box.centred(box.w * 0.5), None, faint, 2)
        ui.box(box.centred(box.w * 0.22), faint, 1)
    elif secret:
        mark, face = box.inset(0, box.h * 0.04).cut_bottom(box.h * 0.28, 0)
        draw_value(ui, face, value, theme.blend(ink, theme.SEATS[1], 0.45))
        ui.icon(secrets.eye, mark.centred(mark.h * 1.1), theme.blend(ink, body, 0.35))
    else:
        draw_value(ui, box, value, ink)


def draw_named_tile(ui: Ui, box: Box, name: str) -> None:
    """`name` is a colour's letter and a value, such as "w7"."""
    draw_tile(ui, tile_box(box), name[0], as_value(name[1:]))


def draw_value(ui: Ui, box: Box, value: Value, ink: theme.Colour) -> None:
    size = min(box.w * (0.74 if value in (10, 11) else 0.86), box.h * 0.78)
    if value == DASH:
        ui.box(box.centred(size * 0.6, size * 0.17), ink, 2)
    else:
        ui.heading(str(value), box, size, ink)


def draw_mark(ui: Ui, box: Box) -> None:
    ui.box(box.inset(-5), None, box.w * 0.14 + 5, theme.NIGHT, 7)
    ui.box(box.inset(-5), None, box.w * 0.14 + 5, theme.GLOW, 4)


def draw_colour_keys(ui: Ui, area: Box, actions: Mapping[Colour, Action]) -> None:
    keys = zip(COLOURS, (_("Black"), _("White")), (EBONY, IVORY), area.columns(2), strict=True)
    for colour, label, shade, box in keys:
        ui.button(f"colour-{colour}", box, label, actions.get(colour), shade, size=30)
        if colour in actions and colour == "b":
            ui.box(box, None, outline=theme.MIST, width=2)


def draw_pad(ui: Ui, area: Box, layout: RowsShown) -> None:
    """Every key always works, since bluffing is allowed."""
    values, choose, suggested, odds = layout.view.values, layout.on_value, layout.value, layout.odds
    for value, cell in zip(values, area.columns(len(values), 4), strict=True):
        ruled_out = odds is not None and value not in odds
        colour = theme.GO if value == suggested else theme.PANEL if ruled_out else theme.STEEL
        face = ui.plate(f"value-{value}", cell, choose and partial(choose, value), colour)
        if odds is not None:
            note, face = face.cut_bottom(24, 0)
            if not ruled_out:
                ui.text(f"{max(1, round(odds[value] * 100))}%", note.moved(0, -2), 18, theme.GLOW)
        draw_value(ui, face.centred(44, face.h), value, theme.MIST if ruled_out else theme.PAPER)
        if value == suggested:
            ui.tick_mark(Box(cell.right - 18, cell.y - 8, 22, 22))
