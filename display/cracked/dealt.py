"""The play screen when the device deals."""

from functools import partial

from display import icons, theme
from display.box import Box
from display.canvas import Words
from display.cracked import table
from display.cracked.cards import SHAPE, draw_card
from display.cracked.screen import FOOTER, CrackedScreen
from display.secrets import draw_hand_over, peeking
from display.screen import Stage
from display.ui import Action, Ui
from games.cracked.cards import ACTIONS, PLUS2, Card
from games.cracked.options import plays
from games.cracked.state import CrackedState, Holding, Phase
from games.text import _
from kits.cracked import art
from table.cracked.commentary import in_words
from table.cracked.dealt import DealtHost
from table.sitting import Sitting

_CARDS_PER_PAGE = 12
_LIFT = 12


class DealtScreen(CrackedScreen[DealtHost]):
    usable_while_a_bot_plays = ("go", "peek", "more-cards")

    def __init__(self, stage: Stage, sitting: Sitting[CrackedState]) -> None:
        super().__init__(stage, DealtHost(stage.room, sitting))
        self._page = 0

    def skip_hand_over(self) -> None:
        if self.host.waiting_for is not None:
            self.host.go()

    def draw_game(self, ui: Ui, area: Box) -> None:
        host = self.host
        seats, area = area.cut_top(table.SEATS_HEIGHT)
        table.draw_seats(ui, seats, host.players, host.view)
        if (seat := host.waiting_for) is not None:
            piles, area = area.cut_left(300)
            table.draw_piles(ui, table.draw_felt(ui, piles), host)
            draw_hand_over(ui, area, seat, host.players[seat], self.go)
            return
        footer, area = area.cut_bottom(FOOTER)
        if hand := host.hand:
            cards, area = area.cut_bottom(122, 4)
            code, area = area.cut_right(270)
            self._draw_code(ui, code, hand)
            self._draw_hand(ui, cards, hand)
        if host.answers and host.screen_is_private():
            table.draw_answers(ui, area, host)
            self.draw_answer_buttons(ui, footer)
            return
        table.draw_piles(ui, table.draw_felt(ui, area), host)
        keep = self.stop if host.view.phase is Phase.DRAWN and host.screen_is_private() else None
        ui.go_and_stop(footer, self._go_button(), (_("Keep it"), keep))

    def _draw_code(self, ui: Ui, area: Box, hand: Holding) -> None:
        card, button = area.cut_left(area.h * SHAPE)
        if self.host.alone:
            ui.heading(_("Your code"), button, 24, theme.MIST, "left")
        shown = self.host.alone or peeking(ui, button.centred(button.w, 96))
        draw_card(ui, card, f"{art.CODE}{hand.code}" if shown else art.BACK)

    def _draw_hand(self, ui: Ui, area: Box, hand: Holding) -> None:
        host, places = self.host, range(len(hand.cards))
        if len(places) > _CARDS_PER_PAGE:
            more, area = area.cut_right(56)
            ui.button("more-cards", more, None, self._turn_page, icon=icons.right)
            first = self._page % -(-len(places) // _CARDS_PER_PAGE) * _CARDS_PER_PAGE
            places = places[first : first + _CARDS_PER_PAGE]
        width = (area.h - _LIFT) * SHAPE
        step = min(width + 6, (area.w - width) / max(len(places) - 1, 1))
        left = area.middle[0] - (step * (len(places) - 1) + width) / 2
        usable, drawn = self._usable(hand), host.own_view.drawn
        for column, place in enumerate(places):
            card, chosen = hand.cards[place], place in host.chosen
            box = Box(left + column * step, area.y + _LIFT * (not chosen), width, area.h - _LIFT)
            draw_card(ui, box, card, faded=card not in usable)
            if chosen:
                ui.tick_mark(Box(box.x + width / 2 - 12, box.bottom - 14, 24, 24))
            elif card == drawn and hand.cards.index(card) == place:
                tag = Box(box.x + 4, box.y - 12, min(step, width) - 8, 24)
                ui.box(tag, theme.GLOW, 12)
                ui.text(_("new"), tag, 18, theme.INK)
            if host.screen_is_private() and not host.answers:
                target = Box(box.x, area.y, min(step, width), area.h)
                ui.target(f"card-{place}", target, partial(host.choose, place))

    def _usable(self, hand: Holding) -> set[Card]:
        """The cards that are shown bright."""
        view = self.host.own_view
        if view.phase is Phase.GIFT or self.host.answers or not self.host.screen_is_private():
            return set(hand.cards)
        actions = () if view.phase is Phase.DRAWN else (PLUS2,) if view.penalty else ACTIONS
        return {*actions, *(card for cards in plays(view) for card in cards)}

    def _go_button(self) -> tuple[Words, Action | None]:
        view, cards = self.host.view, self.host.chosen_cards
        if self.host.bots.seat is not None:
            return _("Play on"), self.go
        if view.to_offer is not None:
            if not cards:
                return _("Offer"), None
            return _("Offer {card}", card=in_words(cards)), self.go
        if cards:
            return _("Lay {cards}", cards=in_words(cards)), self.go
        if view.phase is Phase.DRAWN:
            return _("Lay it"), None
        return (_("Draw {n} cards", n=view.penalty) if view.penalty else _("Draw a card")), self.go

    def _turn_page(self) -> None:
        self._page += 1
