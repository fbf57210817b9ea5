"""The course in the typeface of one's own tiles."""

from display.box import Box
from display.da_vinci.tiles import draw_tile, tile_box
from display.screens.teaching import Course, TeachingScreen
from display.screen import Stage
from display.ui import Ui
from games.da_vinci.moves import as_value
from games.text import _
from table.da_vinci.host import OWN_TILES
from table.da_vinci.referee import Referee
from table.sights import TILES


def draw_named_tile(ui: Ui, box: Box, name: str) -> None:
    """`name` is a colour's letter and a value, such as "w7"."""
    draw_tile(ui, tile_box(box), name[0], as_value(name[1:]))


def teach_tiles(stage: Stage, host: Referee) -> None:
    task = _("Lay this number in the tray, in either colour. Take your hand away and press Go.")
    course = Course(
        TILES,
        OWN_TILES,
        [str(value) for value in host.view.values],
        _("Teach our tiles"),
        lambda ui, box, value: draw_named_tile(ui, box, f"w{value}"),
        lambda _value: task,
        _("Now I know your tiles."),
        optional=True,
        on_saved=host.use_taught_tiles,
    )
    stage.open(TeachingScreen(stage, course))
