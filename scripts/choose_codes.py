"""Chooses the tiles and code cards of our Codeknacker kit, for games/codeknacker/kit.py.

python scripts/choose_codes.py
"""

from itertools import product

import numpy as np
from numpy.typing import NDArray

SYMBOLS, TILES, CARDS, SIDE = 6, 27, 28, 9
_SHUFFLES = 4000
Numbers = NDArray[np.int64]


def choose_tiles(rng: np.random.Generator) -> Numbers:
    """All different, also when turned round, and with every symbol about as common."""
    triples = np.array([t for t in product(range(SYMBOLS), repeat=3) if t[0] < t[2]])
    while True:
        tiles: Numbers = rng.permutation(triples)[:TILES]
        if np.ptp(np.bincount(tiles.ravel(), minlength=SYMBOLS)) <= 1:
            return tiles


def chances(tiles: Numbers, length: int, rng: np.random.Generator) -> NDArray[np.float64]:
    """For every sequence of `length` symbols, the share of shuffled boards that have it."""
    steps = np.arange(length)
    rays = [
        (row + down * steps, column + across * steps)
        for row, column, down, across in product(range(SIDE), range(SIDE), (-1, 0, 1), (-1, 0, 1))
        if down or across
    ]
    lines = np.array([ray for ray in rays if np.min(ray) >= 0 and np.max(ray) < SIDE])
    found = np.zeros((SYMBOLS,) * length)
    for _shuffle in range(_SHUFFLES):
        laid = rng.permutation(tiles)
        board = np.where(rng.random((TILES, 1)) < 0.5, laid, laid[:, ::-1]).reshape(SIDE, SIDE)
        found[tuple(board[lines[:, 0], lines[:, 1]].T)] += 1
    return found / _SHUFFLES


def choose_codes(tiles: Numbers, rng: np.random.Generator) -> list[tuple[int, ...]]:
    """The codes most often found whole, but none whose start is simply a tile."""
    three, five = chances(tiles, 3, rng), chances(tiles, 5, rng)
    taken = {tuple(tile) for tile in np.concatenate([tiles, tiles[:, ::-1]]).tolist()}
    codes: list[tuple[int, ...]] = []
    for code in sorted(product(range(SYMBOLS), repeat=5), key=lambda code: -five[code]):
        varied = len(set(code)) >= 4 and sum(other[0] == code[0] for other in codes) < 5
        if varied and three[code[:3]] > 0.7 and code[:3] not in taken and code[::-1] not in codes:
            codes.append(code)
            taken.add(code[:3])
    return codes[:CARDS]


def main() -> None:
    rng = np.random.default_rng(0)
    tiles = choose_tiles(rng)
    for name, pieces in (("_TILES", tiles.tolist()), ("_CODES", choose_codes(tiles, rng))):
        print(f'{name} = "{" ".join(sorted("".join(map(str, piece)) for piece in pieces))}"')


if __name__ == "__main__":
    main()
