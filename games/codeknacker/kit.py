"""Our own tiles and cards, as scripts/choose_codes.py chose them."""

from games.codeknacker.moves import Code

SYMBOLS, NUMBERS = "symbols", "numbers"
NAMES = {
    SYMBOLS: ("key", "gem", "lock", "mask", "moon", "star"),
    # No 6 or 9, since the board is seen from all sides.
    NUMBERS: ("7", "4", "2", "8", "5", "3"),
}
SIDE = 9
TILE = 3
TRACK = 36
HEAD_START = {2: 10, 3: 14, 4: 11}
"""By the number of players. `python -m bench codeknacker_kit` shows how long games then last."""

_TILES = (
    "002 014 015 021 022 023 024 033 034 043 051 102 105 115 "
    "133 134 224 244 245 255 314 315 324 355 415 425 435"
)
_CODES = (
    "01340 02553 05340 05420 05524 14420 15200 15324 15420 15534 20430 20514 24034 24134 "
    "24315 31022 34102 34200 34425 34524 42102 43201 44150 45014 50340 55014 55134 55423"
)


def tiles(side: str) -> list[tuple[str, ...]]:
    return _named(_TILES, side)


def codes(side: str) -> list[Code]:
    """None is another's reverse, so a card can be read whichever way it lies."""
    return _named(_CODES, side)


def side_of(name: str) -> str:
    return NUMBERS if name in NAMES[NUMBERS] else SYMBOLS


def _named(pieces: str, side: str) -> list[tuple[str, ...]]:
    return [tuple(NAMES[side][int(index)] for index in piece) for piece in pieces.split()]
