"""Refuses a position that no arrangement explains, and names the few facts to blame."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations

from games.da_vinci import search
from games.da_vinci.moves import DASH, Colour, Value
from games.da_vinci.state import Spot, VinciState
from games.errors import RuleError
from games.text import Text, _


@dataclass(frozen=True)
class Fact:
    """A tile lies face up as `value`, or else its owner said no to that call."""

    seat: int
    index: int
    value: Value
    face_up: bool


class Clash(RuleError):
    """With any one of `facts` dropped, the others could hold. With none, the colours cannot."""

    def __init__(self, reason: Text, state: VinciState, facts: Sequence[Fact]) -> None:
        super().__init__(reason)
        self.state = state
        """The position that was refused."""
        self.facts = tuple(facts)


def tile_name(colour: Colour, value: Value) -> Text:
    shown = _("dash") if value == DASH else value
    return _("black {value}", value=shown) if colour == "b" else _("white {value}", value=shown)


def describe(state: VinciState, fact: Fact) -> Text:
    name, number = state.players[fact.seat], fact.index + 1
    tile = tile_name(state.rows[fact.seat][fact.index].colour, fact.value)
    if fact.face_up:
        return _("{name}'s tile no. {n} is the {tile}", name=name, n=number, tile=tile)
    return _("{name}'s tile no. {n} is not the {tile}", name=name, n=number, tile=tile)


def checked(state: VinciState) -> VinciState:
    """Raises Clash, or a refusal that gives nothing away if a private line is to blame."""
    _check(
        state,
        search.solvable,
        _(
            "Rows rise, black before white, and each tile exists once. "
            "No such arrangement explains this: {facts}."
        ),
    )
    return state


def check_shown(state: VinciState, values: Sequence[Value]) -> None:
    """The same, for the winner's hidden tiles and drawn tile, given in any order."""
    reason = _("The winner cannot hold these tiles, given this: {facts}.")
    _check(state, partial(_could_hold, state, values), reason)


def _check(state: VinciState, explains: Callable[[search.Domains], bool], reason: Text) -> None:
    if explains(search.domains_of(state.all_rows)):
        return

    def can_hold(facts: Sequence[Fact]) -> bool:
        domains = [[search.blank_domain(tile) for tile in row] for row in state.all_rows]
        for fact in facts:
            bit = 1 << search.rank(state.rows[fact.seat][fact.index].colour, fact.value)
            domains[fact.seat][fact.index] &= bit if fact.face_up else ~bit
        return explains(domains)

    facts = _public_facts(state)
    if can_hold(facts):
        raise RuleError(_("This does not fit the tiles that a private line has named."))
    needed = _fewest(can_hold, [], facts) if can_hold([]) else []
    said = [describe(state, fact) for fact in needed] or [_("the order of the colours")]
    raise Clash(replace(reason, values={"facts": said}), state, needed)


def _public_facts(state: VinciState) -> list[Fact]:
    """Face-up tiles come first, so they are blamed first: anybody can check them."""
    tiles = [(s, i, tile) for s, row in enumerate(state.rows) for i, tile in enumerate(row)]
    shown = [Fact(s, i, tile.shown, True) for s, i, tile in tiles if tile.shown is not None]
    return shown + [Fact(s, i, value, False) for s, i, tile in tiles for value in tile.denied]


def _fewest(
    can_hold: Callable[[Sequence[Fact]], bool], given: list[Fact], suspects: list[Fact]
) -> list[Fact]:
    """Of `suspects`, which clash with `given`, only those that are needed. Works by halving."""
    if len(suspects) == 1:
        return suspects
    first, second = suspects[: len(suspects) // 2], suspects[len(suspects) // 2 :]
    if not can_hold(given + first):
        return _fewest(can_hold, given, first)
    needed = _fewest(can_hold, given + first, second)
    if not can_hold(given + needed):
        return needed
    return _fewest(can_hold, given + needed, first) + needed


def _could_hold(state: VinciState, values: Sequence[Value], domains: search.Domains) -> bool:
    rows = state.all_rows
    for filled in _ways_to_hold(state, values):
        bits = {(s, i): 1 << search.rank(rows[s][i].colour, v) for (s, i), v in filled.items()}
        if all(domains[s][i] & bit for (s, i), bit in bits.items()) and search.solvable(
            [[bits.get((s, i), d) for i, d in enumerate(row)] for s, row in enumerate(domains)]
        ):
            return True
    return False


def _ways_to_hold(state: VinciState, values: Sequence[Value]) -> Iterator[dict[Spot, Value]]:
    """Numbers stand in order, so only the drawn tile and the dashes' places are open."""
    hidden = [(state.turn, i) for i, tile in enumerate(state.rows[state.turn]) if tile.hidden]
    for drawn in dict.fromkeys(values) if state.drawn else (None,):
        rest = list(values)
        aside = {} if drawn is None else {(len(state.rows), 0): rest.pop(rest.index(drawn))}
        for dashes in combinations(hidden, rest.count(DASH)) if rest.count(DASH) <= 2 else ():
            numbers = iter(sorted(value for value in rest if value != DASH))
            yield {**aside, **{at: DASH if at in dashes else next(numbers) for at in hidden}}
