"""Preferences, and the way to the camera's set-up."""

from display import icons
from display.entry import Question
from display.language import LANGUAGES
from display.screen import Screen
from display.screens.questions import draw_questions
from display.screens.teach_dice import ask_which_dice
from display.screens.tray_setup import TraySetupScreen
from display.ui import Ui
from games.text import _
from table.preferences import LANGUAGE


class SettingsScreen(Screen):
    def draw(self, ui: Ui) -> None:
        footer, body = self.titled(ui, _("Settings")).cut_bottom(64)
        questions = [Question("language", _("Language"), LANGUAGES)]
        draw_questions(ui, body, questions, {"language": self.stage.language}, self._answer)
        tray, teach = footer.columns(2)
        sees = self.room.camera_works
        ui.button(
            "tray", tray, _("Set up the tray"), self._tray if sees else None, icon=icons.camera
        )
        ui.button(
            "teach", teach, _("Teach me your dice"), self._teach if sees else None, icon=icons.die
        )

    def _answer(self, _key: str, value: str) -> None:
        self.room.memory.set(LANGUAGE, value)

    def _tray(self) -> None:
        self.stage.open(TraySetupScreen(self.stage))

    def _teach(self) -> None:
        ask_which_dice(self.stage)
