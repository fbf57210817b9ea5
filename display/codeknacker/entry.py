"""Die Codeknacker on the shelf."""

import random
from collections.abc import Mapping

from display import dice, icons, theme
from display.box import Box
from display.canvas import Words
from display.codeknacker.board import draw_figure
from display.codeknacker.scan_screen import ScanScreen
from display.codeknacker.screen import KnackerScreen
from display.entry import GameEntry
from display.choice_rows import ChoiceRow
from display.screen import Screen
from display.screen import Stage
from display.ui import Ui
from games.codeknacker import kit
from games.codeknacker.moves import FACES, KnackerSetup, Options
from games.codeknacker.rules import RULES
from games.codeknacker.state import KnackerState
from games.text import _
from table.codeknacker.dealing import shuffled_board
from table.codeknacker.host import REAL_CARDS
from table.codeknacker.scanning import (
    BOX,
    KIT,
    ON_SCREEN,
    UNSCANNED,
    awaits_scan,
    refuse_blind_bots,
)
from table.room import Room
from table.sitting import Sitting

_USUAL, _STRAIGHT = "usual", "straight"
_LEADS = (6, 10, 16, *(lead for lead in range(3, 20) if lead not in (6, 10, 16)))


def _draw_emblem(ui: Ui, box: Box) -> None:
    draw_figure(ui, box.centred(92).moved(-8, -6), "burt", theme.BRASS)
    ui.icon(icons.glass, Box(box.right - 50, box.bottom - 52, 52, 52))


def _questions(room: Room) -> list[ChoiceRow]:
    scanned: dict[str, Words] = {KIT: _("The printed kit"), BOX: _("The published box")}
    boards = scanned if room.camera_name else {}
    cards: dict[str, Words] = {
        REAL_CARDS: _("Our own cards"),
        kit.SYMBOLS: _("On screen: symbols"),
        kit.NUMBERS: _("On screen: numbers"),
    }
    leads: dict[str, Words] = {_USUAL: _("The usual"), **{str(n): str(n) for n in _LEADS}}
    return [
        ChoiceRow(
            "board", _("Board"), boards | {ON_SCREEN: _("On screen"), UNSCANNED: _("Not scanned")}
        ),
        ChoiceRow("cards", _("Code cards"), cards, ruled_out={REAL_CARDS: ("board", ON_SCREEN)}),
        dice.dice_question(room, FACES, {"pips": _("Camera: pips")}),
        ChoiceRow("lines", _("Runs"), {"any": _("Any direction"), _STRAIGHT: _("No diagonals")}),
        ChoiceRow("lead", _("Head start"), leads),
    ]


def _make_setup(
    players: tuple[str, ...], choices: Mapping[str, str], luck: random.Random
) -> KnackerSetup:
    refuse_blind_bots(choices, len(players))
    side = kit.NUMBERS if choices.get("cards") == kit.NUMBERS else kit.SYMBOLS
    lead = choices.get("lead", _USUAL)
    return KnackerSetup(
        players=players,
        board=shuffled_board(side, luck) if choices.get("board") == ON_SCREEN else None,
        lead=kit.HEAD_START[len(players)] if lead == _USUAL else int(lead),
        options=Options(diagonals=choices.get("lines") != _STRAIGHT),
    )


def _open_screen(stage: Stage, sitting: Sitting[KnackerState]) -> Screen:
    return ScanScreen(stage, sitting) if awaits_scan(sitting) else KnackerScreen(stage, sitting)


ENTRY = GameEntry(
    rules=RULES,
    blurb=_("Spot the code before the sand runs out"),
    colour=(52, 62, 138),
    draw_emblem=_draw_emblem,
    questions=_questions,
    make_setup=_make_setup,
    open_screen=_open_screen,
    dice_faces=FACES,
)
