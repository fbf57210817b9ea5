"""The screen that sets the sand, the time for a claim, and handicaps."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from display import icons, theme
from display.screen import Screen
from display.screen import Stage
from display.stepper import draw_stepper
from display.ui import Ui
from games.text import _
from table.codeknacker.timing import TIMING, Timing


class TimingScreen(Screen):
    def __init__(self, stage: Stage, players: Sequence[str]) -> None:
        super().__init__(stage)
        self._players = players

    @property
    def _timing(self) -> Timing:
        return self.stage.memory.get(TIMING)

    def draw(self, ui: Ui) -> None:
        footer, body = self.titled(ui, _("Time and handicaps")).cut_bottom(64)
        times, body = body.cut_top(76)
        caption, body = body.cut_top(64)
        sand, claim = times.columns(2)
        timing = self._timing
        draw_stepper(ui, "sand", sand, _("Sand: {n} s", n=timing.sand), self._step_sand)
        draw_stepper(
            ui, "claim", claim, _("Time to show a run: {n} s", n=timing.claim), self._step_claim
        )
        words = _("A handicap keeps a quick player's button locked for the first seconds.")
        ui.text(words, caption, 23, theme.MIST)
        for name, cell in zip(self._players, body.cut_top(160)[0].grid(2, 2), strict=False):
            label = ui.say(_("{name} waits {n} s", name=name, n=round(timing.wait_of(name))))
            draw_stepper(ui, f"wait-{name}", cell, label, partial(self._step_wait, name))
        note, done = footer.columns(2)
        ui.text(_("New sand counts from the next search."), note, 21, theme.MIST)
        ui.button("go", done, _("OK"), self.go, theme.GO, icons.go)

    def go(self) -> None:
        self.back()

    def _step_sand(self, way: int) -> None:
        sand = min(max(self._timing.sand + 5 * way, 10), 180)
        self.stage.memory.set(TIMING, replace(self._timing, sand=sand))

    def _step_claim(self, way: int) -> None:
        claim = min(max(self._timing.claim + way, 3), 30)
        self.stage.memory.set(TIMING, replace(self._timing, claim=claim))

    def _step_wait(self, name: str, way: int) -> None:
        wait = max(round(self._timing.wait_of(name)) + 5 * way, 0)
        handicaps = {**self._timing.handicaps, name: wait}
        self.stage.memory.set(TIMING, replace(self._timing, handicaps=handicaps))
