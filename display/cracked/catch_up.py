"""Telling the device where the table stands, when play has run ahead of it."""

from collections.abc import Sequence
from functools import partial

from display import icons, theme
from display.box import Box
from display.cracked.cards import draw_card
from display.cracked.picker import Picker
from display.screen import Screen
from display.screen import Stage
from display.ui import Ui
from games.cracked.cards import ACTIONS, PLUS2, is_number
from games.cracked.moves import NUMBER_PILE
from games.text import _
from table.cracked.real import RealHost
from table.sights import Sight, Watch
from table.sights.cards import PilesSeen, WatchPiles

_LARGEST_PENALTY = 8


class CatchUpScreen(Screen):
    """The camera fills in the top cards, if it can."""

    def __init__(self, stage: Stage, host: RealHost) -> None:
        super().__init__(stage)
        self._host = host
        self._move = host.as_it_stands()
        self._watch = WatchPiles(next_serial())

    def draw(self, ui: Ui) -> None:
        footer, body = self.titled(
            ui, _("Whose turn is it, and who has how many cards?")
        ).cut_bottom(62)
        piles, seats = body.cut_left(200, 12)
        self._draw_piles(ui, piles)
        count = len(self._host.players)
        cells = seats._replace(h=min(seats.h, count * 90)).grid(min(count, 4), 1 + (count > 4))
        for seat in range(count):
            self._draw_seat(ui, cells[seat], seat)
        ui.go_and_stop(footer, (_("Play on"), self.go), (_("Cancel"), self.stop))

    def go(self) -> None:
        self._host.catch_up(self._move)
        self.stage.close(self)

    def stop(self) -> None:
        self.back()

    def watches(self) -> Sequence[Watch]:
        return (self._watch,) if self._host.by_camera else ()

    def on_sight(self, sight: Sight) -> None:
        for change in sight.changes if isinstance(sight, PilesSeen) else ():
            card = change.top.card if change.top.sure else None
            if change.pile == NUMBER_PILE and is_number(card):
                self._set("top", card)
            elif change.pile != NUMBER_PILE and card in ACTIONS:
                self._set("action", card)

    def _draw_piles(self, ui: Ui, area: Box) -> None:
        move = self._move
        cards, buttons = area.cut_top(160)
        top, action = cards.columns(2)
        ui.target("number-pile", draw_card(ui, top, move.top), partial(self._pick, "top"))
        ui.target("action-pile", draw_card(ui, action, move.action), partial(self._pick, "action"))
        way, penalty = buttons.rows(2)
        label = _("Clockwise") if move.direction > 0 else _("Anticlockwise")
        ui.button(
            "direction", way, label, partial(self._set, "direction", -move.direction), size=22
        )
        more = partial(self._set, "penalty", (move.penalty + 2) % (_LARGEST_PENALTY + 2))
        label = _("To draw: {n}", n=move.penalty)
        ui.button("penalty", penalty, label, more if move.action == PLUS2 else None, size=22)

    def _draw_seat(self, ui: Ui, cell: Box, seat: int) -> None:
        size = self._move.hands[seat]
        more, cell = cell.cut_right(52, 0)
        count, cell = cell.cut_right(42, 0)
        fewer, name = cell.cut_right(52, 4)
        turn = partial(self._set, "turn", seat)
        ui.option(f"turn-{seat}", name, self._host.players[seat], seat == self._move.turn, turn)
        ui.button(
            f"fewer-{seat}", fewer, "-", partial(self._resize, seat, max(size - 1, 0)), size=40
        )
        ui.heading(str(size), count, 30, theme.BRASS)
        ui.button(
            f"more-{seat}", more, None, partial(self._resize, seat, size + 1), icon=icons.plus
        )

    def _pick(self, key: str) -> None:
        specials = ACTIONS if key == "action" else ()
        self.stage.open(
            Picker(self.stage, _("Which card is on top?"), partial(self._set, key), specials)
        )

    def _resize(self, seat: int, size: int) -> None:
        hands = self._move.hands
        self._set("hands", (*hands[:seat], size, *hands[seat + 1 :]))

    def _set(self, key: str, value: object) -> None:
        self._move = self._move.model_copy(update={key: value})
        if self._move.action != PLUS2:
            self._move = self._move.model_copy(update={"penalty": 0})
