"""Da Vinci Code on the shelf."""

import random
from collections.abc import Mapping

from display.box import Box
from display.canvas import Words
from display.da_vinci.dealt import DealtScreen
from display.da_vinci.real import RealScreen
from display.da_vinci.tiles import TABLE, draw_tile, tile_box
from display.entry import GameEntry
from display.choice_rows import ChoiceRow
from display.screen import Screen
from display.screen import Stage
from display.ui import Ui
from games.da_vinci.moves import Options, VinciSetup
from games.da_vinci.rules import RULES
from games.da_vinci.state import VinciState
from games.text import _
from table.da_vinci.dealer import Dealer
from table.da_vinci.host import BY_DEVICE, BY_HAND, CAMERA
from table.da_vinci.referee import Referee
from table.room import Room
from table.sights.tiles import ANY_TYPEFACE
from table.sitting import Sitting


def _draw_emblem(ui: Ui, box: Box) -> None:
    cells = box.centred(min(box.w, 120), min(box.h, 100)).columns(3, 2)
    for cell, colour, value, lift in zip(cells, "bwb", (3, None, 9), (8, -8, 8), strict=True):
        draw_tile(ui, tile_box(cell).moved(0, lift), colour, value)


def _questions(room: Room) -> list[ChoiceRow]:
    sources: dict[str, Words] = {}
    if room.camera_works:
        for name in room.taught("tiles"):
            sources[CAMERA + name] = _("Camera: {name}", name=name[:16])
        sources[CAMERA + ANY_TYPEFACE] = _("Real, with the camera")
    sources |= {BY_HAND: _("Real, tapped in"), BY_DEVICE: _("The device deals")}
    dashes = {"none": _("Without"), "pool": _("In the pool"), "deal": _("In the deal too")}
    return [
        ChoiceRow("tiles", _("Tiles"), sources),
        ChoiceRow("dashes", _("Dashes"), dashes),
        ChoiceRow("rounds", _("Rounds"), {"1": _("One round"), "3": _("Tournament of three")}),
        ChoiceRow(
            "forfeit",
            _("Empty pool"),
            {"no": _("A miss ends the turn"), "yes": _("A miss costs a tile")},
        ),
    ]


def _make_setup(
    players: tuple[str, ...], choices: Mapping[str, str], _luck: random.Random
) -> VinciSetup:
    options = Options(
        dashes=choices.get("dashes") in ("pool", "deal"),
        early_dashes=choices.get("dashes") == "deal",
        tournament=choices.get("rounds") == "3",
        forfeit=choices.get("forfeit") == "yes",
    )
    return VinciSetup(players=players, options=options)


def _open_screen(stage: Stage, sitting: Sitting[VinciState]) -> Screen:
    if sitting.choices.get("tiles") == BY_DEVICE:
        return DealtScreen(stage, Dealer(stage.room, sitting))
    return RealScreen(stage, Referee(stage.room, sitting))


ENTRY = GameEntry(
    rules=RULES,
    blurb=_("Work out the hidden numbers"),
    colour=TABLE,
    draw_emblem=_draw_emblem,
    questions=_questions,
    make_setup=_make_setup,
    open_screen=_open_screen,
)
