"""Teaching the typeface of one's own tiles, by showing each number once."""

from collections.abc import Callable, Sequence

from display import icons, theme
from display.da_vinci.tiles import TABLE, draw_mark, draw_tile, tile_box
from display.screens.teaching import TeachingScreen
from display.stage import Stage
from display.ui import Ui
from games.da_vinci.moves import Value
from games.text import _
from table.cues import Sound
from table.da_vinci.host import OWN_TILES
from table.sights import Watch
from table.sights.tiles import WatchTileLesson


class TeachTilesScreen(TeachingScreen):
    def __init__(self, stage: Stage, values: Sequence[Value], learned: Callable[[], None]) -> None:
        super().__init__(stage)
        self._values = values
        self._learned = learned
        self._at = 0

    @property
    def value(self) -> Value:
        """The number that is asked for."""
        return self._values[self._at]

    def draw(self, ui: Ui) -> None:
        footer, body = self.titled(ui, _("Teach our tiles")).cut_bottom(64)
        row, body = body.cut_top(92)
        ui.box(row, TABLE)
        for index, cell in enumerate(row.inset(8).columns(len(self._values))):
            draw_tile(ui, tile_box(cell), "w", self._values[index])
            if index == self._at:
                draw_mark(ui, tile_box(cell))
        picture, words = body.inset(60, 16).cut_left(140, 24)
        draw_tile(ui, tile_box(picture), "w", self.value)
        task = _("Lay this number in the tray, in either colour. Take your hand away and press Go.")
        self.draw_task(ui, words, task)
        skip, go = footer.columns(2)
        ui.button("stop", skip, _("Skip this one"), self.stop, theme.STOP, icons.stop)
        label = _("Looking") if self.asking else _("It lies there")
        ui.button("go", go, label, self.go, theme.GO, icons.go)

    def question(self) -> Watch:
        return WatchTileLesson(
            OWN_TILES, str(self.value), self._at == 0, self.room.next_serial(), self.room.tray
        )

    def stop(self) -> None:
        self.drop_question()
        if self._at + 1 < len(self._values):
            self._at += 1
        else:
            self.stage.close(self)

    def on_learned(self) -> None:
        self.room.cue(Sound.READ)
        self._learned()
        self.stop()
