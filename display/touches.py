"""Turns a finger's comings and goings into taps, holds and drags."""

import math

from display.ui import Target, Ui
from table.inputs import Finger, Touch

_DRAG_STARTS_AT = 12


class Touches:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._last = (0.0, 0.0)
        self._drag_key: str | None = None
        self._dragging = False

    def cancel(self) -> None:
        self._ui.held = self._drag_key = None

    def aim(self, touch: Touch) -> tuple[tuple[float, float], Target | None]:
        """Where the finger is in layout units, and what can be tapped there."""
        place = touch.x * self._ui.area.w, touch.y * self._ui.area.h
        under = (each for each in reversed(self._ui.targets) if each.box.holds(*place))
        return place, next((each for each in under if each.on_tap), None)

    def handle(self, touch: Touch) -> None:
        ui, ((x, y), tappable) = self._ui, self.aim(touch)
        if touch.finger is Finger.DOWN:
            ui.held = tappable.key if tappable else None
            under = (each for each in ui.targets if each.on_drag and each.box.holds(x, y))
            self._drag_key = next((each.key for each in under), None)
            self._last, self._dragging = (x, y), False
        elif touch.finger is Finger.MOVE:
            self._move(x, y, tappable)
        else:
            held = ui.held
            self.cancel()
            if tappable and tappable.on_tap and tappable.key == held:
                tappable.on_tap(x, y)

    def _move(self, x: float, y: float, tappable: Target | None) -> None:
        dragged = next((t for t in self._ui.targets if t.key == self._drag_key), None)
        self._dragging |= bool(dragged) and math.dist((x, y), self._last) > _DRAG_STARTS_AT
        if self._dragging or not tappable or tappable.key != self._ui.held:
            self._ui.held = None
        if self._dragging and dragged and dragged.on_drag:
            dragged.on_drag(x - self._last[0], y - self._last[1])
            self._last = (x, y)
