"""What a person does with real cards for a bot."""

from games.cracked.cards import name_of
from games.cracked.moves import NUMBER_PILE, Action, Draw, Play
from games.cracked.state import CrackedState
from games.rules import Move
from games.text import Text, _, ngettext
from table.cracked.commentary import in_words


def errand(state: CrackedState, names: tuple[str, ...], move: Move) -> Text | None:
    match move:
        case Play(cards=cards):
            return _("Lay {cards} for the bot.", cards=in_words(cards))
        case Draw():
            count = state.penalty or 1
            return ngettext("Draw {n} card for the bot.", "Draw {n} cards for the bot.", count)
        case Action(source=str() as pile):
            taken = state.top if pile == NUMBER_PILE else state.top_action
            return _("Take {card} for the bot, and lay its Swap.", card=name_of(taken or move.card))
        case Action(source=int() as giver):
            return _("Lay the bot's Gift, and take the offer of {name}.", name=names[giver])
        case Action(target=int() as target):
            return _("Lay the bot's Reset against {name}.", name=names[target])
        case Action(card=card):
            return _("Lay {cards} for the bot.", cards=name_of(card))
    return None
