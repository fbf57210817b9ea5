"""What Cracked's two play screens share."""

from collections.abc import Sequence
from typing import TypeVar

from display import theme
from display.box import Box
from display.canvas import Words
from display.cracked.cards import SHAPE, draw_card
from display.screens.dialog import Answer, Dialog
from display.screens.play import PlayScreen
from display.ui import Ui
from games.cracked.cards import GIFT, SPECIALS, effect_of, in_order, name_of
from games.text import _, ngettext
from kits.cracked import art
from table.cracked.host import CrackedHost

HostT = TypeVar("HostT", bound=CrackedHost)
FOOTER = 62


class CrackedScreen(PlayScreen[HostT]):
    def prompted_seat(self) -> int | None:
        return self.host.view.to_act

    def menu_answers(self) -> list[Answer]:
        return [Answer("actions", _("Action cards"), self._explain_actions)]

    def standings(self) -> Sequence[tuple[int, Words]]:
        view = self.host.view
        order = sorted(range(len(view.hands)), key=lambda seat: seat not in view.winners)
        return [
            (
                seat,
                _("Cracked!")
                if seat in view.winners
                else ngettext("{n} card", "{n} cards", view.sizes[seat]),
            )
            for seat in order
        ]

    def draw_ending(self, ui: Ui, area: Box) -> None:
        view = self.host.view
        proof, standings = area.cut_left(340, 16)
        super().draw_ending(ui, standings)
        code, hand = proof.centred(proof.w, 310).cut_top(176, 10)
        draw_card(ui, code, f"{art.CODE}{view.hands[view.winners[0]].code}")
        cells = hand.centred(4 * (hand.h * SHAPE + 6), hand.h).columns(4, 6)
        for card, cell in zip(in_order(view.shown), cells, strict=True):
            draw_card(ui, cell, card)

    def draw_answer_buttons(self, ui: Ui, footer: Box) -> None:
        host = self.host
        declining = self.stop if host.answers[0].card == GIFT else None
        ui.go_and_stop(
            footer,
            (_("That one"), self.go if host.suggested else None),
            (_("Take none") if declining else _("Stop"), declining),
        )

    def _explain_actions(self, page: int = 0) -> None:
        cards = SPECIALS[page * 4 : page * 4 + 4]
        lines = [
            _("{card}: {effect}", card=name_of(card), effect=effect_of(card)) for card in cards
        ]
        answers = [
            Answer("more", _("The others"), lambda: self._explain_actions(1 - page)),
            Answer("ok", _("OK"), colour=theme.GO),
        ]
        self.stage.open(Dialog(self.stage, _("Action cards"), lines, answers))
