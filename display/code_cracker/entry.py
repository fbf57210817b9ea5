"""Code Cracker on the shelf."""

import random
from collections.abc import Mapping

from display import dice, icons, theme
from display.box import Box
from display.code_cracker.screen import OPEN_TOTALS, CrackerScreen
from display.entry import GameEntry, Question
from display.ui import Ui
from games.code_cracker.moves import FACES, CrackerSetup
from games.code_cracker.rules import RULES
from games.text import _
from table.code_cracker.host import OWN_BOX, STAND_IN
from table.room import Room


def _draw_emblem(ui: Ui, box: Box) -> None:
    door = box.centred(92).moved(-8, -6)
    ui.box(door, theme.STEEL, 14, theme.MIST)
    ui.icon(icons.dial, door.centred(62), theme.BRASS)
    dice.draw_die(ui, Box(box.right - 44, box.bottom - 46, 44, 44), "chip")


def _questions(room: Room) -> list[Question]:
    return [
        dice.dice_question(
            room, FACES, {"pips": _("Camera: pips"), "numerals": _("Camera: numerals")}
        ),
        Question(
            "safes", _("Safes"), {STAND_IN: _("The device deals"), OWN_BOX: _("Our own cards")}
        ),
        Question(
            "totals",
            _("Loot"),
            {"hidden": _("Secret until the end"), OPEN_TOTALS: _("Always shown")},
        ),
    ]


def _make_setup(
    players: tuple[str, ...], _choices: Mapping[str, str], _luck: random.Random
) -> CrackerSetup:
    return CrackerSetup(players=players)


ENTRY = GameEntry(
    rules=RULES,
    blurb=_("Roll the code, and stop in time"),
    colour=theme.FELT,
    draw_emblem=_draw_emblem,
    questions=_questions,
    make_setup=_make_setup,
    open_screen=CrackerScreen,
    dice_faces=FACES,
)
