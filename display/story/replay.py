"""Steps through a finished game, on that game's own screen."""

from functools import partial
from typing import Any

from display import icons, theme
from display.entry import GameEntry
from display.screen import Screen, Stage
from display.ui import Target, Ui
from games.text import _
from table.clock import ManualClock
from table.cues import Cues
from table.database import Database
from table.memory import Memory
from table.modes.common import HandOver
from table.services import Services
from table.sitting import Sitting
from table.store import Log, Store

_LEAP = 10


class ReplayScreen(Screen):
    """Go steps on, and Stop steps back."""

    def __init__(
        self, stage: Stage, services: Services, game: GameEntry, sitting: Sitting[Any]
    ) -> None:
        super().__init__(stage)
        self._services, self._game = services, game
        self._log, self._ends = sitting.log, sitting.step_ends
        self._step = 0
        self._shown = self._screen_at(0)

    def draw(self, ui: Ui) -> None:
        ui.only_these = ("go", "stop")
        self._shown.draw(ui)
        ui.only_these = None
        drawn, ui.targets = ui.targets, []
        for target in drawn:
            self._take_over(ui, target)
        bar = ui.area.cut_top(theme.BAR + 8)[0]
        ui.box(bar, theme.NIGHT, 0)
        back, rest = bar.inset(theme.GAP, 6).cut_left(64)
        controls, words = rest.cut_right(360)
        ui.button("back", back, None, self.back, theme.PANEL, icons.left)
        title = _("Replay: step {step} of {steps}", step=self._step + 1, steps=len(self._ends))
        ui.heading(title, words, 26, theme.BRASS, "left")
        for leap, cell in zip((-_LEAP, -1, 1, _LEAP), controls.columns(4), strict=True):
            ui.button(f"step{leap:+}", cell, f"{leap:+}", partial(self._move, leap))

    def go(self) -> None:
        self._move(1)

    def stop(self) -> None:
        self._move(-1)

    def _take_over(self, ui: Ui, target: Target) -> None:
        """The game's own Go and Stop would look as if they still played."""
        box = target.box
        if target.key == "go":
            ui.button("go", box, _("Next step"), self.go, theme.GO, icons.right)
        elif target.key == "stop":
            label = _("Step back") if box.w > 2 * box.h else None
            ui.button("stop", box, label, self.stop, theme.STOP, icons.left)

    def _move(self, steps: int) -> None:
        self._step = min(max(self._step + steps, 0), len(self._ends) - 1)
        self._shown = self._screen_at(self._step)

    def _screen_at(self, step: int) -> Screen:
        # Nothing that the game's host does here is stored or heard, and its animations are over.
        scratch, long_ago = Database(None), ManualClock()
        long_ago.advance(self.stage.clock.now() - 60)
        services = self._services._replace(clock=long_ago, memory=Memory(scratch), cues=Cues())
        log = Log(self._log.game, self._log.entries[: self._ends[step]])
        host = self._game.host(Sitting(Store(scratch), log), services)
        host.start(self.back, self.back)
        if isinstance(host.mode, HandOver):
            host.go()
        return self._game.screen(self.stage, host)
