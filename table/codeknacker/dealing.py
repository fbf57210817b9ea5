"""Shuffling, for a game without tiles or without cards."""

import random
from collections.abc import Callable

from games.codeknacker import kit
from games.codeknacker.moves import CODE_LENGTH, Board, Code
from games.codeknacker.runs import all_runs
from games.codeknacker.state import KnackerState

_TRIES = 3


def shuffled_board(side: str, luck: random.Random) -> Board:
    """Our tiles in any order, each either way round."""
    tiles = kit.tiles(side)
    luck.shuffle(tiles)
    cells = [symbol for tile in tiles for symbol in tile[:: luck.choice((1, -1))]]
    return tuple(tuple(cells[row * kit.SIDE :][: kit.SIDE]) for row in range(kit.SIDE))


def deal_code(state: KnackerState, side: str, luck: Callable[[str], random.Random]) -> Code:
    """The present search's card. `side` counts only if the board is unknown."""
    if state.board:
        shown = {symbol for row in state.board for symbol in row}
        sides = [side for side, names in kit.NAMES.items() if shown == set(names)]
        if not sides:
            return _code_for(state.board, state.diagonals, luck(f"card {state.glasses}"))
        side = sides[0]
    deck = kit.codes(side)
    shuffles, place = divmod(state.glasses - 1, len(deck))
    return luck(f"deck {shuffles}").sample(deck, len(deck))[place]


def _code_for(board: Board, diagonals: bool, luck: random.Random) -> Code:
    """A code in a foreign board's own symbols. Most have a run, however many symbols there are."""
    cells = [symbol for row in board for symbol in row]
    for _try in range(_TRIES * len(set(cells))):
        code = tuple(luck.choices(cells, k=CODE_LENGTH))
        if all_runs(board, code, diagonals):
            break
    return code
