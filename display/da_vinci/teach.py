"""Teaching the typeface of one's own tiles, by showing each number once."""

from collections.abc import Callable, Sequence

from display import icons, theme
from display.da_vinci.tiles import TABLE, draw_mark, draw_tile, tile_box
from display.screen import Screen
from display.stage import Stage
from display.ui import Ui
from games.da_vinci.moves import Value
from games.text import Text, _
from table.cues import Sound
from table.da_vinci.host import OWN_TILES
from table.sights import Learned, Sight, Watch
from table.sights.tiles import WatchTileLesson


class TeachTilesScreen(Screen):
    def __init__(self, stage: Stage, values: Sequence[Value], learned: Callable[[], None]) -> None:
        super().__init__(stage)
        self._values = values
        self._learned = learned
        self._at = 0
        self._asking: WatchTileLesson | None = None
        self._problem: Text | None = None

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
        colour = theme.BRASS if self._problem else theme.PAPER
        ui.text(self._problem or task, words, 28, colour, "left")
        skip, go = footer.columns(2)
        ui.button("stop", skip, _("Skip this one"), self.stop, theme.STOP, icons.stop)
        label = _("Looking") if self._asking else _("It lies there")
        ui.button("go", go, label, self.go, theme.GO, icons.go)

    def go(self) -> None:
        value, self._problem = str(self.value), None
        self._asking = WatchTileLesson(
            OWN_TILES, value, self._at == 0, self.room.next_serial(), self.room.tray
        )

    def stop(self) -> None:
        self._asking = self._problem = None
        if self._at + 1 < len(self._values):
            self._at += 1
        else:
            self.stage.close(self)

    def watches(self) -> Sequence[Watch]:
        return (self._asking,) if self._asking else ()

    def on_sight(self, sight: Sight) -> None:
        if not isinstance(sight, Learned):
            return
        self._asking, self._problem = None, sight.problem
        self.room.cue(Sound.REFUSED if sight.problem else Sound.READ)
        if not sight.problem:
            self._learned()
            self.stop()
