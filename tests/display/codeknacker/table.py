"""Ways to a game of Die Codeknacker, through the real screens."""

import random

from display.codeknacker.screen import KnackerScreen
from games.codeknacker import kit
from games.codeknacker.runs import all_runs
from kits.codeknacker.scene import LaidBoard
from table.codeknacker.dealing import shuffled_board
from table.codeknacker.race import COUNTING
from table.inputs import PLAYER_BUTTONS, Button
from tableside.editions.codeknacker.laying_out import tap_cell

PLAYERS = ("Ann", "Ben", "Cem")
BOARD = shuffled_board(kit.SYMBOLS, random.Random(3))
CODE, OTHER_CODE = sorted(
    kit.codes(kit.SYMBOLS), key=lambda code: -max(map(len, all_runs(BOARD, code, True)), default=0)
)[:2]
RUN = all_runs(BOARD, CODE, True)[0]


def host_of(rig):
    return rig.screen(KnackerScreen).host


def begin(rig, board="screen", players=PLAYERS, counting=False, **choices):
    rig.memory.set(COUNTING, counting)
    rig.start_game("codeknacker", players, {"board": board, "dice": "tap", **choices})


def begin_with_kit(rig, **choices):
    rig.tabletop.change(pieces=LaidBoard(BOARD))
    begin(rig, "kit", **choices)
    rig.settle()
    rig.press(Button.GO)
    return host_of(rig)


def roll(rig, face):
    rig.press(Button.GO)
    rig.tap(f"face-{face}")


def search(rig):
    """On to a search that has a run, if the device knows the board."""
    host = host_of(rig)
    while True:
        roll(rig, "glass")
        rig.press(Button.GO)
        if host.view.runs() != []:
            return host
        rig.press(Button.STOP)


def claim(rig, seat, cell, length):
    rig.press(PLAYER_BUTTONS[seat])
    point_at(rig, cell)
    rig.tap(f"length-{length}")


def point_at(rig, cell):
    rig.stage.draw()
    tap_cell(rig, rig.screen(KnackerScreen).board, cell)


def wrong_cell(host):
    first = host.race.search.code[0]
    board = host.view.board
    return next((r, c) for r, row in enumerate(board) for c, s in enumerate(row) if s != first)
