"""The strip in the simulator: a key for each place changes the piece that lies on it."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from display.screen import Stage
from display.screens.play import host_in_play
from display.screens.teaching import TeachingScreen
from kits import mat
from kits.code_breaker.scene import LaidRow, Pieces, PieceType
from kits.tabletop import Tabletop
from table.code_breaker.host import BreakerHost
from table.sights.pegs import PRINTED
from tableside.edition import Prop

_KEYS = "qwerty"
_TILES, _OWN_PEGS = Pieces(), Pieces(PieceType.PEG, 14)


def props(stage: Stage, tabletop: Tabletop) -> Sequence[Prop]:
    host = host_in_play(stage)
    if not isinstance(host, BreakerHost) or host.strip.peg_set is None:
        return []
    level, laid = host.level, tabletop.layout.pieces
    pieces = _TILES if host.strip.peg_set == PRINTED else _OWN_PEGS
    colours = host.strip.to_teach if isinstance(stage.top, TeachingScreen) else level.colours
    empty = (None,) * level.places
    if not isinstance(laid, LaidRow) or (laid.pieces, len(laid.row)) != (pieces, level.places):
        laid = LaidRow(empty, pieces)
        tabletop.change(pieces=laid)
    row = laid.row

    def lay(pegs: Sequence[str | None]) -> None:
        tabletop.change(pieces=LaidRow(tuple(pegs), pieces))

    def next_colour(place: int) -> None:
        following = dict(pairwise([None, *colours]))
        lay([*row[:place], following.get(row[place]), *row[place + 1 :]])

    def toggle_hand() -> None:
        tabletop.change(hand=None if tabletop.layout.hand else mat.PLAY.middle)

    places = [
        Prop(_KEYS[place], f"Place {place + 1}: {peg or 'empty'}", partial(next_colour, place))
        for place, peg in enumerate(row)
    ]
    clear = Prop("c", "Clear the strip", partial(lay, empty))
    return [*places, clear, Prop("h", "Hand in or out", toggle_hand)]
