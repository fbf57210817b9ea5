"""What the device does when it holds the tiles. The order of the tiles is passed in."""

from collections.abc import Callable, Sequence

from games.da_vinci import search
from games.da_vinci.moves import COLOURS, DASH, Colour, Deal, Guess, Hand, Show, Value
from games.da_vinci.state import Phase, Row, VinciState
from games.rules import Move

Face = tuple[Colour, Value]
Shuffle = Callable[[str, list[Face]], object]
"""Shuffles tiles in place, always in the same way for the same purpose."""


def next_move(state: VinciState, shuffle: Shuffle) -> Move | None:
    """The dealer's next line, given the state with all its secrets."""

    def shuffled(purpose: str) -> list[Face]:
        faces = [(colour, value) for value in state.values for colour in COLOURS]
        shuffle(f"{purpose} {state.rounds_played}", faces)
        return faces

    if state.phase is Phase.DEAL:
        rows = _opening_rows(state, shuffled("deal"))
        return Deal(rows=tuple("".join(colour for colour, _value in row) for row in rows))
    for seat, row in enumerate(state.rows):
        if len(known(row)) < len(row):
            faces = _opening_rows(state, shuffled("deal"))[seat]
            return Hand(values=tuple(value for _colour, value in faces), private=(seat,))
    if state.drawn and state.drawn.secret is None:
        out = {(tile.colour, tile.value) for row in state.rows for tile in row}
        left = [f for f in shuffled("pool") if f not in out and f[0] == state.drawn.colour]
        return Hand(values=known(state.rows[state.turn]), drawn=left[0][1], private=(state.turn,))
    return Show(values=known(state.unshown)) if state.phase is Phase.SHOW else None


def answered(state: VinciState, guess: Guess) -> Guess:
    """The same guess, with the true answer."""
    if guess.call is None:
        return guess
    seat, index, value = guess.call
    return guess.model_copy(update={"hit": state.rows[seat][index].value == value})


def known(row: Row) -> tuple[Value, ...]:
    return tuple(tile.value for tile in row if tile.value is not None)


def gaps_for_drawn(state: VinciState) -> list[int]:
    """Where the drawn tile belongs, in a state that knows its owner's tiles."""
    row, drawn = state.rows[state.turn], state.drawn
    if drawn is None:
        return []

    def rises(tiles: Row) -> bool:
        ranks = [search.rank(t.colour, t.value) for t in tiles if isinstance(t.value, int)]
        return ranks == sorted(ranks)

    return [at for at in range(len(row) + 1) if rises((*row[:at], drawn, *row[at:]))]


def _opening_rows(state: VinciState, order: Sequence[Face]) -> list[list[Face]]:
    faces = [face for face in order if state.options.early_dashes or face[1] != DASH]
    rows = []
    for seat in range(len(state.rows)):
        taken = faces[seat * state.tiles_dealt : (seat + 1) * state.tiles_dealt]
        numbers = iter(sorted((f for f in taken if f[1] != DASH), key=lambda f: search.rank(*f)))
        rows.append([face if face[1] == DASH else next(numbers) for face in taken])
    return rows
