"""What everybody may see: the seats, the piles, and an action card's question."""

from collections.abc import Callable
from functools import partial

from display import icons, theme
from display.box import Box
from display.cracked.cards import SHAPE, draw_card
from display.ui import Ui
from games.cracked.cards import name_of
from games.cracked.moves import ACTION_PILE, NUMBER_PILE
from games.text import _
from kits.cracked import art
from table.cracked.commentary import taken_by
from table.cracked.host import ActionQuestion, CrackedHost, named_by


def draw_seats(ui: Ui, area: Box, host: CrackedHost) -> Box:
    """Names and hand sizes, with arrows that show which way play goes. Returns the room below."""
    players, view, (area, below) = host.players, host.view, area.cut_top(54)
    cells = area.centred(min(area.w, len(players) * 210), area.h).columns(len(players), 16)
    arrow = icons.right if view.direction > 0 else icons.left
    for seat, cell in enumerate(cells):
        playing, colour = seat == view.turn, theme.SEATS[seat]
        ink = theme.INK if playing else theme.PAPER
        ui.box(cell, colour if playing else theme.DUSK, 12, theme.PAPER if playing else colour, 2)
        if cell.w > 150:
            count, name = cell.inset(10, 2).cut_right(62, 2)
        else:
            name, count = cell.inset(5, 2).cut_top(24, 0)
        ui.heading(players[seat], name.centred(name.w, min(name.h, 30)), 24, ink)
        mark, number = count.centred(60, min(count.h, 34)).cut_left(22, 2)
        ui.icon(icons.cards, mark.centred(20), ink)
        ui.heading(str(view.sizes[seat]), number, 28, ink, "left")
        if seat:
            ui.icon(arrow, Box(cell.x - 16, cell.middle[1] - 8, 16, 16), theme.BRASS)
    return below


def draw_felt(ui: Ui, area: Box) -> Box:
    ui.box(area, theme.FELT, 16, theme.blend(theme.FELT, theme.NIGHT, 0.5))
    return area.inset(12, 9)


def draw_piles(
    ui: Ui, area: Box, host: CrackedHost, tap: Callable[[str, int], object] | None = None
) -> None:
    """The draw pile and both discard piles. `tap` is told the pile, and how deep the card is."""
    view, laid = host.view, host.last_laid()
    height = min(area.h, (area.w - 32) / 3.5 / SHAPE)
    width = height * SHAPE
    stock, rest = area.centred(3.5 * width + 32, height).cut_left(width, 16)
    actions, numbers = rest.cut_right(width, 16)
    draw_card(ui, stock, art.BACK if view.stock else None)
    _draw_count(ui, stock, str(view.stock), theme.PAPER)
    drop = 16 * (1 - ui.progress(host.changed_at, 0.18))
    top = numbers.cut_right(width)[0] if len(laid) > 1 else numbers.centred(width, height)
    if len(laid) > 1:
        draw_card(ui, numbers._replace(w=width), laid[0])
    draw_card(ui, top.moved(0, -drop if host.previous_view.top != view.top else 0), view.top)
    draw_card(ui, actions, view.top_action)
    if view.penalty:
        _draw_count(ui, actions, f"+{view.penalty}", theme.STOP)
    if tap:
        ui.target("number-pile", top, partial(tap, NUMBER_PILE, 0))
        ui.target("action-pile", actions, partial(tap, ACTION_PILE, 0))
        if len(laid) > 1 and width / 2 >= theme.SMALLEST_TARGET:
            ui.target("lower-card", numbers._replace(w=width / 2), partial(tap, NUMBER_PILE, 1))


def _draw_count(ui: Ui, card: Box, count: str, colour: theme.Colour) -> None:
    tag = Box(card.middle[0] - 27, card.bottom - 34, 54, 32)
    ui.box(tag, colour, 16, theme.INK, 2)
    ui.heading(count, tag, 24, theme.text_on(colour))


def draw_answers(ui: Ui, area: Box, host: CrackedHost, question: ActionQuestion) -> None:
    """A big button for each answer. Declining a Gift is left to Stop."""
    answers = [move for move in question.answers if named_by(move) is not None]
    cells = area.centred(min(area.w, len(answers) * 250), area.h).columns(len(answers))
    for move, cell in zip(answers, cells, strict=True):
        whom, card = named_by(move), taken_by(host.view, move)
        colour = theme.BRASS if move == question.suggested else theme.PANEL
        face = ui.plate(f"answer-{whom}", cell, partial(host.finish_action, move), colour)
        label, picture = face.inset(6, 8).cut_bottom(28, 4)
        if card or not isinstance(whom, int):
            draw_card(ui, picture, card)
        else:
            ui.seat_badge(whom, picture.centred(min(picture.w, picture.h, 96)))
        words = name_of(card) if card else _("Action cards")
        ui.heading(
            host.players[whom] if isinstance(whom, int) else words, label, 24, theme.text_on(colour)
        )
        if move == question.suggested:
            ui.tick_mark(Box(face.right - 26, face.y + 4, 22, 22))
