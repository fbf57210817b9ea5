"""The one screen on which the owner shows the camera one piece after another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from display import theme
from display.box import Box
from display.guard import Situation
from display.screen import Screen, Stage
from display.ui import Ui
from games.text import Text, _
from table.camera import CameraState, next_serial
from table.cues import Sound
from table.sights import Sight, Watch
from table.sights.teaching import Learned, WatchExample

DrawPiece = Callable[[Ui, Box, str], object]
"""Draws the piece with that label, as large as fits the box."""


@dataclass(frozen=True)
class Course:
    """What there is to teach."""

    kind: str
    set_name: str
    labels: Sequence[str]
    title: Text
    draw_piece: DrawPiece
    task: Callable[[str], Text]
    done: Text
    optional: bool = False
    """Whether pieces may be left out. Each is then saved as it is learned."""
    on_saved: Callable[[], object] = lambda: None


class TeachingScreen(Screen):
    """Go asks the camera about the piece. A problem takes the task's place until the next Go."""

    def __init__(self, stage: Stage, camera: CameraState, course: Course) -> None:
        super().__init__(stage)
        self._camera = camera
        self.course = course
        self.learned: list[str] = []
        self.problem: Text | None = None
        self._step = 0
        self._asking: WatchExample | None = None

    @property
    def label(self) -> str:
        """Of the piece that is asked for."""
        return self.course.labels[self._step]

    def draw(self, ui: Ui) -> None:
        course = self.course
        footer, body = self.titled(ui, course.title).cut_bottom(64)
        row, body = body.cut_top(104)
        ui.box(row, theme.FELT, 14)
        row = row.centred(min(row.w - 16, 84 * len(course.labels)), row.h - 24)
        for label, cell in zip(course.labels, row.columns(len(course.labels), 6), strict=True):
            if label == self.label:
                ui.box(cell.inset(-3, -6), None, 12, theme.BRASS, 3)
            course.draw_piece(ui, cell.inset(3), label)
            if label in self.learned:
                ui.tick_mark(Box(cell.right - 22, cell.y - 6, 24, 24))
        picture, words = body.inset(50, 10).cut_left(170, 24)
        course.draw_piece(ui, picture.centred(170, min(picture.h, 190)), self.label)
        colour = theme.BRASS if self.problem else theme.PAPER
        ui.text(self.problem or course.task(self.label), words, 28, colour, "left")
        go = _("Looking") if self._asking else _("It lies there")
        stop = _("Leave this one out") if course.optional else _("Cancel")
        ui.go_and_stop(footer, (go, self.go), (stop, self.stop))

    def go(self) -> None:
        course, learned, tray = self.course, tuple(self.learned), self._camera.tray
        last, self.problem = self._step == len(course.labels) - 1, None
        self._asking = WatchExample(
            course.kind, course.set_name, self.label, learned, last, next_serial(), tray
        )

    def situation(self) -> Situation:
        return Situation((self, self._step))

    def stop(self) -> None:
        self._move_to(self._step + 1 if self.course.optional else -1)

    def back(self) -> None:
        self._move_to(self._step - 1)

    def watches(self) -> Sequence[Watch]:
        return (self._asking,) if self._asking else ()

    def on_sight(self, sight: Sight) -> None:
        if not isinstance(sight, Learned):
            return
        self._asking, self.problem = None, sight.problem
        self.stage.cues.add(Sound.REFUSED if sight.problem else Sound.READ)
        if not sight.problem:
            self.learned.append(self.label)
            if self.course.optional or len(self.learned) == len(self.course.labels):
                self.course.on_saved()
            self._move_to(self._step + 1)

    def _move_to(self, step: int) -> None:
        labels = self.course.labels
        self._asking = self.problem = None
        if 0 <= step < len(labels):
            self._step = step
            self.learned = [label for label in self.learned if label in labels[:step]]
            return
        self.stage.close(self)
        if step > 0 and self.learned:
            self.stage.cues.add(Sound.SUCCESS, self.course.done)
