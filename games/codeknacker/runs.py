"""Finding a code on a board."""

from collections.abc import Iterator

from games.codeknacker.moves import SAFE_CARDS, Board, Cell, Code

Run = tuple[Cell, ...]
"""The cells that match the start of a code, in the code's order."""

_STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
_DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))


def runs_from(board: Board, code: Code, cell: Cell, diagonals: bool) -> Iterator[Run]:
    """One for each direction, however short."""
    for down, across in _STRAIGHT + _DIAGONAL if diagonals else _STRAIGHT:
        run: list[Cell] = []
        row, column = cell
        for symbol in code:
            inside = 0 <= row < len(board) and 0 <= column < len(board[0])
            if not inside or board[row][column] != symbol:
                break
            run.append((row, column))
            row, column = row + down, column + across
        yield tuple(run)


def all_runs(board: Board, code: Code, diagonals: bool) -> list[Run]:
    """Every run that is worth a safe card, the longest first."""
    runs = [
        run
        for row, symbols in enumerate(board)
        for column, symbol in enumerate(symbols)
        if symbol == code[0]
        for run in runs_from(board, code, (row, column), diagonals)
        if len(run) >= SAFE_CARDS[0]
    ]
    return sorted(runs, key=len, reverse=True)
