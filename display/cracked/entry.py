"""Cracked on the shelf."""

import random
from collections.abc import Mapping

from display.box import Box
from display.canvas import Words
from display.cracked.cards import draw_card
from display.cracked.dealt import DealtScreen
from display.cracked.first_card import FirstCardScreen
from display.cracked.real import RealScreen
from display.entry import GameEntry
from display.choice_rows import ChoiceRow
from display.screen import Screen
from display.screen import Stage
from display.ui import Ui
from games.cracked.cards import NUMBERS
from games.cracked.moves import CrackedSetup, Options
from games.cracked.rules import RULES
from games.cracked.state import CrackedState
from games.text import _
from table.cracked.host import BY_TOUCH, CAMERA, DEALT
from table.room import Room
from table.sitting import Sitting


def _draw_emblem(ui: Ui, box: Box) -> None:
    for step, card in enumerate(("blue-1", "yellow-3", "red-4")):
        draw_card(ui, Box(box.x + 2 + 26 * step, box.y + 4 + 8 * step, 56, 88), card)


def _questions(room: Room) -> list[ChoiceRow]:
    sources: dict[str, Words] = {CAMERA: _("Real cards, camera")} if room.camera_works else {}
    sources |= {DEALT: _("The device deals"), BY_TOUCH: _("Real cards, tapped in")}
    return [
        ChoiceRow("cards", _("Cards"), sources),
        ChoiceRow("reset", _("Reset card"), {"with": _("In the game"), "without": _("Left out")}),
        ChoiceRow(
            "reverse",
            _("Reverse with 2 players"),
            {"nothing": _("Changes nothing"), "skips": _("Skips the other player")},
        ),
    ]


def _make_setup(
    players: tuple[str, ...], choices: Mapping[str, str], luck: random.Random
) -> CrackedSetup:
    options = Options(
        reset=choices.get("reset") != "without",
        reverse_skips=choices.get("reverse") == "skips",
        offers=choices.get("cards") == DEALT,
    )
    top = luck.choice(NUMBERS) if choices.get("cards") == DEALT else None
    return CrackedSetup(players=players, options=options, top=top)


def _open_screen(stage: Stage, sitting: Sitting[CrackedState]) -> Screen:
    if sitting.choices.get("cards") == DEALT:
        return DealtScreen(stage, sitting)
    if sitting.match.length == 0 and sitting.match.state.top is None:
        return FirstCardScreen(stage, sitting)
    return RealScreen(stage, sitting)


ENTRY = GameEntry(
    rules=RULES,
    blurb=_("Shed cards until only your code is left"),
    colour=(92, 36, 110),
    draw_emblem=_draw_emblem,
    questions=_questions,
    make_setup=_make_setup,
    open_screen=_open_screen,
)
