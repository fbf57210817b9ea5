"""Holding Back switches the box off."""

from firmware.debounce import SETTLE_S
from table.inputs import Button, Input, Press
from tableside.app import App

HOLD_S = 3.0


class PowerButton:
    """Back acts when it is let go, so that switching off takes no move back."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._waiting: Press | None = None

    def take_inputs(self, wait: float) -> list[Input]:
        passed: list[Input] = []
        for happening in self._app.inbox.take_all(wait):
            if isinstance(happening, Press) and happening.button is Button.BACK:
                passed += [self._waiting] if self._waiting else []
                self._waiting = happening
            else:
                passed.append(happening)
        if press := self._waiting:
            panel, stage = self._app.panel, self._app.stage
            now = stage.clock.now()
            held = panel.buttons.held_for(Button.BACK, now) if panel else 0
            if held >= HOLD_S:
                self._waiting, stage.switching_off = None, True
            elif not held and now - press.at > SETTLE_S:
                self._waiting = None
                passed.append(press)
        return passed
