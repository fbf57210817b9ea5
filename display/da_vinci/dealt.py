"""The screen when the device holds the tiles."""

from display import secrets
from display.box import Box
from display.da_vinci.screen import VinciScreen
from display.ui import Ui
from games.da_vinci.dealing import gaps_for_drawn
from games.text import _
from table.da_vinci.dealer import Dealer
from table.da_vinci.draft import Step


class DealtScreen(VinciScreen[Dealer]):
    def skip_hand_over(self) -> None:
        if self.host.step is Step.HAND_OVER:
            self.host.go()

    def draw_table(self, ui: Ui, rows: Box, strip: Box, footer: Box) -> None:
        host = self.host
        peek, strip = strip.cut_right(240)
        looking = host.holder is not None and (host.alone or secrets.peeking(ui, peek))
        seen = host.sitting.match.view(host.holder if looking else None)
        drawing = self.rows_to_choose_from(seen)
        if looking and drawing.on_gap:
            drawing.good_gaps = gaps_for_drawn(seen)
        drawing.draw(ui, rows, seen.turn)
        self.draw_strip(ui, strip, seen.drawn)
        if host.bots.seat is not None:
            ui.go_and_stop(footer, (_("Hurry the bot"), self.go), (_("Stop"), None))
        elif host.step is Step.GAP:
            ui.go_and_stop(footer, (_("Sort it in for me"), self.go), (_("Stop"), None))
        else:
            self.draw_keys(ui, footer)
