"""A real row that is typed in privately, for a hint or for a bot."""

from collections.abc import Sequence

from games.da_vinci.moves import Hand, Value
from games.da_vinci.state import Spot, VinciState
from games.match import Match


def missing(match: Match[VinciState], seat: int) -> list[Spot]:
    """The tiles of the seat to act that have not been typed in, the drawn one last."""
    rows = match.view(seat).all_rows
    own = (seat, *range(len(match.setup.players), len(rows)))
    return [(row, at) for row in own for at, tile in enumerate(rows[row]) if tile.value is None]


def completed(match: Match[VinciState], seat: int, typed: Sequence[Value]) -> Hand:
    view, rest = match.view(seat), iter(typed)
    values = tuple(next(rest) if tile.value is None else tile.value for tile in view.rows[seat])
    drawn = next(rest, view.drawn.value) if view.drawn else None
    return Hand(values=values, drawn=drawn, private=(seat,))
