"""Players for the demo: they lay our kit, and find what a practised bot would find."""

import random
from dataclasses import replace

from coach.base import Strength
from coach.codeknacker.searching import finds
from display.codeknacker.board import BoardView
from display.codeknacker.scan_screen import ScanScreen
from display.codeknacker.screen import KnackerScreen
from games.codeknacker import kit
from games.codeknacker.moves import DIE, Cell, Code
from games.codeknacker.state import Phase
from kits.codeknacker.scene import LaidBoard
from table.codeknacker.dealing import shuffled_board
from table.codeknacker.host import KnackerHost
from table.codeknacker.scanning import Checking
from table.inputs import PLAYER_BUTTONS, Button
from tableside.driver import Driver

_SLIPS = 0.12
"""How often a player claims one symbol too many."""
_CHOICES = {"board": "kit", "cards": "real", "dice": "camera:pips", "lead": "6"}


def play(rig: Driver, luck: random.Random) -> None:
    board = shuffled_board(kit.SYMBOLS, luck)
    rig.start_game("codeknacker", ["Fox", "Owl", "Cat"], _CHOICES)
    rig.tabletop.change(pieces=LaidBoard(board))
    rig.settle()
    rig.shot("scan")
    scan = rig.screen(ScanScreen).host.find(Checking)
    rig.insist_on_read("the board", seen=bool(scan), wrong=not scan or scan.seen.rows != board)
    rig.press(Button.GO)
    host = rig.screen(KnackerScreen).host
    deck = luck.sample(kit.codes(kit.SYMBOLS), len(kit.codes(kit.SYMBOLS)))
    while not host.view.over:
        rig.roll(host.dice, [luck.randrange(len(DIE))])
        rig.shot("roll")
        if host.view.phase is Phase.CARD:
            _search(rig, host, LaidBoard(board, deck[host.view.glasses % len(deck)]), luck)
    rig.shot("ending")


def tap_cell(rig: Driver, view: BoardView, cell: Cell) -> None:
    x, y = view.place(cell).middle
    rig.tap("board", (x - view.box.x) / view.box.w, (y - view.box.y) / view.box.h)


def _search(rig: Driver, host: KnackerHost, spread: LaidBoard, luck: random.Random) -> None:
    spread = replace(spread, card_angle=luck.uniform(-10, 10) + luck.choice((0, 180)))
    rig.tabletop.change(pieces=spread)
    rig.settle()
    _check_card(rig, host, spread.card or ())
    rig.shot("search")
    seats = range(len(host.players))
    found = sorted((*find, s) for s in seats for find in finds(host.view, Strength.MEDIUM, luck))
    for seconds, run, seat in found:
        if not (glass := host.race.glass) or seconds > glass.seconds:
            break
        length = min(len(run) + (luck.random() < _SLIPS), 5)
        if length in host.race.search.cards_left and not host.race.search.verdict_on(seat):
            rig.wait(max(0, seconds - (glass.seconds - glass.left)), frames=1)
            spread = replace(spread, chips=(*spread.chips, (seat, run[0])))
            rig.tabletop.change(pieces=spread)
            _claim(rig, host, seat, run[0], length)
    if host.race.glass:
        rig.wait(host.race.glass.left + 0.2, frames=2)
    rig.shot("best-run")
    rig.tabletop.change(pieces=replace(spread, chips=()))


def _check_card(rig: Driver, host: KnackerHost, code: Code) -> None:
    seen = host.race.glass is not None and any(host.card.symbols)
    rig.count_read(seen=seen, wrong=host.race.search.code not in (None, code))
    if host.race.glass is None:
        rig.press(Button.GO)
    for index, name in enumerate(code):
        if host.card.symbols[index] != name:
            if f"symbol-{name}" not in rig.tappable():
                rig.tap(f"code-{index}")
            rig.tap(f"symbol-{name}")


def _claim(rig: Driver, host: KnackerHost, seat: int, cell: Cell, length: int) -> None:
    rig.press(PLAYER_BUTTONS[seat])
    if (claim := host.race.claim) is None:
        return
    rig.wait(0.1, frames=1)
    rig.count_read(seen=claim.cell is not None, wrong=claim.cell != cell)
    rig.shot("claim")
    if claim.cell != cell and (view := rig.screen(KnackerScreen).board):
        tap_cell(rig, view, cell)
    rig.tap(f"length-{length}")
    rig.shot("verdict")
