"""Naming one card by touch."""

from collections.abc import Callable, Sequence
from functools import partial

from display import theme
from display.cracked.cards import draw_card, draw_keys
from display.screen import Screen
from display.screen import Stage
from display.ui import Ui
from games.cracked.cards import Card, name_of
from games.text import Text


class Picker(Screen):
    """Offers `specials`, or else the number cards."""

    def __init__(
        self,
        stage: Stage,
        title: Text,
        pick: Callable[[Card], object],
        specials: Sequence[Card] = (),
    ) -> None:
        super().__init__(stage)
        self._title = title
        self._pick = pick
        self._specials = specials

    def draw(self, ui: Ui) -> None:
        body = self.titled(ui, self._title)
        if not self._specials:
            draw_keys(ui, body, (), self._picked)
        cells = body.centred(body.w, 250).columns(len(self._specials))
        for card, cell in zip(self._specials, cells, strict=True):
            face = ui.plate(card, cell, partial(self._picked, card), theme.PANEL)
            label, picture = face.inset(6).cut_bottom(40, 2)
            draw_card(ui, picture, card)
            ui.heading(name_of(card), label, 22)

    def _picked(self, card: Card) -> None:
        self.stage.close(self)
        self._pick(card)
