"""What people fill in about real cards: a hand, or the whole table."""

from functools import partial

from display import theme
from display.box import Box
from display.cracked.cards import SHAPE, draw_card, draw_keys
from display.stepper import draw_stepper
from display.ui import Ui
from games.cracked.cards import CODE_LENGTH, PLUS2
from games.cracked.moves import ACTION_PILE, NUMBER_PILE
from games.text import _
from table.cracked.catching_up import CatchingUp
from table.cracked.hands import EnteringCards
from table.cracked.real import RealCardsHost

_LARGEST_PENALTY = 8
_MOST_SHOWN = 8


def draw_entry(ui: Ui, area: Box, mode: EnteringCards) -> Box | None:
    """Returns the place for Go and Stop, unless the keys need it."""
    entered, keys = area.cut_top(110)
    code, hand = entered.cut_left(200, 12)
    face = ui.plate("code", code, partial(setattr, mode, "code", ""), theme.FELT)
    label, digits = face.inset(6).cut_top(30, 0)
    ui.text(_("Code"), label, 20)
    ui.heading(" ".join(mode.code.ljust(CODE_LENGTH, "_")), digits, 42, theme.BRASS)
    first = max(0, min(len(mode.cards) + 1, mode.size) - _MOST_SHOWN)
    step = min(hand.h * SHAPE + 6, hand.w / _MOST_SHOWN)
    for column, place in enumerate(range(first, min(first + _MOST_SHOWN, mode.size))):
        card = mode.cards[place] if place < len(mode.cards) else None
        box = draw_card(ui, Box(hand.x + column * step, hand.y, step - 4, hand.h), card)
        if card:
            ui.target(f"entered-{place}", box, partial(mode.cards.pop, place))
    if len(mode.code) < CODE_LENGTH:
        for digit, cell in zip("0123456789", keys.centred(640, 220).grid(2, 5), strict=True):
            ui.button(f"digit-{digit}", cell, digit, partial(mode.add, digits=digit), size=48)
    elif not mode.complete:
        draw_keys(ui, keys, mode.specials, mode.add)
    return keys.centred(640, 70) if mode.complete else None


def draw_catching_up(ui: Ui, area: Box, host: RealCardsHost, mode: CatchingUp) -> None:
    move, count, ask = mode.move, len(host.players), host.ask_about_card
    piles, seats = area.cut_left(200, 12)
    cards, buttons = piles.cut_top(160)
    top, action = cards.columns(2)
    ui.target("number-pile", draw_card(ui, top, move.top), partial(ask, NUMBER_PILE))
    ui.target("action-pile", draw_card(ui, action, move.action), partial(ask, ACTION_PILE))
    way, penalty = buttons.rows(2)
    label = _("Clockwise") if move.direction > 0 else _("Anticlockwise")
    ui.button("direction", way, label, partial(mode.change, direction=-move.direction), size=22)
    more = partial(mode.change, penalty=(move.penalty + 2) % (_LARGEST_PENALTY + 2))
    label = _("To draw: {n}", n=move.penalty)
    ui.button("penalty", penalty, label, more if move.action == PLUS2 else None, size=22)
    cells = seats._replace(h=min(seats.h, count * 90)).grid(min(count, 4), 1 + (count > 4))
    for seat, name in enumerate(host.players):
        size, cell = cells[seat].cut_right(168, 4)
        ui.option(f"turn-{seat}", cell, name, seat == move.turn, partial(mode.change, turn=seat))
        draw_stepper(ui, f"size-{seat}", size, str(move.hands[seat]), partial(mode.resize, seat))
