"""Set-up: the camera finds the tray and the size of the dice from dice thrown into it."""

from collections.abc import Sequence

from display import icons, theme
from display.screen import Screen, Stage
from display.ui import Ui
from games.text import Text, _, ngettext
from table.camera import CameraState, next_serial
from table.cues import Sound
from table.inputs import Part
from table.preferences import TRAYS
from table.sights import Sight, Watch
from table.sights.dice import TrayFound, WatchForTray


class TraySetupScreen(Screen):
    def __init__(self, stage: Stage, camera: CameraState) -> None:
        super().__init__(stage)
        self._camera = camera
        self._watch = WatchForTray(next_serial())
        self._found: TrayFound | None = None

    def draw(self, ui: Ui) -> None:
        footer, body = self.titled(ui, _("Set up the tray")).cut_bottom(64)
        words, view = body.cut_right(250)
        ui.box(view, theme.NIGHT)
        found = self._found
        if self._camera.mat_tray() and Part.MAT not in self._camera.troubles:
            ui.tick_mark(view.centred(90))
        elif found:
            ui.picture(found.preview, view.inset(4), lambda: found.preview)
        else:
            ui.icon(icons.camera, view.centred(90), theme.STEEL)
        ui.text(self._advice(), words, 24)
        save = self.go if self._camera.mat_tray() or (found and found.tray) else None
        ui.go_and_stop(footer, (_("That is right"), save), (_("Look again"), self.stop))

    def watches(self) -> Sequence[Watch]:
        return (self._watch,)

    def on_sight(self, sight: Sight) -> None:
        if isinstance(sight, TrayFound):
            # What was found in the mat's steadied picture does not hold without the mat.
            self._found = None if self._camera.mat_tray() else sight

    def go(self) -> None:
        if not self._camera.mat_tray():
            if not (self._found and self._found.tray and self._camera.name):
                return
            trays = {**self.stage.memory.get(TRAYS), self._camera.name: self._found.tray}
            self.stage.memory.set(TRAYS, trays)
        self.stage.close(self)
        self.stage.cues.add(Sound.SUCCESS, _("The tray is set up."))

    def stop(self) -> None:
        self._watch, self._found = WatchForTray(next_serial()), None

    def _advice(self) -> Text:
        found = self._found
        if self._camera.mat_tray():
            lost = self._camera.troubles.get(Part.MAT)
            return lost or _("I see the mat, so there is nothing to set up.")
        if found and found.dice and not found.tray:
            return _("Throw again, into another part of the tray. I need to see three dice in all.")
        if not found or not found.tray:
            return _("Throw a few dice into the tray, and take your hand away.")
        if not found.walls_found:
            return _("I see no edge around the dice, so dice anywhere in the picture will count.")
        return ngettext(
            "I see {n} die. Does the line follow the tray?",
            "I see {n} dice. Does the line follow the tray?",
            len(found.dice),
        )
