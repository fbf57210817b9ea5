"""What the guide's steps have in common."""

from collections.abc import Callable
from enum import Enum, auto
from typing import ClassVar

from display import icons, theme
from display.box import Box
from display.canvas import Words
from display.icons import Icon
from display.screen import Screen, Stage
from display.ui import Ui
from games.text import Text, _
from table.camera import CameraState
from table.inputs import Part


class Outcome(Enum):
    WORKS = auto()
    FAILS = auto()
    SKIPPED = auto()


class Step(Screen):
    """Go says that the part works, and Stop that it does not."""

    key: ClassVar[str]
    title: ClassVar[Text]
    icon: ClassVar[Icon]
    remedy: ClassVar[Text]
    needs: ClassVar[Part | None] = None

    def __init__(self, stage: Stage, camera: CameraState) -> None:
        # Not super(): a step may also be another screen, which it sets up by itself.
        Screen.__init__(self, stage)
        self._camera = camera
        self.finish: Callable[[Outcome], None] = lambda _outcome: stage.close(self)
        self.cause: Text | None = None
        """Why the step failed, if that is known. It is shown in the remedy's place."""

    def go(self) -> None:
        self.finish(Outcome.WORKS)

    def stop(self) -> None:
        self.finish(Outcome.FAILS)

    def titled(self, ui: Ui, title: Words) -> Box:
        bar, body = ui.area.inset(theme.GAP).cut_top(theme.BAR - 4)
        back, bar = bar.cut_left(64)
        skip, bar = bar.cut_right(170)
        ui.button("back", back, None, lambda: self.stage.close(self), theme.PANEL, icons.left)
        ui.heading(title, bar.inset(6, 0), 30, theme.BRASS, "left")
        ui.button("skip", skip, _("Skip"), lambda: self.finish(Outcome.SKIPPED), theme.PANEL)
        return body
