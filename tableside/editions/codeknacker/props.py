"""What a person can do with the Codeknacker kit in the simulator."""

import random
from dataclasses import replace
from functools import partial

from display.codeknacker.scan_screen import ScanScreen
from display.codeknacker.screen import KnackerScreen
from display.screen import Stage
from games.codeknacker import kit
from games.codeknacker.moves import Cell
from games.codeknacker.runs import all_runs
from kits.codeknacker.scene import LaidBoard
from kits.tabletop import Tabletop
from table.codeknacker.dealing import shuffled_board
from table.codeknacker.searching import AwaitingCard
from tableside.edition import Prop


def props(stage: Stage, tabletop: Tabletop) -> list[Prop]:
    screen, pieces = stage.top, tabletop.layout.pieces
    if isinstance(screen, ScanScreen):
        return [
            Prop("l", "Lay symbols", partial(_lay_board, tabletop, kit.SYMBOLS)),
            Prop("n", "Lay numbers", partial(_lay_board, tabletop, kit.NUMBERS)),
        ]
    if not isinstance(screen, KnackerScreen) or screen.host.choices.board == "screen":
        return []
    host, spread = screen.host, pieces if isinstance(pieces, LaidBoard) else LaidBoard()
    if host.choices.board == "kit":
        # After a restart the drawn table is bare, but a game with our kit knows its board.
        spread = replace(spread, board=spread.board or host.view.board)
    if host.find(AwaitingCard) and not host.choices.deals:
        return [Prop("c", "Turn a card", partial(_turn_card, tabletop, spread))]
    if (seat := host.race.finder) is None or spread.board is None:
        return []
    code = spread.card or host.race.search.code
    runs = all_runs(spread.board, code, host.view.diagonals) if code else []
    place = partial(_place_chip, tabletop, spread, seat)
    on_run = partial(place, runs[0][0] if runs else None)
    return [Prop("r", "Chip on a run", on_run), Prop("w", "Chip anywhere", place)]


def _luck(tabletop: Tabletop) -> random.Random:
    return random.Random(int(tabletop.rng.integers(2**32)))


def _lay_board(tabletop: Tabletop, side: str) -> None:
    tabletop.change(pieces=LaidBoard(shuffled_board(side, _luck(tabletop))))


def _turn_card(tabletop: Tabletop, spread: LaidBoard) -> None:
    side, luck = kit.side_of(spread.board[0][0]) if spread.board else kit.SYMBOLS, _luck(tabletop)
    code = luck.choice([code for code in kit.codes(side) if code != spread.card])
    tabletop.change(pieces=LaidBoard(spread.board, code, luck.uniform(-8, 8)))


def _place_chip(tabletop: Tabletop, spread: LaidBoard, seat: int, cell: Cell | None = None) -> None:
    cell = cell or divmod(_luck(tabletop).randrange(kit.SIDE**2), kit.SIDE)
    others = [chip for chip in spread.chips if chip[0] != seat]
    tabletop.change(pieces=replace(spread, chips=(*others, (seat, cell))))
