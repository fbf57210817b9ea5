"""Code Breaker on the shelf."""

import random
from collections.abc import Mapping

from display.box import Box
from display.canvas import Words
from display.code_breaker import pegs
from display.code_breaker.screen import BreakerScreen
from display.entry import GameEntry
from display.choice_rows import ChoiceRow
from display.ui import Ui
from games.code_breaker.codes import codes_of
from games.code_breaker.levels import LEVELS, Hint
from games.code_breaker.moves import BreakerSetup
from games.code_breaker.rules import RULES
from games.text import _
from table.bots import bots_in
from table.code_breaker.host import DEVICE_BREAKS, DEVICE_KEEPS, PERSON_KEEPS
from table.code_breaker.strip import OWN_PEGS
from table.rolls import BY_HAND, CAMERA
from table.room import Room
from table.sights import PEGS
from table.sights.pegs import PRINTED

_DEVICE_NAME = "Tableside"


def _draw_emblem(ui: Ui, box: Box) -> None:
    *holes, last = box.grid(2, 2, 2)
    for colour, cell in zip(("red", "yellow", "blue"), holes, strict=True):
        pegs.draw_peg(ui, cell.centred(52), colour)
    pegs.draw_hint(ui, last.centred(50), Hint(2, 1), 4)


def _questions(room: Room) -> list[ChoiceRow]:
    keepers = {
        DEVICE_KEEPS: _("The device hides it"),
        PERSON_KEEPS: _("A person hides it"),
        DEVICE_BREAKS: _("I hide it, the device guesses"),
    }
    questions = [
        ChoiceRow("level", _("Level"), {name: level.title for name, level in LEVELS.items()}),
        ChoiceRow("secret", _("The code"), keepers),
    ]
    if not room.camera_name:
        return questions
    taught = {name: name for name in room.taught(PEGS) if name.casefold() != OWN_PEGS}
    sets: dict[str, Words] = {
        PRINTED: _("Camera: printed tiles"),
        OWN_PEGS: _("Camera: my own pegs"),
    }
    sources = {CAMERA + name: label for name, label in (sets | taught).items()}
    return [*questions, ChoiceRow("pegs", _("Pegs"), {BY_HAND: _("On the screen"), **sources})]


def _make_setup(
    players: tuple[str, ...], choices: Mapping[str, str], luck: random.Random
) -> BreakerSetup:
    level, keeper = choices["level"], choices.get("secret", DEVICE_KEEPS)
    if keeper == DEVICE_BREAKS and not bots_in(choices, 1):
        players = (_DEVICE_NAME,)
    if keeper != DEVICE_KEEPS:
        return BreakerSetup(players=players, level=level)
    # One draw from all the codes: drawing peg by peg would favour those with repeats.
    codes = codes_of(LEVELS[level])
    secret = codes.code(codes.secrets[luck.randrange(len(codes.secrets))])
    return BreakerSetup(players=players, level=level, secret=secret)


ENTRY = GameEntry(
    rules=RULES,
    blurb=_("Find the secret colours"),
    colour=pegs.BOARD,
    draw_emblem=_draw_emblem,
    questions=_questions,
    make_setup=_make_setup,
    open_screen=BreakerScreen,
)
