"""What Cracked's two play screens share."""

from collections.abc import Sequence
from typing import TypeVar

from display import theme
from display.box import Box
from display.canvas import Words
from display.cracked import table
from display.cracked.cards import SHAPE, draw_card
from display.screens.dialog import Answer, Dialog
from display.screens.play import PlayScreen
from display.ui import Ui
from games.cracked.cards import SPECIALS, effect_of, in_order, name_of
from games.text import _, ngettext
from kits.cracked import art
from table.cracked.host import CrackedHost

HostT = TypeVar("HostT", bound=CrackedHost)


class CrackedScreen(PlayScreen[HostT]):
    def draw_public(self, ui: Ui, area: Box) -> Box:
        piles, rest = table.draw_seats(ui, area, self.host).cut_left(280)
        table.draw_piles(ui, table.draw_felt(ui, piles), self.host)
        return rest

    def menu_answers(self) -> list[Answer]:
        return [Answer("actions", _("Action cards"), self._explain_actions)]

    def standings(self) -> Sequence[tuple[int, Words]]:
        view = self.host.view
        others = [(seat, size) for seat, size in enumerate(view.sizes) if seat not in view.winners]
        left = [(seat, ngettext("{n} card", "{n} cards", size)) for seat, size in others]
        return [(view.winners[0], _("Cracked!")), *left]

    def draw_ending(self, ui: Ui, area: Box) -> None:
        view = self.host.view
        proof, standings = area.cut_left(340, 16)
        super().draw_ending(ui, standings)
        code, hand = proof.centred(proof.w, 310).cut_top(176, 10)
        draw_card(ui, code, f"{art.CODE}{view.hands[view.winners[0]].code}")
        cells = hand.centred(4 * (hand.h * SHAPE + 6), hand.h).columns(4, 6)
        for card, cell in zip(in_order(view.shown), cells, strict=True):
            draw_card(ui, cell, card)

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
