"""Tiles for the simulator's tray. Nobody holds real ones, so any that fit the record will do."""

from collections.abc import Sequence
from functools import partial

from display.da_vinci.screen import VinciScreen
from display.screen import Stage
from display.screens.teaching import TeachingScreen
from games.da_vinci.dealing import Face
from games.da_vinci.moves import as_value
from games.da_vinci.rules import fitting_gaps, some_show
from games.da_vinci.state import Phase, VinciState
from kits.da_vinci import scene
from kits.da_vinci.art import OUR_STYLE, TileStyle
from kits.tabletop import Tabletop
from table.da_vinci.reading import TrayMode
from table.sights import TILES
from tableside.edition import Prop


def props(stage: Stage, tabletop: Tabletop) -> Sequence[Prop]:
    clear = Prop("c", "Clear the tray", partial(lay, tabletop, []))
    screen = stage.top
    if isinstance(screen, TeachingScreen) and screen.course.kind == TILES:
        face: Face = ("w", as_value(screen.label))
        return [Prop("t", "Lay the tile", partial(lay, tabletop, [face])), clear]
    if not (isinstance(screen, VinciScreen) and screen.host.real_tiles):
        return []
    if isinstance(mode := screen.host.mode, TrayMode) and mode.by_camera:
        view = screen.host.view
        label = "Lay the hidden tiles" if view.phase is Phase.SHOW else "Lay the drawn tile"
        return [Prop("t", label, partial(_lay_what_fits, tabletop, view)), clear]
    return [clear] if tabletop.layout.pieces else []


def lay(tabletop: Tabletop, faces: Sequence[Face], style: TileStyle = OUR_STYLE) -> None:
    arrange = scene.in_rows if len(faces) > 1 else scene.scattered
    pieces = scene.laid(faces, arrange(len(faces), tabletop.rng), style) if faces else None
    tabletop.change(pieces=pieces, dice=(), thrown=(), aside=())


def _lay_what_fits(tabletop: Tabletop, view: VinciState) -> None:
    if view.phase is Phase.PLACE and view.drawn:
        fitting = [value for some in fitting_gaps(view, view.drawn).values() for value in some]
        lay(tabletop, [(view.drawn.colour, fitting[tabletop.rng.integers(len(fitting))])])
    else:
        colours = (tile.colour for tile in view.unshown)
        lay(tabletop, list(zip(colours, some_show(view).values, strict=True)))
