"""What the device says about a game of Die Codeknacker."""

from collections.abc import Iterator, Sequence

from games.codeknacker.moves import GLASS, Card, Claim, Roll
from games.codeknacker.state import KnackerState, Phase
from games.rules import Move
from games.text import Text, _, ngettext
from table.cues import Cue, Sound
from table.tutor import Lesson


def cues(
    players: Sequence[str], before: KnackerState, move: Move, after: KnackerState
) -> Iterator[Cue]:
    if isinstance(move, Roll):
        if move.face == GLASS:
            steps = after.burt - before.burt
            yield Cue(Sound.READ, _("A magnifying glass! {moves}", moves=_moves("Burt", steps)))
        else:
            yield Cue(Sound.READ, _moves(players[before.turn], int(move.face)))
    if isinstance(move, Roll | Card) or after.search is None:
        return
    if isinstance(move, Claim):
        name = players[move.player]
        if after.search.verdicts[-1].right:
            yield Cue(Sound.SUCCESS, _("{name} has found {n}!", name=name, n=move.length))
        else:
            yield Cue(Sound.FAILURE, _("No! {name} is out of this search.", name=name))
    if after.phase is Phase.ROLL:
        leader = after.search.leader
        yield Cue(
            words=_moves(players[leader.player], leader.length) if leader else _("Nobody moves.")
        )


def _moves(name: str, squares: int) -> Text:
    return ngettext("{name} moves {n} square.", "{name} moves {n} squares.", squares, name=name)


def advice(state: KnackerState) -> list[Text]:
    if state.phase is Phase.ROLL:
        return [
            _("Throw the die. 1, 2 or 3 moves your detective that far."),
            _("A magnifying glass (4, 5 or 6 on an ordinary die) moves Burt, and starts a search."),
            _("The first detective to reach Burt wins."),
        ]
    return [
        _("Find the code's first 3, 4 or 5 symbols in a straight line, forwards or backwards.")
        if state.diagonals
        else _("Find the code's first 3, 4 or 5 symbols in a row or column, either way round."),
        _("Put your chip on the first symbol, slap your button, and tap how many you found."),
        _("You have one claim. The longest true one moves its detective that far."),
        _("Go pauses the sand, and Stop ends the search. Tap a misread symbol of the card."),
    ]


def lessons(state: KnackerState) -> Iterator[Lesson]:
    if state.phase is Phase.ROLL and state.search is None:
        yield Lesson("chase", _("Throw the die and chase Burt. Whoever reaches him first wins."))
    elif state.phase is Phase.CARD:
        yield Lesson(
            "search",
            _("Turn over a card. Everybody seeks its first 3, 4 or 5 symbols in a straight line."),
        )
    elif state.phase is Phase.SEARCH and state.search and not state.search.verdicts:
        yield Lesson("claim", _("Found a run? Slap your button! You have only one try."))
    elif state.phase is Phase.SEARCH and state.search and state.search.leader:
        yield Lesson("longer", _("Only the longest find moves. The others may still beat it!"))
