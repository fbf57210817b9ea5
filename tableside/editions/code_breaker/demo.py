"""A player for the demo: lays any code that still fits on the strip, at times with a gap."""

import random

from games.code_breaker.codes import codes_of
from games.code_breaker.levels import LEVELS, Pegs
from kits import mat
from kits.code_breaker.scene import LaidRow, Pieces
from table.code_breaker.laying import Laying
from table.inputs import Button
from tableside.driver import Driver


def play(rig: Driver, luck: random.Random) -> None:
    level = luck.choice(list(LEVELS.values()))
    rig.start_game("code-breaker", ["Fox"], {"level": level.name, "pegs": "camera:tiles"})
    host, codes = rig.host, codes_of(level)
    while not host.view.over:
        fitting = codes.fitting(host.view.rows)
        row: list[str | None] = list(codes.code(fitting[luck.randrange(len(fitting))]))
        if not host.view.rows:
            row[luck.randrange(level.places)] = None
        _lay(rig, tuple(row), luck)
        rig.shot("row")
        rig.press(Button.GO)
    rig.shot("hints")
    rig.wait(3, frames=1)
    rig.shot("ending")


def _lay(rig: Driver, row: Pegs, luck: random.Random) -> None:
    rig.tabletop.change(hand=mat.PLAY.middle)
    rig.wait(0.3, frames=1)
    rig.tabletop.change(pieces=LaidRow(row, Pieces(), seed=luck.getrandbits(32)), hand=None)
    rig.settle()
    laying = rig.host.mode
    assert isinstance(laying, Laying)
    misread = {place for place, peg in enumerate(row) if laying.pegs[place] != peg}
    rig.count_read(seen=any([*laying.pegs, laying.doubts]), wrong=bool(misread - laying.doubts))
    for place in sorted(misread | laying.doubts):
        rig.shot("question")
        rig.tap(f"place-{place}")
        rig.tap(f"colour-{row[place] or 'none'}")
