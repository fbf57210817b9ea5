"""The rules of Cracked."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from games.cracked import actions, knowledge
from games.cracked.cards import (
    CODE_LENGTH,
    COPIES,
    GIFT,
    JOKER,
    PLUS2,
    SPECIALS,
    cracks,
    effect_of,
    fits,
    is_number,
    what_fits,
    whole_deck,
)
from games.cracked.checks import check_held, check_in_the_deck, check_seat
from games.cracked.moves import (
    Action,
    Ask,
    CatchUp,
    CrackedSetup,
    Draw,
    Drew,
    Hand,
    Missed,
    NewCode,
    Offer,
    Pass,
    Play,
    Reveal,
    Secret,
    Show,
)
from games.cracked.options import moves_in
from games.cracked.state import DEALT, CrackedState, Holding, Phase
from games.errors import RuleError
from games.rules import Move, Rules
from games.text import Text, _, ngettext


class Cracked(Rules[CrackedSetup, CrackedState]):
    name = "cracked"
    title = "Cracked"
    seats = range(2, 9)
    setup_type = CrackedSetup
    move_types = (
        Play,
        Draw,
        Pass,
        Action,
        Reveal,
        Show,
        CatchUp,
        Ask,
        Offer,
        Hand,
        Drew,
        NewCode,
        Missed,
    )

    def start(self, setup: CrackedSetup) -> CrackedState:
        if setup.top and not is_number(setup.top):
            raise RuleError(
                _("The pile starts with a number card. Turn cards over until one comes.")
            )
        options, seats = setup.options, len(setup.players)
        stock = whole_deck(options.reset).total() - DEALT * seats
        hands = (Holding(),) * seats
        state = CrackedState(hands, (), stock, options.reset, options.reverse_skips, options.offers)
        return (
            _reveal(state, Reveal(card=setup.top))
            if setup.top
            else replace(state, phase=Phase.REVEAL)
        )

    def apply(self, state: CrackedState, move: Move) -> CrackedState:
        if isinstance(move, Secret):
            return knowledge.learn(state, move)
        if move.private is not None:
            raise RuleError(_("Only hands and codes are private. Moves are made in the open."))
        match move, state.phase:
            case CatchUp() as catch_up, _:
                return knowledge.catch_up(state, catch_up)
            case Show() as show, Phase.TURN | Phase.DRAWN | Phase.REVEAL:
                return _show(state, show)
            case Reveal() as reveal, Phase.REVEAL:
                return _reveal(state, reveal)
            case Offer() as offer, Phase.GIFT:
                return actions.offer(state, offer)
            case Action(card=card) as gift, Phase.GIFT if card == GIFT and state.to_offer is None:
                return actions.play_action(state, gift)
        return _take_turn(state, move)

    def legal_moves(self, state: CrackedState) -> Iterator[Move]:
        return moves_in(state)

    def summary(self, state: CrackedState) -> Mapping[str, object]:
        return {
            "hands": list(state.sizes),
            "top": state.top,
            "penalty": state.penalty,
            "direction": state.direction,
            "pile": state.stock,
        }

    def shows_secret(self, before: CrackedState, move: Move) -> bool:
        return isinstance(move, Drew | NewCode | Offer)


RULES = Cracked()


def what_comes_next(state: CrackedState) -> Text:
    if state.phase is Phase.REVEAL:
        return _("The number pile needs a top card first. Turn cards over until a number comes.")
    if state.phase is Phase.GIFT:
        return _("A Gift is under way: the others each offer a card, then one may be taken.")
    if state.phase is Phase.DRAWN:
        return _("After a draw, lay the drawn number card, alone or in a pair, or pass.")
    if state.penalty:
        return _("Only a +2 answers a +2. Lay one, or draw {n} cards.", n=state.penalty)
    return _("A turn is one of three: lay number cards, draw a card, or lay an action card.")


def _take_turn(state: CrackedState, move: Move) -> CrackedState:
    match move, state.phase:
        case Draw(), Phase.TURN if state.penalty:
            return replace(state.after_drawing(state.turn, state.penalty), penalty=0).after_turn()
        case Draw(), Phase.TURN:
            after = state.after_drawing(state.turn, 1)
            return replace(after, phase=Phase.DRAWN, drew_nothing=after.sizes == state.sizes)
        case Pass(), Phase.DRAWN:
            return state.after_turn()
        case Play() as play, Phase.TURN | Phase.DRAWN if not state.penalty:
            return _play(state, play)
        case Missed(), Phase.TURN | Phase.DRAWN if not state.penalty:
            return _missed(state)
        case Action() as action, Phase.TURN if action.card == PLUS2 or not state.penalty:
            return actions.play_action(state, action)
        case Ask(), Phase.TURN if not state.penalty:
            return actions.ask_for_offers(state)
    raise RuleError(what_comes_next(state))


def _play(state: CrackedState, move: Play) -> CrackedState:
    cards = move.cards
    if len(cards) not in (1, 2):
        raise RuleError(_("Lay one number card, or exactly two that add up to the top card."))
    if JOKER in cards:
        raise RuleError(effect_of(JOKER))
    if not all(is_number(card) for card in cards):
        raise RuleError(_("An action card is laid alone, on the action pile."))
    if not fits(cards, state.top):
        raise RuleError(what_fits(state.top))
    if state.drew_nothing or (state.drawn and state.drawn not in cards):
        raise RuleError(what_comes_next(state))
    check_held(state, state.turn, cards)
    state = state.with_hand(state.turn, state.hands[state.turn].without(cards))
    return replace(state, numbers=state.numbers + cards).after_turn()


def _missed(state: CrackedState) -> CrackedState:
    hand = state.hands[state.turn]
    if not hand.size:
        raise RuleError(_("The hand has too few cards for that. Draw a card instead."))
    state = state.with_hand(state.turn, Holding(hand.size - 1, (), hand.code))
    return replace(state, numbers=(*state.numbers, None)).after_turn()


def _reveal(state: CrackedState, move: Reveal) -> CrackedState:
    uncovered = bool(state.numbers)
    if move.card is None:
        if uncovered or state.stock > sum(COPIES[card] for card in SPECIALS):
            raise RuleError(what_comes_next(state))
        return replace(state, phase=Phase.TURN)
    if not is_number(move.card):
        raise RuleError(what_comes_next(state))
    if not uncovered and not state.stock:
        raise RuleError(_("The draw pile is empty, so no number card can be turned over."))
    held = Counter(card for hand in state.hands for card in hand.cards)
    check_in_the_deck(state, (move.card,), state.discards() + held)
    numbers, stock = (*state.numbers[:-1], move.card), state.stock - (not uncovered)
    return replace(state, numbers=numbers, stock=stock, phase=Phase.TURN)


def _show(state: CrackedState, move: Show) -> CrackedState:
    check_seat(state, move.player)
    hand = state.hands[move.player]
    if hand.size != CODE_LENGTH:
        raise RuleError(
            ngettext(
                "A winning hand has exactly four cards, and this one has {n} card.",
                "A winning hand has exactly four cards, and this one has {n} cards.",
                hand.size,
            )
        )
    if not cracks(move.cards, move.code):
        raise RuleError(
            _("The four cards must be the digits {code}, or jokers for them.", code=list(move.code))
        )
    if hand.code and sorted(hand.code) != sorted(move.code):
        raise RuleError(_("Only the player's own code wins."))
    check_held(state, move.player, move.cards)
    state = state.with_hand(move.player, replace(hand, code=move.code))
    return replace(state, phase=Phase.OVER, winners=(move.player,), shown=move.cards)
