"""What a game tells the shared screens about itself."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from display.box import Box
from display.canvas import Words
from display.screen import Screen
from display.theme import Colour
from display.ui import Ui
from games.rules import Rules, Setup
from games.text import Text
from table.room import Room
from table.sitting import Sitting

if TYPE_CHECKING:
    from display.stage import Stage


@dataclass(frozen=True)
class Question:
    """One row of the screen that asks how this table plays. Keys and values are stored."""

    key: str
    label: Text
    answers: Mapping[str, Words]
    """Labels by value. The first is the default."""
    ruled_out: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """For a value: the key of an earlier question, and the answer to it that excludes this one."""

    def given(self, chosen: Mapping[str, str]) -> "Question":
        """With only those answers that suit the others."""
        out = {value for value, (key, other) in self.ruled_out.items() if chosen.get(key) == other}
        return replace(
            self, answers={v: label for v, label in self.answers.items() if v not in out}
        )


@dataclass(frozen=True)
class GameEntry:
    rules: Rules[Any, Any]
    blurb: Text
    colour: Colour
    draw_emblem: Callable[[Ui, Box], None]
    questions: Callable[[Room], Sequence[Question]]
    make_setup: Callable[[tuple[str, ...], Mapping[str, str], random.Random], Setup]
    """From the players, the answers, and luck for whatever the set-up draws."""
    open_screen: Callable[["Stage", Sitting[Any]], Screen]
    dice_faces: tuple[str, ...] = ()
    """The faces of the game's own dice, if it has any that can be taught."""
