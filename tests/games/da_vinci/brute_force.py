"""Small positions, and every arrangement of them found the slow and obvious way."""

from games.da_vinci.moves import DASH, NUMBERS
from games.da_vinci.state import Tile


def small_rows(luck):
    """Only a few numbers stay open, so that tiles compete for them."""
    spare = NUMBERS[: luck.randint(3, 5)]
    closed = NUMBERS[len(spare) :]

    def tile():
        colour, dash = luck.choice("bw"), luck.random() < 0.4
        if luck.random() < 0.2:
            return Tile(colour, dash, shown=luck.choice([*spare, DASH]))
        return Tile(
            colour, dash, denied=(*closed, *luck.sample([*spare, DASH], luck.randint(0, 2)))
        )

    return [tuple(tile() for _ in range(luck.randint(0, 3))) for _ in range(luck.randint(1, 4))]


def arrangements(rows):
    """Each is a dict from (seat, position) to the value there."""
    found = [{}]
    for seat, row in enumerate(rows):
        for index, tile in enumerate(row):
            found = [
                {**filled, (seat, index): value}
                for filled in found
                for value in (*NUMBERS, *[DASH] * tile.may_be_dash)
                if value not in tile.denied
                and tile.value in (None, value)
                and _fits(rows, filled, seat, tile.colour, value)
            ]
    return found


def _fits(rows, filled, seat, colour, value):
    for (other_seat, index), other in filled.items():
        face = (other, rows[other_seat][index].colour)
        if face == (value, colour):
            return False
        if other_seat == seat and DASH not in (other, value) and face > (value, colour):
            return False
    return True
