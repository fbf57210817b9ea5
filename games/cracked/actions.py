"""What the action cards do."""

from dataclasses import replace

from games.cracked.cards import (
    GIFT,
    JOKER,
    PLUS2,
    RESET,
    REVERSE,
    SKIP,
    SWAP,
    effect_of,
    is_number,
)
from games.cracked.checks import check_held
from games.cracked.moves import ACTION_PILE, NUMBER_PILE, Action, Offer
from games.cracked.state import CrackedState, Holding, Phase
from games.errors import RuleError
from games.text import _


def play_action(state: CrackedState, move: Action) -> CrackedState:
    card = move.card
    if card == JOKER:
        raise RuleError(effect_of(JOKER))
    if is_number(card):
        raise RuleError(_("A number card belongs on the number pile."))
    if (move.source is not None and card not in (SWAP, GIFT)) or (
        move.target is not None and card != RESET
    ):
        raise RuleError(_('Only a swap or a gift has "from", and only a reset has "target".'))
    if card == GIFT and state.with_offers and state.phase is not Phase.GIFT:
        raise RuleError(_('In this game a Gift begins with "ask" and the offers.'))
    check_held(state, state.turn, (card,))
    state = state.with_hand(state.turn, state.hands[state.turn].without((card,)))
    if card == SWAP:
        return _swap(state, move.source)
    state = replace(state, actions=(*state.actions, card))
    if card == PLUS2:
        return replace(state, penalty=state.penalty + 2).after_turn()
    if card == REVERSE:
        skips = state.reverse_skips and len(state.hands) == 2
        return replace(state, direction=-state.direction).after_turn(2 if skips else 1)
    if card == SKIP:
        return state.after_turn(2)
    return (_gift(state, move.source) if card == GIFT else _reset(state, move.target)).after_turn()


def ask_for_offers(state: CrackedState) -> CrackedState:
    check_held(state, state.turn, (GIFT,))
    return replace(state, phase=Phase.GIFT)


def offer(state: CrackedState, move: Offer) -> CrackedState:
    if move.player != state.to_offer:
        raise RuleError(_("Each other player who has cards offers one, in the order of play."))
    check_held(state, move.player, (move.card,))
    return replace(state, offers=(*state.offers, (move.player, move.card)))


def _swap(state: CrackedState, source: int | str | None) -> CrackedState:
    if source not in (NUMBER_PILE, ACTION_PILE):
        raise RuleError(_('A Swap must take a card: "from" is "numbers" or "actions".'))
    pile = state.numbers if source == NUMBER_PILE else state.actions
    if not pile:
        raise RuleError(_("That pile is empty. A Swap takes the top card of the other one."))
    state = state.with_hand(state.turn, state.hands[state.turn].with_card(pile[-1])).after_turn()
    if source == ACTION_PILE:
        return replace(state, actions=(*pile[:-1], SWAP))
    state = replace(state, numbers=pile[:-1], actions=(*state.actions, SWAP))
    return state if state.top else replace(state, phase=Phase.REVEAL)


def _gift(state: CrackedState, giver: int | str | None) -> CrackedState:
    if giver is None:
        return state
    if not isinstance(giver, int) or giver not in state.givers:
        raise RuleError(_("A Gift takes from another player who has cards, or from nobody."))
    card, hand = dict(state.offers).get(giver), state.hands[giver]
    state = state.with_hand(state.turn, state.hands[state.turn].with_card(card))
    # Without a recorded offer, any of the giver's cards may be the one that went.
    left = hand.without((card,)) if card else Holding(hand.size - 1, (), hand.code)
    return state.with_hand(giver, left).after_drawing(giver, 1)


def _reset(state: CrackedState, target: int | None) -> CrackedState:
    if target is None or target == state.turn or target >= len(state.hands):
        raise RuleError(_("A Reset names another player as its target."))
    return state.with_hand(target, replace(state.hands[target], code=None))
