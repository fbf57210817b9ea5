"""Checks that several kinds of move share. Each raises RuleError."""

from collections import Counter

from games.cracked.cards import COPIES, RESET, Card, name_of
from games.cracked.state import CrackedState
from games.errors import RuleError
from games.text import _, ngettext


def check_seat(state: CrackedState, seat: int) -> None:
    if seat >= len(state.hands):
        raise RuleError(_("The seats at this table are 0 to {n}.", n=len(state.hands) - 1))


def check_in_the_deck(state: CrackedState, cards: tuple[Card, ...], seen: Counter[Card]) -> None:
    """That the deck has these cards besides those `seen` elsewhere."""
    for card in cards:
        if card == RESET and not state.with_reset:
            raise RuleError(_("This game is played without the Reset card."))
        if seen[card] + cards.count(card) > COPIES[card]:
            raise RuleError(
                ngettext(
                    "The deck has {card} only once, and this would be one more.",
                    "The deck has {card} only {n} times, and this would be one more.",
                    COPIES[card],
                    card=name_of(card),
                )
            )


def check_held(state: CrackedState, seat: int, cards: tuple[Card, ...]) -> None:
    if state.hands[seat].size < len(cards):
        raise RuleError(_("The hand has too few cards for that. Draw a card instead."))
    if not state.hands[seat].may_hold(cards):
        raise RuleError(_("Only cards from the player's own hand can be laid."))
    check_in_the_deck(state, cards, state.discards())
