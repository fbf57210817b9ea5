"""The base of every screen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from display import icons, theme
from display.box import Box
from display.canvas import Words
from display.ui import Ui
from table.cues import Lights
from table.inputs import Button, Press
from table.sights import Sight, Watch

if TYPE_CHECKING:
    from display.stage import Stage


class Screen(ABC):
    """Only the top screen gets input. Raising Refused shows the reason and sounds the buzzer."""

    is_overlay = False
    """An overlay is drawn on the dimmed screen beneath it."""

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.room = stage.room

    @abstractmethod
    def draw(self, ui: Ui) -> None: ...

    def on_press(self, press: Press) -> None:
        if press.button is Button.GO:
            self.go()
        elif press.button is Button.STOP:
            self.stop()
        elif press.button is Button.BACK:
            self.back()

    def go(self) -> None:
        """Confirm, or carry on."""

    def stop(self) -> None:
        """Decline, or finish."""

    def back(self) -> None:
        self.stage.close(self)

    def watches(self) -> Sequence[Watch]:
        return ()

    def on_sight(self, sight: Sight) -> None:
        """An answer to one of the present `watches`."""

    def lights(self) -> Lights:
        return Lights()

    def tick(self) -> bool:
        """Let time pass. True if the screen must be drawn again."""
        return False

    def on_covered(self, covered: bool) -> None:
        """Another screen has opened over this one, or the last of them has closed."""

    def titled(self, ui: Ui, title: Words) -> Box:
        """Draw the usual top bar, and return the room below it."""
        bar, body = ui.area.inset(theme.GAP).cut_top(theme.BAR - 4)
        back, rest = bar.cut_left(64)
        ui.button("back", back, None, self.back, theme.PANEL, icons.left)
        ui.heading(title, rest.inset(6, 0), 30, theme.BRASS, "left")
        return body
