"""The rules of Da Vinci Code."""

from collections.abc import Iterator, Mapping
from itertools import product

from games.da_vinci import search, turns
from games.da_vinci.clashes import checked
from games.da_vinci.moves import (
    COLOURS,
    Amend,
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
    Stop,
    Unsay,
    Value,
    VinciSetup,
)
from games.da_vinci.state import Phase, Tile, VinciState
from games.errors import RuleError
from games.rules import Move, Rules
from games.text import Text, _


class DaVinciCode(Rules[VinciSetup, VinciState]):
    name = "da-vinci"
    title = "Da Vinci Code"
    seats = range(2, 5)
    setup_type = VinciSetup
    move_types = (
        *(Deal, Draw, Guess, Place, Stop, Show, Expose, Hand),
        *(Amend, Unsay, Shift, CatchUp, Score),
    )

    def start(self, setup: VinciSetup) -> VinciState:
        if setup.options.early_dashes and not setup.options.dashes:
            raise RuleError(_('The option "early_dashes" needs "dashes" as well.'))
        count = len(setup.players)
        return VinciState(setup.players, setup.options, ((),) * count, (0,) * count)

    def apply(self, state: VinciState, move: Move) -> VinciState:
        if move.private is not None and not isinstance(move, Hand):
            raise RuleError(_("Only a hand is private. Every other move is made in the open."))
        if isinstance(move, Hand) and state.phase is not Phase.DEAL:
            return checked(turns.hand(state, move))
        if isinstance(move, Amend | Unsay | Shift) and state.phase is not Phase.DEAL:
            return checked(turns.correct(state, move))
        return _play(state, move)

    def legal_moves(self, state: VinciState) -> Iterator[Move]:
        if state.phase is Phase.DEAL:
            colourings = ["".join(row) for row in product(COLOURS, repeat=state.tiles_dealt)]
            for first, step in product(range(len(colourings)), (1, 3, 5)):
                picks = ((first + seat * step) % len(colourings) for seat in range(len(state.rows)))
                yield Deal(rows=tuple(colourings[pick] for pick in picks))
        elif state.phase is Phase.DRAW:
            yield from (Draw(colour=colour) for colour in COLOURS if state.in_pool(colour))
        elif state.phase is Phase.SHOW:
            yield some_show(state)
        else:
            yield from _moves_in_turn(state)

    def summary(self, state: VinciState) -> Mapping[str, object]:
        public = {"rows": [list(map(str, row)) for row in state.rows], "pool": state.pool}
        return {**public, "scores": list(state.scores)} if state.options.tournament else public


RULES = DaVinciCode()


def fitting_gaps(state: VinciState, drawn: Tile) -> dict[int, list[Value]]:
    """Where the drawn tile can go, and what it can be there."""
    row, gaps = state.rows[state.turn], {}
    for at in range(len(row) + 1):
        rows = state.with_row(state.turn, (*row[:at], drawn, *row[at:])).rows
        if values := search.values_in(search.narrowed(search.domains_of(rows))[state.turn][at]):
            gaps[at] = values
    return gaps


def _play(state: VinciState, move: Move) -> VinciState:
    match move, state.phase:
        case Deal() as deal, Phase.DEAL:
            return checked(turns.deal(state, deal))
        case Draw() as draw, Phase.DRAW:
            return turns.draw(state, draw)
        case Guess() as guess, Phase.GUESS | Phase.GUESS_OR_STOP:
            return checked(turns.guess(state, guess))
        case Place() as place, Phase.PLACE | Phase.GUESS_OR_STOP if state.drawn:
            return checked(turns.place(state, state.drawn, place))
        case Stop(), Phase.GUESS_OR_STOP if not state.drawn:
            return turns.end_turn(state)
        case Expose() as expose, Phase.FORFEIT:
            return checked(turns.expose(state, expose))
        case Show() as show, Phase.SHOW:
            return turns.show(state, show)
        case Score() as score, Phase.DEAL:
            return turns.score(state, score)
        case CatchUp() as catch_up, phase if phase is not Phase.SHOW:
            return checked(turns.catch_up(state, catch_up))
    raise RuleError(what_comes_next(state))


def what_comes_next(state: VinciState) -> Text:
    if state.phase is Phase.GUESS_OR_STOP and state.drawn:
        return _("After a hit, guess again or place the drawn tile in your row, hidden.")
    return {
        Phase.DEAL: _("A round opens with the deal: the colours of every row."),
        Phase.DRAW: _("While the pool has tiles, a turn begins by drawing one."),
        Phase.GUESS: _("Now comes a guess: every turn has at least one."),
        Phase.PLACE: _("After a miss, the drawn tile goes into your row face up."),
        Phase.FORFEIT: _("After a miss with an empty pool, one of your own tiles is exposed."),
        Phase.SHOW: _("The round is won. The winner now shows the tiles that stayed hidden."),
    }.get(state.phase, _("After a hit with an empty pool, guess again or stop."))


def _moves_in_turn(state: VinciState) -> Iterator[Move]:
    possible = search.possible_values(state.all_rows)
    if state.phase is Phase.FORFEIT:
        for index, tile in enumerate(state.rows[state.turn]):
            if tile.hidden:
                yield from (Expose(tile=index, value=v) for v in possible[state.turn][index])
    if state.phase in (Phase.GUESS, Phase.GUESS_OR_STOP):
        for (seat, index), value in product(state.targets(), state.values):
            if value in possible[seat][index]:
                yield Guess(player=seat, tile=index, value=value, hit=True)
            if possible[seat][index] != [value]:
                yield Guess(player=seat, tile=index, value=value, hit=False)
    if state.drawn and state.phase is Phase.PLACE:
        for at, values in fitting_gaps(state, state.drawn).items():
            yield from (Place(at=at, value=value) for value in values)
    elif state.drawn and state.phase is Phase.GUESS_OR_STOP:
        yield from (Place(at=at) for at in fitting_gaps(state, state.drawn))
    elif state.phase is Phase.GUESS_OR_STOP:
        yield Stop()


def some_show(state: VinciState) -> Show:
    rows = state.all_rows
    filled = search.arrangement(rows, lambda values: values[len(values) // 2])
    return Show(
        values=tuple(
            value
            for row, values in zip(rows, filled, strict=True)
            for tile, value in zip(row, values, strict=True)
            if tile.hidden
        )
    )
