"""The hourglass by itself, for any other game."""

from functools import partial

from display import theme
from display.hourglass import clock_face, draw_hourglass
from display.screen import Screen, Stage
from display.stepper import draw_stepper
from display.ui import Ui
from games.text import _
from table.cues import Lights, Sound
from table.hourglass import Hourglass
from table.inputs import PLAYER_BUTTONS, Press
from table.memory import Key
from table.presses import PressOrder

SECONDS: Key[int] = Key("timer.seconds", int, 60)
_PRESETS = (30, 60, 120, 180)
_SHORTEST, _LONGEST = 5, 3600


class TimerScreen(Screen):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._turn_over(self.stage.memory.get(SECONDS))

    def draw(self, ui: Ui) -> None:
        footer, body = self.titled(ui, _("Timer")).cut_bottom(64)
        glass, body = body.cut_left(280)
        draw_hourglass(ui, glass, self.hourglass)
        presets, stepper, race = body.inset(0, 8).rows(3, 24)
        seconds = round(self.hourglass.seconds)
        for preset, cell in zip(_PRESETS, presets.columns(len(_PRESETS)), strict=True):
            choose = partial(self._set, preset)
            ui.option(f"seconds={preset}", cell, clock_face(preset), preset == seconds, choose)
        draw_stepper(ui, "seconds", stepper, clock_face(seconds), self._step, 44)
        if self._race.queue:
            words, race = race.cut_left(170)
            ui.text(_("Pressed first:"), words, 24, theme.MIST)
            for seat, cell in zip(self._race.queue, race.columns(4), strict=False):
                ui.seat_badge(seat, cell.centred(70 if seat == self._race.finder else 44))
        else:
            ui.text(_("While the sand runs, I show who pressed first."), race, 22, theme.MIST)
        go = _("Pause") if self.hourglass.running else _("Start")
        ui.go_and_stop(footer, (go, self.go), (_("Start over"), self.stop))

    def on_press(self, press: Press) -> None:
        if press.button not in PLAYER_BUTTONS:
            super().on_press(press)
        elif self.hourglass.running and self.hourglass.left_at(press.at) >= 0:
            self._race.press(PLAYER_BUTTONS.index(press.button), press.at)
            self.stage.cues.add(Sound.READ)

    def go(self) -> None:
        if not self.hourglass.left:
            self.stop()
        self.hourglass.toggle()

    def stop(self) -> None:
        self._turn_over(self.hourglass.seconds)

    def tick(self) -> bool:
        if self.hourglass.tick_is_due():
            self.stage.cues.add(Sound.TICK)
        if self.hourglass.running and not self.hourglass.left:
            self.hourglass.pause()
            self.stage.cues.add(Sound.ALARM, _("Time is up!"))
        return False

    def lights(self) -> Lights:
        return Lights(frozenset(self._race.queue[:1]), self.hourglass.share)

    def _step(self, way: int) -> None:
        seconds = round(self.hourglass.seconds)
        stride = 5 if seconds + way < 60 else 30 if seconds + way < 300 else 60
        self._set((seconds // stride + way) * stride)

    def _set(self, seconds: int) -> None:
        self._turn_over(seconds)
        self.stage.memory.set(SECONDS, round(self.hourglass.seconds))

    def _turn_over(self, seconds: float) -> None:
        self.hourglass = Hourglass(self.stage.clock, min(max(seconds, _SHORTEST), _LONGEST))
        self._race = PressOrder()
