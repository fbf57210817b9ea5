"""Switching off."""

from display import icons, theme
from display.screen import Screen, Stage
from display.screens.dialog import Answer, Dialog
from display.ui import Ui
from games.text import _


def ask_to_switch_off(stage: Stage) -> None:
    def switch_off() -> None:
        stage.switching_off = True

    lines = [_("Games are saved. Pull the plug once the Pi's green light has stopped.")]
    if stage.health.has_panel:
        lines.append(_("Holding Back for three seconds does the same."))
    answers = [
        Answer("cancel", _("Cancel"), colour=theme.STOP),
        Answer("switch-off", _("Switch off"), switch_off, theme.GO),
    ]
    stage.open(Dialog(stage, _("Switch off?"), lines, answers))


class FarewellScreen(Screen):
    def draw(self, ui: Ui) -> None:
        mark, words = ui.area.centred(600, 220).cut_top(130, 20)
        ui.icon(icons.dial, mark.centred(130), theme.BRASS)
        ui.heading(_("Until next time!"), words, 44, theme.BRASS)
