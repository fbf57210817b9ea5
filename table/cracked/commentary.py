"""What the device says about a game of Cracked."""

from collections.abc import Iterator

from games.cracked import cards
from games.cracked.cards import name_of
from games.cracked.moves import Action, CatchUp, Draw, Play, Reveal
from games.cracked.rules import what_comes_next
from games.cracked.state import CrackedState, Phase
from games.rules import Move
from games.text import Text, _, ngettext
from table.cues import Cue, Sound
from table.tutor import Lesson


def cues(
    names: tuple[str, ...], before: CrackedState, move: Move, after: CrackedState
) -> Iterator[Cue]:
    """Plain plays get a beep only: a banner would hide whose turn it is."""
    if after.reshuffles > before.reshuffles:
        yield Cue(Sound.QUESTION, _("The discards, but for the top cards, make a new draw pile."))
    if isinstance(move, Draw) and before.penalty:
        drawn = after.sizes[before.turn] - before.sizes[before.turn]
        words = ngettext(
            "{name} draws {n} card.", "{name} draws {n} cards.", drawn, name=names[before.turn]
        )
        yield Cue(Sound.FAILURE, words)
    elif isinstance(move, Action):
        yield Cue(Sound.READ, _news(names, before, move))
    elif isinstance(move, CatchUp):
        yield Cue(Sound.SUCCESS, _("Caught up."))
    else:
        yield Cue(Sound.READ if isinstance(move, Play | Reveal) else Sound.TICK, interim=True)


def _news(names: tuple[str, ...], before: CrackedState, move: Action) -> Text | None:
    if move.card == cards.SKIP:
        return _("{name} misses a turn.", name=names[before.seat_after()])
    if move.target is not None:
        return _("{name} gets a new code.", name=names[move.target])
    if isinstance(move.source, int):
        return _("{name} gives a card and draws another.", name=names[move.source])
    return None


def question(card: str) -> Text:
    return {
        cards.SWAP: _("Which card does the Swap take?"),
        cards.GIFT: _("Whose card do you take?"),
        cards.RESET: _("Who gets a new code?"),
    }[card]


def in_words(laid: tuple[str, ...]) -> Text:
    if len(laid) == 1:
        return name_of(laid[0])
    return _("{one} and {other}", one=name_of(laid[0]), other=name_of(laid[1]))


def prompt(state: CrackedState) -> Text:
    if state.phase is Phase.REVEAL:
        return _("Turn over a number card.")
    if state.phase is Phase.DRAWN:
        return _("Lay the drawn card, or keep it.")
    if state.penalty:
        return _("Lay a +2, or draw {n} cards.", n=state.penalty)
    return _("Lay a card, or draw.")


def advice(state: CrackedState) -> list[Text]:
    points = [what_comes_next(state)]
    if state.phase in (Phase.TURN, Phase.DRAWN) and not state.penalty:
        points.append(cards.what_fits(state.top))
    return [*points, _("You win as soon as your hand is just four cards: the digits of your code.")]


def lessons(state: CrackedState) -> Iterator[Lesson]:
    if state.penalty:
        yield Lesson("penalty", what_comes_next(state))
    elif state.phase is Phase.DRAWN:
        yield Lesson("drawn", what_comes_next(state))
    elif state.phase is Phase.TURN:
        yield Lesson(
            "goal",
            _("You win when your last four cards are your code's digits. Lay a card, or draw."),
        )
        yield Lesson("fits", cards.what_fits(state.top))
