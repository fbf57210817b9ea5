"""The first step: the language, and which way up the screen is mounted."""

from display import icons, theme
from display.box import Box
from display.choice_rows import ChoiceRow, draw_choice_rows
from display.language import LANGUAGES
from display.screen import Stage
from display.screens.guide.step import Step
from display.ui import Ui
from games.text import _
from table.preferences import LANGUAGE, UPSIDE_DOWN


def draw_languages(ui: Ui, stage: Stage, area: Box) -> None:
    rows = [ChoiceRow("language", _("Language"), LANGUAGES)]

    def choose(_key: str, language: str) -> None:
        stage.memory.set(LANGUAGE, language)

    draw_choice_rows(ui, area, rows, {"language": stage.language}, choose)


class UprightStep(Step):
    key, title, icon = "screen", _("Screen"), icons.dial

    def draw(self, ui: Ui) -> None:
        footer, body = self.titled(ui, self.title).cut_bottom(64)
        languages, body = body.cut_bottom(84)
        draw_languages(ui, self.stage, languages)
        mark, words = body.centred(660, 170).cut_left(150, 24)
        ui.icon(icons.crown, mark.centred(150), theme.BRASS)
        greeting, question = words.cut_top(90, 0)
        ui.heading(_("Welcome to Tableside"), greeting, 42, align="left")
        ui.text(_("Is the crown the right way up?"), question, 28, theme.MIST, "left")
        ui.go_and_stop(footer, (_("That is right"), self.go), (_("Turn the picture"), self.stop))

    def stop(self) -> None:
        self.stage.memory.set(UPSIDE_DOWN, not self.stage.memory.get(UPSIDE_DOWN))
