"""What a person can do with the Codeknacker kit in the simulator."""

import random
from dataclasses import replace
from functools import partial

from display.codeknacker.scan_screen import ScanScreen
from display.codeknacker.screen import KnackerScreen
from display.screen import Stage
from games.codeknacker import kit
from games.codeknacker.moves import Board
from games.codeknacker.runs import all_runs
from games.codeknacker.state import Phase
from kits.codeknacker.scene import LaidBoard
from kits.tabletop import Tabletop
from table.codeknacker.dealing import shuffled_board
from table.codeknacker.host import KnackerHost
from tableside.edition import Prop


def props(stage: Stage, tabletop: Tabletop) -> list[Prop]:
    screen = stage.top
    if isinstance(screen, ScanScreen):
        return [
            Prop("l", "Lay symbols", partial(_lay_board, tabletop, kit.SYMBOLS)),
            Prop("n", "Lay numbers", partial(_lay_board, tabletop, kit.NUMBERS)),
        ]
    if not isinstance(screen, KnackerScreen) or screen.host.on_screen:
        return []
    host = screen.host
    if host.view.phase is Phase.CARD and not host.deals and not host.hourglass:
        return [Prop("c", "Turn a card", partial(_turn_card, tabletop, host))]
    if host.race.finder is None or _board(tabletop, host) is None:
        return []
    return [
        Prop("r", "Chip on a run", partial(_place_chip, tabletop, host, True)),
        Prop("w", "Chip anywhere", partial(_place_chip, tabletop, host, False)),
    ]


def _spread(tabletop: Tabletop) -> LaidBoard:
    pieces = tabletop.layout.pieces
    return pieces if isinstance(pieces, LaidBoard) else LaidBoard()


def _board(tabletop: Tabletop, host: KnackerHost) -> Board | None:
    """After a restart the drawn table is bare, but a game with our kit knows its board."""
    ours = host.scan.rows if host.scan and not host.scan.outline else None
    return _spread(tabletop).board or ours


def _luck(tabletop: Tabletop) -> random.Random:
    return random.Random(int(tabletop.rng.integers(2**32)))


def _lay_board(tabletop: Tabletop, side: str) -> None:
    tabletop.change(pieces=LaidBoard(shuffled_board(side, _luck(tabletop))))


def _turn_card(tabletop: Tabletop, host: KnackerHost) -> None:
    board, luck = _board(tabletop, host), _luck(tabletop)
    side = kit.side_of(board[0][0]) if board else kit.SYMBOLS
    code = luck.choice([code for code in kit.codes(side) if code != _spread(tabletop).card])
    tabletop.change(pieces=LaidBoard(board, code, luck.uniform(-8, 8)))


def _place_chip(tabletop: Tabletop, host: KnackerHost, on_run: bool) -> None:
    spread, board, finder = _spread(tabletop), _board(tabletop, host), host.race.finder
    code, luck = spread.card or host.search.code, _luck(tabletop)
    if board is None or finder is None:
        return
    runs = all_runs(board, code, host.view.diagonals) if code and on_run else []
    cell = runs[0][0] if runs else (luck.randrange(kit.SIDE), luck.randrange(kit.SIDE))
    others = [chip for chip in spread.chips if chip[0] != finder]
    tabletop.change(pieces=replace(spread, board=board, chips=(*others, (finder, cell))))
