"""Turns the tiles that the camera has seen into choices."""

from games.da_vinci.clashes import tile_name
from games.da_vinci.moves import VALUES, as_value
from games.da_vinci.state import Tile, VinciState
from games.text import _
from table.cues import Cue, Sound
from table.da_vinci.draft import Draft
from table.sights.tiles import TileRead, TilesSeen


def read_clue(draft: Draft, view: VinciState, drawn: Tile, seen: TilesSeen) -> Cue | None:
    """A sure reading is taken, and an unsure one is offered."""
    tiles, draft.suggested = _not_yet_face_up(view, seen), None
    tiles = [tile for tile in tiles if tile.sure] or tiles
    if not tiles:
        return None
    if len(tiles) > 1:
        return Cue(Sound.QUESTION, _("Lay only the drawn tile in the tray."))
    value = as_value(tiles[0].value)
    if tiles[0].colour != drawn.colour:
        name = tile_name("b" if tiles[0].colour == "b" else "w", value)
        return Cue(
            Sound.QUESTION, _("I see the {tile}, but the other colour was drawn.", tile=name)
        )
    if tiles[0].sure:
        draft.value = value
        return Cue(Sound.READ)
    draft.suggested = value
    return Cue(Sound.QUESTION)


def read_winners_tiles(draft: Draft, view: VinciState, seen: TilesSeen) -> Cue | None:
    """Unsure tiles are left for people to tap in."""
    tiles = _not_yet_face_up(view, seen)
    if not tiles:
        return None
    draft.values = sorted((as_value(tile.value) for tile in tiles if tile.sure), key=VALUES.index)
    return Cue(Sound.READ if len(draft.values) == len(view.unshown) else Sound.QUESTION)


def _not_yet_face_up(view: VinciState, seen: TilesSeen) -> list[TileRead]:
    """The winner may lay down the whole row, and an earlier tile may still lie there."""
    face_up = {(tile.colour, str(tile.shown)) for row in view.rows for tile in row}
    return [
        tile
        for tile in seen.tiles
        if (tile.colour, tile.value) not in face_up and as_value(tile.value) in view.values
    ]
