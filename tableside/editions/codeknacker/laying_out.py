"""How simulated people lay the board out, and check the scan of it."""

from collections import Counter

import numpy as np

from display.codeknacker.board import BoardView
from display.codeknacker.scan_screen import ScanScreen
from games.codeknacker.moves import Board, Cell
from kits import mat
from kits.codeknacker.geometry import GRID_CORNERS
from kits.codeknacker.scene import LaidBoard
from table.codeknacker.scanning import Checking, Counting
from table.inputs import Button
from tableside.driver import Driver


def tap_cell(rig: Driver, view: BoardView, cell: Cell) -> None:
    x, y = view.place(cell).middle
    rig.tap("board", (x - view.box.x) / view.box.w, (y - view.box.y) / view.box.h)


def show_board(rig: Driver, laid: LaidBoard) -> dict[str, str]:
    """From the scan to the game. Returns the device's name for each symbol."""
    board, table = laid.board or (), rig.screen(ScanScreen).host
    rig.tabletop.change(pieces=laid)
    rig.settle()
    if laid.box:
        for x, y in map(laid.place, GRID_CORNERS + rig.tabletop.rng.normal(0, 0.7, (4, 2))):
            rig.tap("view", x / mat.VIEW.width, y / mat.VIEW.height)
        rig.press(Button.GO)
        rig.settle()
    if table.find(Counting):
        rig.tap(f"symbols-{len({name for row in board for name in row})}")
        rig.settle()
    rig.shot("scan")
    scan = table.find(Checking)
    names, wrong = _compare(board, scan.seen.rows) if scan else ({}, [])
    rig.insist_on_read("the board", seen=bool(scan), wrong=bool(wrong))
    for row, column in wrong:
        rig.stage.draw()
        area = next(target.box for target in rig.stage.ui.targets if target.key == "board")
        tap_cell(rig, BoardView(board, area.inset(-6)), (row, column))
        rig.tap(f"symbol-{names[board[row][column]]}")
    rig.press(Button.GO)
    return names


def _compare(board: Board, seen: Board) -> tuple[dict[str, str], list[Cell]]:
    """The name that most cells of each symbol were given, and the cells that got another."""
    cells = [(row, column) for row, column in np.ndindex(len(board), len(board[0]))]
    pairs = Counter((board[r][c], seen[r][c]) for r, c in cells)
    names = dict(pair for pair, _count in reversed(pairs.most_common()))
    return names, [(r, c) for r, c in cells if names[board[r][c]] != seen[r][c]]
