"""Refuses a position that no arrangement explains, and names the few facts to blame."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.da_vinci import search
from games.da_vinci.moves import DASH, Colour, Value
from games.da_vinci.state import VinciState
from games.rules import Refused
from games.text import Text, _


@dataclass(frozen=True)
class Fact:
    """A tile lies face up as `value`, or else its owner said no to that call."""

    seat: int
    index: int
    value: Value
    face_up: bool


class Clash(Refused):
    """With any one of `facts` dropped, the others could hold. With none, the colours cannot."""

    def __init__(self, state: VinciState, facts: Sequence[Fact]) -> None:
        said = [describe(state, fact) for fact in facts] or [_("the order of the colours")]
        super().__init__(
            _(
                "Rows rise, black before white, and each tile exists once. "
                "No such arrangement explains this: {facts}.",
                facts=said,
            )
        )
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
    if search.solvable(search.domains_of(state.all_rows)):
        return state
    facts = _public_facts(state)
    if _can_hold(state, facts):
        raise Refused(_("This does not fit the tiles that a private line has named."))
    raise Clash(state, _fewest(state, [], facts) if _can_hold(state, []) else [])


def _public_facts(state: VinciState) -> list[Fact]:
    """Face-up tiles come first, so they are blamed first: anybody can check them."""
    tiles = [(s, i, tile) for s, row in enumerate(state.rows) for i, tile in enumerate(row)]
    shown = [Fact(s, i, tile.shown, True) for s, i, tile in tiles if tile.shown is not None]
    return shown + [Fact(s, i, value, False) for s, i, tile in tiles for value in tile.denied]


def _can_hold(state: VinciState, facts: Sequence[Fact]) -> bool:
    domains = [[search.blank_domain(tile) for tile in row] for row in state.rows]
    for fact in facts:
        bit = 1 << search.rank(state.rows[fact.seat][fact.index].colour, fact.value)
        domains[fact.seat][fact.index] &= bit if fact.face_up else ~bit
    return search.solvable(domains)


def _fewest(state: VinciState, given: list[Fact], suspects: list[Fact]) -> list[Fact]:
    """Of `suspects`, which clash with `given`, only those that are needed. Works by halving."""
    if len(suspects) == 1:
        return suspects
    first, second = suspects[: len(suspects) // 2], suspects[len(suspects) // 2 :]
    if not _can_hold(state, given + first):
        return _fewest(state, given, first)
    needed = _fewest(state, given + first, second)
    if not _can_hold(state, given + needed):
        return needed
    return _fewest(state, given + needed, first) + needed
