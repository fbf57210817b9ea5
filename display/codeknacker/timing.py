"""The screen that sets the sand, the time for a claim, and handicaps."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from display import icons, theme
from display.screen import Screen, Stage
from display.stepper import draw_stepper
from display.ui import Ui
from games.text import _
from table.codeknacker.timing import TIMING

_STEPS = {"sand": range(10, 181, 5), "claim": range(3, 31)}


class TimingScreen(Screen):
    def __init__(self, stage: Stage, players: Sequence[str]) -> None:
        super().__init__(stage)
        self._players = players

    def draw(self, ui: Ui) -> None:
        footer, body = self.titled(ui, _("Time and handicaps")).cut_bottom(64)
        times, body = body.cut_top(76)
        caption, body = body.cut_top(64)
        timing = self.stage.memory.get(TIMING)
        labels = _("Sand: {n} s", n=timing.sand), _("Time to show a run: {n} s", n=timing.claim)
        for key, label, cell in zip(_STEPS, labels, times.columns(2), strict=True):
            draw_stepper(ui, key, cell, label, partial(self._step, key))
        words = _("A handicap keeps a quick player's button locked for the first seconds.")
        ui.text(words, caption, 23, theme.MIST)
        for name, cell in zip(self._players, body.cut_top(160)[0].grid(2, 2), strict=False):
            label = _("{name} waits {n} s", name=name, n=round(timing.wait_of(name)))
            draw_stepper(ui, f"wait-{name}", cell, label, partial(self._step_wait, name))
        note, done = footer.columns(2)
        ui.text(_("New sand counts from the next search."), note, 21, theme.MIST)
        ui.button("go", done, _("OK"), self.go, theme.GO, icons.go)

    def go(self) -> None:
        self.back()

    def _step(self, key: str, way: int) -> None:
        timing, steps = self.stage.memory.get(TIMING), _STEPS[key]
        seconds: Any = min(max(getattr(timing, key) + way * steps.step, steps[0]), steps[-1])
        self.stage.memory.set(TIMING, replace(timing, **{key: seconds}))

    def _step_wait(self, name: str, way: int) -> None:
        timing = self.stage.memory.get(TIMING)
        handicaps = {**timing.handicaps, name: max(round(timing.wait_of(name)) + 5 * way, 0)}
        self.stage.memory.set(TIMING, replace(timing, handicaps=handicaps))
