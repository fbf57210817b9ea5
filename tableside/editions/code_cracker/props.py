"""The simulator's safes and markers. They are dragged about, and tidied after each move."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from display.code_cracker.screen import CrackerScreen
from display.screen import Stage
from games.code_cracker.deck import STAND_IN_DECK
from games.code_cracker.state import DICE, Phase, Safe
from kits.code_cracker.scene import LaidSafes, digit_middle, slot_middle
from kits.sheet import Point
from kits.tabletop import Tabletop
from table.code_cracker.box import turned_over
from table.code_cracker.host import CrackerHost
from table.code_cracker.keeping import Keeping
from tableside.edition import Drop, Prop


@dataclass(frozen=True)
class _Laid(LaidSafes):
    after_moves: int


def props(stage: Stage, tabletop: Tabletop) -> Sequence[Prop]:
    if not isinstance(stage.top, CrackerScreen):
        return ()
    host, pieces = stage.top.host, tabletop.layout.pieces
    length, keeping = host.sitting.match.length, host.find(Keeping)
    if host.own_box and not (isinstance(pieces, _Laid) and pieces.after_moves == length):
        tabletop.change(pieces=_Laid(host.view.safes, length))
    if host.view.phase is Phase.REVEAL:
        return [Prop("n", "Turn over a safe", partial(_turn_over, host, tabletop))]
    if not (keeping and keeping.after and host.choices.dice.camera_set == "pips"):
        return ()

    def throw(count: int) -> None:
        tabletop.change(aside=())
        tabletop.throw(tabletop.rng.integers(6, size=count).tolist(), stage.clock.now() + 0.3)

    return [
        Prop("t", "Throw on", partial(throw, keeping.after.dice)),
        Prop("p", "Pass five dice on", partial(throw, DICE)),
    ]


def pick_up(stage: Stage, tabletop: Tabletop, at: Point) -> Drop | None:
    """A marker from a digit, a safe by its dial or value, or else a new marker."""
    if not (isinstance(stage.top, CrackerScreen) and isinstance(tabletop.layout.pieces, _Laid)):
        return None
    safes = tabletop.layout.pieces.safes
    if not _mark(tabletop, at, covered=False):
        for slot, safe in enumerate(safes):
            if safe and math.dist(slot_middle(slot), at) < 45:
                _put(tabletop, slot, None)
                return partial(_put_back, tabletop, slot, safe)
    return partial(_mark, tabletop, covered=True)


def _mark(tabletop: Tabletop, at: Point, covered: bool) -> bool:
    """False if no digit is there."""
    pieces = tabletop.layout.pieces
    for slot, safe in enumerate(pieces.safes if isinstance(pieces, _Laid) else ()):
        for position in range(len(safe.code) if safe else 0):
            if safe and math.dist(digit_middle(safe, slot, position), at) < 7.5:
                marked = safe.covered | {position} if covered else safe.covered - {position}
                _put(tabletop, slot, replace(safe, covered=marked))
                return True
    return False


def _put(tabletop: Tabletop, slot: int, safe: Safe | None) -> None:
    if isinstance(pieces := tabletop.layout.pieces, _Laid):
        safes = (*pieces.safes[:slot], safe, *pieces.safes[slot + 1 :])
        tabletop.change(pieces=replace(pieces, safes=safes))


def _put_back(tabletop: Tabletop, slot: int, safe: Safe, at: Point) -> None:
    """Dropped further off, it is taken."""
    _put(tabletop, slot, safe if math.dist(slot_middle(slot), at) < 45 else None)


def _turn_over(host: CrackerHost, tabletop: Tabletop) -> None:
    view, seen = host.view, turned_over(host.sitting.match)
    pile = [safe for safe in STAND_IN_DECK if (safe.code, safe.value) not in seen]
    safe = pile[tabletop.rng.integers(len(pile))] if view.unseen else view.under_pile[0]
    _put(tabletop, view.safes.index(None), safe)
