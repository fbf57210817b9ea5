"""What the screens share on which the owner shows the camera one piece after another."""

from abc import abstractmethod
from collections.abc import Sequence

from display import theme
from display.box import Box
from display.screen import Screen
from display.stage import Stage
from display.ui import Ui
from games.text import Text
from table.cues import Sound
from table.sights import Learned, Sight, Watch


class TeachingScreen(Screen):
    """Go asks the camera about the piece. A problem takes the task's place until the next Go."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.asking: Watch | None = None
        self._problem: Text | None = None

    @abstractmethod
    def question(self) -> Watch:
        """About the piece that is asked for now."""

    @abstractmethod
    def on_learned(self) -> None: ...

    def draw_task(self, ui: Ui, box: Box, task: Text) -> None:
        colour = theme.BRASS if self._problem else theme.PAPER
        ui.text(self._problem or task, box, 28, colour, "left")

    def drop_question(self) -> None:
        self.asking = self._problem = None

    def go(self) -> None:
        self.asking, self._problem = self.question(), None

    def watches(self) -> Sequence[Watch]:
        return (self.asking,) if self.asking else ()

    def on_sight(self, sight: Sight) -> None:
        if not isinstance(sight, Learned):
            return
        self.asking, self._problem = None, sight.problem
        if sight.problem:
            self.room.cue(Sound.REFUSED)
        else:
            self.on_learned()
