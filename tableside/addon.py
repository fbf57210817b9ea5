"""What a game in a package of its own builds on, beside `games` and `coach`."""

from display import theme
from display.box import Box
from display.choice_rows import ChoiceRow
from display.entry import GameEntry
from display.screens.plain import PlainScreen
from display.ui import Ui
from table.choices import Choices
from table.cues import Cue, Sound
from table.dice import Throw
from table.modes.base import Command, Mode
from table.modes.common import Question
from table.plain import PlainHost
from tableside.edition import Edition

__all__ = [
    "Box", "ChoiceRow", "Choices", "Command", "Cue", "Edition", "GameEntry", "Mode",
    "PlainHost", "PlainScreen", "Question", "Sound", "Throw", "Ui", "theme",
]  # fmt: skip
