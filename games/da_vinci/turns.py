"""What each move does, once it is known to be due. The caller checks the tiles' arrangement."""

from collections.abc import Sequence
from dataclasses import replace

from games.da_vinci.clashes import check_shown
from games.da_vinci.moves import (
    DASH,
    Amend,
    AtTile,
    CatchUp,
    Deal,
    Draw,
    Expose,
    Guess,
    Hand,
    Place,
    Score,
    Shift,
    Show,
    Unsay,
    Value,
)
from games.da_vinci.state import ROUNDS, Phase, Tile, VinciState
from games.errors import RuleError
from games.text import _

FOR_A_HIT, FOR_A_ROW, FOR_THE_ROUND = 1, 3, 5


def deal(state: VinciState, move: Deal) -> VinciState:
    fits = all(len(row) == state.tiles_dealt and set(row) <= {"b", "w"} for row in move.rows)
    if len(move.rows) != len(state.rows) or not fits:
        raise RuleError(
            _(
                'Each of the {players} players takes {n} tiles, written as "b" and "w".',
                players=len(state.rows),
                n=state.tiles_dealt,
            )
        )
    early = state.options.early_dashes
    rows = (tuple(Tile("b" if c == "b" else "w", early) for c in row) for row in move.rows)
    return replace(state, rows=tuple(rows), phase=Phase.DRAW)


def draw(state: VinciState, move: Draw) -> VinciState:
    if not state.in_pool(move.colour):
        raise RuleError(_("No tile of that colour is left in the pool. Draw the other colour."))
    return replace(state, drawn=Tile(move.colour, state.options.dashes), phase=Phase.GUESS)


def guess(state: VinciState, move: Guess) -> VinciState:
    if move.call is None:
        return _missed(state)
    tile, (seat, index, value) = _tile_at(state, move), move.call
    if seat == state.turn or not tile.hidden:
        raise RuleError(_("A guess points at a hidden tile in another player's row."))
    if not move.hit:
        denied = tuple(dict.fromkeys((*tile.denied, value)))
        return _missed(state.with_tile(seat, index, replace(tile, denied=denied)))
    state = state.with_tile(seat, index, replace(tile, shown=value))
    state = state.with_points(FOR_A_HIT + FOR_A_ROW * (seat not in state.still_in))
    return replace(state, phase=Phase.GUESS_OR_STOP) if state.targets() else _round_won(state)


def place(state: VinciState, drawn: Tile, move: Place) -> VinciState:
    row = state.rows[state.turn]
    if move.at > len(row):
        raise RuleError(_("The drawn tile goes into a gap from 0 to {n}.", n=len(row)))
    if state.phase is Phase.PLACE and move.value is None:
        raise RuleError(_('After a miss the drawn tile is shown, so "place" needs its "value".'))
    if state.phase is not Phase.PLACE and move.value is not None:
        raise RuleError(_('After a hit the drawn tile stays hidden, so "place" has no "value".'))
    row = (*row[: move.at], replace(drawn, shown=move.value), *row[move.at :])
    return end_turn(replace(state.with_row(state.turn, row), drawn=None))


def expose(state: VinciState, move: Expose) -> VinciState:
    row = state.rows[state.turn]
    if move.tile >= len(row) or not row[move.tile].hidden:
        raise RuleError(_("The forfeit is one of your own hidden tiles."))
    tile = replace(row[move.tile], shown=move.value)
    state = end_turn(state.with_tile(state.turn, move.tile, tile))
    return state if state.targets() else _round_won(state)


def end_turn(state: VinciState) -> VinciState:
    turn = min(state.still_in, key=lambda seat: (seat - state.turn - 1) % len(state.rows))
    return replace(state, turn=turn, phase=Phase.DRAW if state.pool else Phase.GUESS)


def show(state: VinciState, move: Show) -> VinciState:
    if len(move.values) != len(state.unshown):
        raise RuleError(
            _("The winner shows every hidden tile and a drawn one: {n}.", n=len(state.unshown))
        )
    check_shown(state, move.values)
    return _next_round(state.with_points(bonus(move.values)))


def score(state: VinciState, move: Score) -> VinciState:
    if not state.options.tournament or len(move.points) != len(state.rows):
        raise RuleError(_("Only a tournament is scored, with points for every player."))
    scores = tuple(old + new for old, new in zip(state.scores, move.points, strict=True))
    return _next_round(replace(state, scores=scores))


def catch_up(state: VinciState, move: CatchUp) -> VinciState:
    seats, scores = len(state.rows), state.scores if move.scores is None else move.scores
    short = any(len(row) < state.tiles_dealt for row in move.rows)
    if short or len(move.rows) != seats or len(scores) != seats:
        raise RuleError(_("Every player has a row of {n} tiles or more.", n=state.tiles_dealt))
    dashes = state.options.dashes
    rows = tuple(tuple(Tile(each.colour, dashes, each.value) for each in row) for row in move.rows)
    state = replace(state, rows=rows, scores=scores, drawn=None, turn=move.turn)
    if min(state.in_pool("b"), state.in_pool("w")) < 0:
        raise RuleError(_("There are only {n} tiles of each colour.", n=len(state.values)))
    if move.turn not in state.still_in:
        raise RuleError(_("Only a player with a hidden tile has a turn."))
    if not state.targets():
        return _round_won(state)
    return replace(state, phase=Phase.DRAW if state.pool else Phase.GUESS)


def _next_round(state: VinciState) -> VinciState:
    played = state.rounds_played + 1
    if played == ROUNDS:
        return replace(state, phase=Phase.OVER, rounds_played=played)
    turn = played % len(state.rows)
    return replace(state, drawn=None, phase=Phase.DEAL, turn=turn, rounds_played=played)


def bonus(values: Sequence[Value]) -> int:
    return sum(value for value in values if value != DASH)


def hand(state: VinciState, move: Hand) -> VinciState:
    if move.private is None or len(move.private) != 1:
        raise RuleError(_('A hand is marked "private" with its own seat and no other.'))
    seat = move.private[0]
    row = state.rows[seat]
    if len(move.values) not in (0, len(row)):
        raise RuleError(_("A hand names the whole row from its low end: {n} tiles.", n=len(row)))
    if state.drawn and seat == state.turn:
        state = replace(state, drawn=replace(state.drawn, secret=move.drawn))
    elif move.drawn is not None:
        raise RuleError(_("Only the player who has just drawn holds a drawn tile."))
    values = move.values or (None,) * len(row)
    return state.with_row(
        seat, tuple(replace(tile, secret=value) for tile, value in zip(row, values, strict=True))
    )


def correct(state: VinciState, move: Amend | Unsay | Shift) -> VinciState:
    tile = _tile_at(state, move)
    if isinstance(move, Shift):
        row = list(state.rows[move.player])
        if move.to >= len(row):
            raise RuleError(_("That row's tiles count from 0 to {n}.", n=len(row) - 1))
        row.insert(move.to, row.pop(move.tile))
        return state.with_row(move.player, tuple(row))
    if isinstance(move, Amend):
        if tile.hidden:
            raise RuleError(_("Only a tile that lies face up can be amended."))
        return state.with_tile(move.player, move.tile, replace(tile, shown=move.value))
    if move.value not in tile.denied:
        raise RuleError(_("Only a no that was said can be taken back."))
    denied = tuple(value for value in tile.denied if value != move.value)
    return state.with_tile(move.player, move.tile, replace(tile, denied=denied))


def _tile_at(state: VinciState, move: AtTile) -> Tile:
    if move.player >= len(state.rows):
        raise RuleError(_("The seats at this table count from 0 to {n}.", n=len(state.rows) - 1))
    row = state.rows[move.player]
    if move.tile >= len(row):
        raise RuleError(_("That row's tiles count from 0 to {n}.", n=len(row) - 1))
    return row[move.tile]


def _missed(state: VinciState) -> VinciState:
    if state.drawn:
        return replace(state, phase=Phase.PLACE)
    return replace(state, phase=Phase.FORFEIT) if state.options.forfeit else end_turn(state)


def _round_won(state: VinciState) -> VinciState:
    phase = Phase.SHOW if state.options.tournament else Phase.OVER
    return replace(state.with_points(FOR_THE_ROUND), phase=phase)
