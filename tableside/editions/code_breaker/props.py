"""The strip in the simulator: a key for each place changes the piece that lies on it."""

from collections.abc import Sequence
from functools import partial

from display.code_breaker.screen import BreakerScreen
from display.screens.teaching import TeachingScreen
from display.screen import Stage
from kits import mat
from kits.code_breaker.scene import LaidRow, Pieces, PieceType
from kits.tabletop import Tabletop
from table.sights.pegs import PRINTED
from tableside.edition import Prop

_KEYS = "qwerty"
TILES, OWN_PEGS = Pieces(), Pieces(PieceType.PEG, 14)


def props(stage: Stage, tabletop: Tabletop) -> Sequence[Prop]:
    teaching = isinstance(stage.top, TeachingScreen)
    game = stage.screens[-1 - teaching]
    host = game.host if isinstance(game, BreakerScreen) else None
    if host is None or host.eyes.peg_set is None:
        return []
    level, laid = host.level, tabletop.layout.pieces
    pieces = TILES if host.eyes.peg_set == PRINTED else OWN_PEGS
    empty = (None,) * level.places
    if not isinstance(laid, LaidRow) or (laid.pieces, len(laid.row)) != (pieces, level.places):
        laid = LaidRow(empty, pieces)
        tabletop.change(pieces=laid)
    row = laid.row

    def lay(pegs: Sequence[str | None]) -> None:
        tabletop.change(pieces=LaidRow(tuple(pegs), pieces))

    def next_colour(place: int) -> None:
        cycle = [None, *(host.eyes.to_teach if teaching else level.colours), None]
        peg = row[place] if row[place] in cycle else None
        lay([*row[:place], cycle[cycle.index(peg) + 1], *row[place + 1 :]])

    def toggle_hand() -> None:
        tabletop.change(hand=None if tabletop.layout.hand else mat.PLAY.middle)

    return [
        *(
            Prop(key, f"Place {place + 1}: {peg or 'empty'}", partial(next_colour, place))
            for place, (key, peg) in enumerate(zip(_KEYS, row, strict=False))
        ),
        Prop("c", "Clear the strip", partial(lay, empty)),
        Prop("h", "Hand in or out", toggle_hand),
    ]
