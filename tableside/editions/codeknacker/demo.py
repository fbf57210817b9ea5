"""Players for the demo: they lay our kit, and find what a practised bot would find."""

import random
from dataclasses import replace

from coach.base import Strength
from coach.codeknacker.searching import finds
from display.codeknacker.board import BoardView
from display.codeknacker.scan_screen import ScanScreen
from display.codeknacker.screen import KnackerScreen
from games.codeknacker import kit
from games.codeknacker.moves import DIE, Board, Cell, Code, Roll
from games.codeknacker.state import Phase
from kits.codeknacker.scene import LaidBoard
from table.codeknacker.dealing import shuffled_board
from table.codeknacker.host import KnackerHost
from table.inputs import PLAYER_BUTTONS, Button

from tableside.driver import Driver

_SLIPS = 0.12
"""How often a player claims one symbol too many."""
_CHOICES = {"board": "kit", "cards": "real", "dice": "camera:pips", "lead": "6"}


def play(rig: Driver, luck: random.Random) -> None:
    board = shuffled_board(kit.SYMBOLS, luck)
    # The record begins with the board, so until that is read there is nothing to follow.
    follow, rig.after_step = rig.after_step, lambda: None
    rig.start_game("codeknacker", ["Fox", "Owl", "Cat"], _CHOICES)
    _scan(rig, board)
    rig.after_step = follow
    rig.step()
    host = rig.screen(KnackerScreen).host
    deck = luck.sample(kit.codes(kit.SYMBOLS), len(kit.codes(kit.SYMBOLS)))
    while not host.view.over:
        _roll(rig, host, luck.randrange(len(DIE)))
        if host.view.phase is Phase.CARD:
            _search(rig, host, LaidBoard(board, deck[host.view.glasses % len(deck)]), luck)
    rig.shot("ending")


def tap_cell(rig: Driver, view: BoardView, cell: Cell) -> None:
    x, y = view.place(cell).middle
    rig.tap("board", (x - view.box.x) / view.box.w, (y - view.box.y) / view.box.h)


def _scan(rig: Driver, board: Board) -> None:
    rig.tabletop.change(pieces=LaidBoard(board))
    rig.settle()
    rig.shot("scan")
    scan = rig.screen(ScanScreen).host
    rig.insist_on_read("the board", seen=scan.seen is not None, wrong=scan.rows != board)
    rig.press(Button.GO)


def _roll(rig: Driver, host: KnackerHost, side: int) -> None:
    moves_before = host.sitting.match.length
    rig.throw([side])
    taken = host.sitting.match.length > moves_before
    wrong = taken and host.last_move != Roll(face=DIE[side])
    rig.count_read(seen=taken or bool(host.rolls.slots), wrong=wrong)
    if not taken:
        rig.shot("question")
        if host.rolls.slots:
            rig.press(Button.BACK)
        while host.sitting.match.length == moves_before and host.rolls.asking is None:
            rig.press(Button.GO)
        if host.rolls.asking is not None:
            rig.tap(f"face-{DIE[side]}")
    if host.last_move != Roll(face=DIE[side]):
        rig.tap("die-0")
        rig.tap(f"face-{DIE[side]}")
    rig.shot("roll")


def _search(rig: Driver, host: KnackerHost, spread: LaidBoard, luck: random.Random) -> None:
    spread = replace(spread, card_angle=luck.uniform(-10, 10) + luck.choice((0, 180)))
    rig.tabletop.change(pieces=spread)
    rig.settle()
    _check_card(rig, host, spread.card or ())
    rig.shot("search")
    seats = range(len(host.players))
    found = sorted((*find, s) for s in seats for find in finds(host.view, Strength.MEDIUM, luck))
    for seconds, run, seat in found:
        if not (glass := host.hourglass) or seconds > glass.seconds:
            break
        length = min(len(run) + (luck.random() < _SLIPS), 5)
        if length in host.search.cards_left and not host.search.verdict_on(seat):
            rig.wait(max(0, seconds - (glass.seconds - glass.left)), frames=1)
            spread = replace(spread, chips=(*spread.chips, (seat, run[0])))
            rig.tabletop.change(pieces=spread)
            _claim(rig, host, seat, run[0], length)
    if host.hourglass:
        rig.wait(host.hourglass.left + 0.2, frames=2)
    rig.shot("best-run")
    rig.tabletop.change(pieces=replace(spread, chips=()))


def _check_card(rig: Driver, host: KnackerHost, code: Code) -> None:
    seen = host.hourglass is not None and any(host.code)
    rig.count_read(seen=seen, wrong=host.search.code not in (None, code))
    if host.hourglass is None:
        rig.press(Button.GO)
    for index, name in enumerate(code):
        if host.code[index] != name:
            if f"symbol-{name}" not in rig.tappable():
                rig.tap(f"code-{index}")
            rig.tap(f"symbol-{name}")


def _claim(rig: Driver, host: KnackerHost, seat: int, cell: Cell, length: int) -> None:
    rig.press(PLAYER_BUTTONS[seat])
    if host.race.finder != seat:
        return
    rig.wait(0.1, frames=1)
    rig.count_read(seen=host.race.cell is not None, wrong=host.race.cell != cell)
    rig.shot("claim")
    if host.race.cell != cell and (view := rig.screen(KnackerScreen).board):
        tap_cell(rig, view, cell)
    rig.tap(f"length-{length}")
    rig.shot("verdict")
