"""What the device says about a game of Die Codeknacker."""

from collections.abc import Iterator, Sequence

from games.codeknacker.moves import GLASS, Card, Claim, Roll
from games.codeknacker.state import KnackerState, Phase
from games.rules import Move
from games.text import Text, _, ngettext
from table.codeknacker.choices import KnackerChoices
from table.cues import Cue, Sound
from table.dice import roll_cue


def describe(
    players: Sequence[str], before: KnackerState, move: Move, after: KnackerState
) -> Iterator[Cue]:
    if isinstance(move, Roll):
        yield roll_cue(players[before.turn], (move.face,))
        if move.face == GLASS:
            yield Cue(words=_moves("Burt", after.burt - before.burt))
    elif isinstance(move, Card):
        # The code itself is not told, or the recap would show it during a pause.
        yield Cue(words=_("The search is on."), routine=True)
    elif isinstance(move, Claim) and after.search:
        name = players[move.player]
        if after.search.verdicts[-1].right:
            yield Cue(Sound.SUCCESS, _("{name} has found {n}!", name=name, n=move.length))
        else:
            yield Cue(Sound.FAILURE, _("No! {name} is out of this search.", name=name))
    if after.search and after.phase is Phase.ROLL:
        best = after.search.leader
        yield Cue(words=_moves(players[best.player], best.length) if best else _("Nobody moves."))


def _moves(name: str, squares: int) -> Text:
    return ngettext("{name} moves {n} square.", "{name} moves {n} squares.", squares, name=name)


def advice_on_a_search(
    state: KnackerState, choices: KnackerChoices, counting: bool
) -> Iterator[Text]:
    yield (
        _("Find the code's first 3, 4 or 5 symbols in a straight line, forwards or backwards.")
        if state.diagonals
        else _("Find the code's first 3, 4 or 5 symbols in a row or column, either way round.")
    )
    if counting and choices.board == "screen":
        yield _("Slap your button, and tap the first symbol. I count the run.")
    elif counting and state.board:
        yield _("Put your chip on the first symbol, and slap your button. I count the run.")
    elif choices.board == "screen":
        yield _("Slap your button. Then tap the first symbol, and how many you found.")
    else:
        yield _("Put your chip on the first symbol, slap your button, and tap how many you found.")
    yield _("You have one claim. The longest true one moves its detective that far.")
    yield _("Go pauses the sand, and Stop ends the search.")
    if state.board and not choices.deals:
        yield _("Tap a misread symbol of the card.")
