"""Text size, volume and speech."""

from display.entry import Question
from display.screen import Screen
from display.screens.questions import draw_questions
from display.ui import Ui
from games.errors import Refused
from games.text import _
from table.cues import Sound
from table.preferences import LARGE_TEXT, SPEECH, VOLUME

_VOLUMES = {"quiet": 0.0, "low": 0.25, "medium": 0.55, "loud": 1.0}


class AccessibilityScreen(Screen):
    def draw(self, ui: Ui) -> None:
        memory = self.room.memory
        loudness = [_("Quiet mode"), _("Low"), _("Medium"), _("Loud")]
        questions = [
            Question("text", _("Text"), {"usual": _("Usual size"), "large": _("Large")}),
            Question("volume", _("Volume"), dict(zip(_VOLUMES, loudness, strict=True))),
            Question("speech", _("Speech"), {"off": _("None"), "on": _("Call rolls and turns")}),
        ]
        answers = {
            "text": "large" if memory.get(LARGE_TEXT) else "usual",
            "volume": min(_VOLUMES, key=lambda name: abs(_VOLUMES[name] - memory.get(VOLUME))),
            "speech": "on" if memory.get(SPEECH) else "off",
        }
        body = self.titled(ui, _("Text size, volume and speech"))
        draw_questions(ui, body, questions, answers, self._answer)

    def _answer(self, key: str, value: str) -> None:
        memory = self.room.memory
        if key == "text":
            memory.set(LARGE_TEXT, value == "large")
        elif key == "volume":
            memory.set(VOLUME, _VOLUMES[value])
            self.room.cue(Sound.SUCCESS)
        elif value == "off":
            memory.set(SPEECH, False)
        elif self.room.can_speak:
            memory.set(SPEECH, True)
            self.room.cue(words=_("I will call rolls and turns."))
        else:
            raise Refused(_("Speech needs the package espeak-ng, and a speaker."))
