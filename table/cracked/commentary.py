"""What the device says about a game of Cracked."""

from collections.abc import Iterator, Sequence

from games.cracked import cards
from games.cracked.cards import name_of
from games.cracked.moves import (
    NUMBER_PILE,
    Action,
    Ask,
    Draw,
    Missed,
    Offer,
    Pass,
    Play,
    Reveal,
    Show,
)
from games.cracked.rules import what_comes_next
from games.cracked.state import CrackedState, Phase
from games.rules import Move
from games.text import Text, _, ngettext
from table.cues import Cue, Sound
from table.tutor import Lesson


def describe(names: Sequence[str], before: CrackedState, move: Move, after: CrackedState) -> Cue:
    """Plain moves are routine: a banner would hide whose turn it is."""
    name, sound, routine = names[getattr(move, "player", before.turn)], Sound.READ, True
    match move:
        case Draw():
            n = after.sizes[before.turn] - before.sizes[before.turn]
            words = ngettext("{name} draws {n} card.", "{name} draws {n} cards.", n, name=name)
            sound, routine = (Sound.FAILURE, False) if before.penalty else (Sound.TICK, True)
        case Pass():
            words, sound = _("{name} lays nothing.", name=name), Sound.TICK
        case Play():
            words = _("{name} lays {cards}.", name=name, cards=in_words(move.cards))
        case Missed():
            words, routine = _("{name} laid a card that I did not see.", name=name), False
        case Action():
            words = _action_in_words(names, before, move, after)
            routine = move.card not in (cards.SKIP, cards.RESET, cards.GIFT)
        case Ask():
            words = _("{name} lays a Gift: the others offer a card.", name=name)
        case Offer():
            words = _("{name} offers {card}.", name=name, card=name_of(move.card))
        case Reveal(card=str() as card):
            words = _("Now {card} is on top.", card=name_of(card))
        case Reveal():
            words = cards.what_fits(None)
        case Show():
            words = _("{name} shows the code {code}.", name=name, code=list(move.code))
        case _:
            words, sound, routine = _("Caught up."), Sound.SUCCESS, False
    return Cue(sound, words, routine=routine)


def _action_in_words(
    names: Sequence[str], before: CrackedState, move: Action, after: CrackedState
) -> Text:
    name, next_up = names[before.turn], names[before.seat_after()]
    if move.card == cards.SKIP:
        return _("{name} lays Skip: {other} misses a turn.", name=name, other=next_up)
    if move.card == cards.REVERSE:
        return _("{name} lays Reverse: {other} is next.", name=name, other=names[after.turn])
    if move.card == cards.PLUS2:
        return _(
            "{name} lays +2: {n} cards for {other}.", name=name, n=after.penalty, other=next_up
        )
    if move.target is not None:
        return _("{name} lays Reset: {other} gets a new code.", name=name, other=names[move.target])
    if move.source is None:
        return _("{name} takes nothing for the Gift.", name=name)
    taken = taken_by(before, move)
    card = name_of(taken) if taken else _("a card")
    if isinstance(move.source, str):
        return _("{name} lays Swap and takes {card}.", name=name, card=card)
    other = names[move.source]
    return _("Gift: {name} takes {card}, and {other} draws.", name=name, card=card, other=other)


def taken_by(state: CrackedState, move: Action) -> cards.Card | None:
    """The card that a Swap or a Gift takes, if it is known."""
    if isinstance(move.source, str):
        return state.top if move.source == NUMBER_PILE else state.top_action
    return None if move.source is None else dict(state.offers).get(move.source)


def task_in_words(names: Sequence[str], state: CrackedState, move: Move) -> Text | None:
    """What a person does with real cards for a bot."""
    match move:
        case Play():
            return _("Lay {cards} for the bot.", cards=in_words(move.cards))
        case Draw():
            count = state.penalty or 1
            return ngettext("Draw {n} card for the bot.", "Draw {n} cards for the bot.", count)
        case Action(source=str()):
            taken = taken_by(state, move) or move.card
            return _("Take {card} for the bot, and lay its Swap.", card=name_of(taken))
        case Action(source=int() as giver):
            return _("Lay the bot's Gift, and take the offer of {name}.", name=names[giver])
        case Action(target=int() as target):
            return _("Lay the bot's Reset against {name}.", name=names[target])
        case Action():
            return _("Lay {cards} for the bot.", cards=name_of(move.card))
    return None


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
