"""The simulator's safes: they follow the game, but a new one is turned over by hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from display.code_cracker.screen import CrackerScreen
from display.screen import Stage
from games.code_cracker.deck import STAND_IN_DECK
from games.code_cracker.state import Phase
from kits.code_cracker.scene import LaidSafes
from kits.tabletop import Tabletop
from table.code_cracker.box import turned_over
from table.code_cracker.host import CrackerHost
from tableside.edition import Prop


@dataclass(frozen=True)
class _WithNewSafe(LaidSafes):
    after_moves: int


def props(stage: Stage, tabletop: Tabletop) -> Sequence[Prop]:
    if not isinstance(stage.top, CrackerScreen) or not stage.top.host.own_box:
        return ()
    host, pieces = stage.top.host, tabletop.layout.pieces
    unread = isinstance(pieces, _WithNewSafe) and pieces.after_moves == host.sitting.match.length
    if not unread and pieces != LaidSafes(host.view.safes):
        tabletop.change(pieces=LaidSafes(host.view.safes))
    if host.view.phase is not Phase.REVEAL:
        return ()
    return [Prop("n", "Turn over a safe", partial(_turn_over, host, tabletop))]


def _turn_over(host: CrackerHost, tabletop: Tabletop) -> None:
    match, view = host.sitting.match, host.view
    seen = turned_over(match)
    pile = [safe for safe in STAND_IN_DECK if (safe.code, safe.value) not in seen]
    safes = list(view.safes)
    safes[safes.index(None)] = (
        pile[tabletop.rng.integers(len(pile))] if view.unseen else view.under_pile[0]
    )
    tabletop.change(pieces=_WithNewSafe(tuple(safes), match.length))
