"""The screen that waits for the first number card."""

from functools import partial

from display.box import Box
from display.cracked.cards import draw_card, draw_keys
from display.cracked.table import draw_felt
from display.cracked.teach import teach_cards
from display.screens.modal import FOOTER, PreparingScreen
from display.ui import Ui
from games.cracked.cards import SKIP
from games.text import _
from kits.cracked import art
from table.cracked.first_card import FirstCard


class FirstCardScreen(PreparingScreen):
    def draw_game(self, ui: Ui, area: Box) -> None:
        mode, camera, (note, area) = self.host.mode, self.host.camera, area.cut_top(56)
        assert isinstance(mode, FirstCard)
        if not (mode.watches() and camera.works):
            ui.text(_("Seven cards and a code for everybody. Then tap the first card."), note, 24)
            draw_keys(ui, area, (), mode.begin)
            return
        ui.text(_("Seven cards and a code for everybody. Lay out the mat like this."), note, 24)
        footer, mat = area.cut_bottom(FOOTER)
        piles = {art.BACK: _("Draw pile"), mode.lying: _("Number cards"), SKIP: _("Action cards")}
        for (card, name), cell in zip(piles.items(), draw_felt(ui, mat).columns(3), strict=True):
            label, place = cell.cut_bottom(34)
            draw_card(ui, place, card, faded=card == SKIP)
            ui.heading(name, label, 24)
        teach, tap_in, go = footer.columns(3)
        course = partial(teach_cards, self.stage, camera)
        ui.button("teach", teach, _("Teach me your cards"), course, size=22)
        ui.button("tap-in", tap_in, _("Tap a card in"), mode.tap_in, size=22)
        self.draw_buttons(ui, go)
