"""Runs a game without a box: the device deals, and the screen is passed round."""

from collections.abc import Iterable

from games.cracked.cards import GIFT, JOKER, Card, effect_of, is_number
from games.cracked.moves import Action, Ask, Draw, Offer, Pass, Play
from games.cracked.options import gifts
from games.cracked.rules import what_comes_next
from games.cracked.state import CrackedState, Holding, Phase
from games.errors import Refused
from games.match import Match
from games.rules import Move
from games.text import Text, _
from table.cracked.dealer import deal
from table.cracked.host import CrackedHost
from table.room import Room
from table.sitting import Sitting
from table.tutor import Lesson


class DealtHost(CrackedHost):
    def __init__(self, room: Room, sitting: Sitting[CrackedState]) -> None:
        super().__init__(room, sitting)
        self.alone = len(self.bots.people) == 1
        """One person among bots has nobody to hide from."""
        self.viewer: int | None = self.bots.people[0] if self.alone else None
        """The one player who sees the screen now."""
        self.chosen: list[int] = []
        """Places in the viewer's hand."""

    @property
    def waiting_for(self) -> int | None:
        """The person to whom the screen must be turned."""
        seat = self.view.to_act
        return None if seat == self.viewer or seat in self.bots else seat

    @property
    def own_view(self) -> CrackedState:
        return self.sitting.match.view(self.viewer)

    @property
    def hand(self) -> Holding | None:
        return None if self.viewer is None else self.own_view.hands[self.viewer]

    @property
    def chosen_cards(self) -> tuple[Card, ...]:
        hand = self.hand
        return tuple(hand.cards[place] for place in self.chosen) if hand else ()

    def choose(self, place: int) -> None:
        """Two number cards make a pair, the second on top. Any other card is chosen alone."""
        assert self.hand
        card, offering = self.hand.cards[place], self.view.to_offer is not None
        if place in self.chosen:
            self.chosen.remove(place)
        elif card == JOKER and not offering:
            raise Refused(effect_of(JOKER))
        elif (
            len(self.chosen) == 1
            and not offering
            and all(map(is_number, (card, *self.chosen_cards)))
        ):
            self.chosen.append(place)
        else:
            self.chosen = [place]

    def go(self) -> None:
        view, cards = self.view, self.chosen_cards
        if (seat := self.waiting_for) is not None:
            self.viewer = seat
        elif self.answers:
            super().go()
        elif view.to_offer is not None and cards:
            self.play(Offer(player=view.to_offer, card=cards[0]))
        elif cards == (GIFT,):
            self.play(Ask())
        elif cards:
            self.lay(cards)
        elif view.phase is Phase.TURN:
            self.play(Draw())
        else:
            raise Refused(self.prompt())

    def stop(self) -> None:
        if self.waiting_for is not None:
            raise Refused(self.prompt())
        if self.answers:
            super().stop()
        elif self.view.phase is Phase.DRAWN:
            self.play(Pass())
        else:
            raise Refused(what_comes_next(self.view))

    def back(self) -> None:
        if self.chosen:
            self.after_change()
        else:
            super().back()

    def deal(self, match: Match[CrackedState]) -> Move | None:
        return deal(match, self.sitting.luck)

    def after_change(self) -> None:
        super().after_change()
        view, self.chosen = self.view, []
        if not self.alone and self.viewer != view.to_act:
            self.viewer = None
        if view.phase is Phase.GIFT and view.to_offer is None:
            self.answers = [move for move in gifts(view) if isinstance(move, Action)]

    def prompt(self) -> Text:
        if self.waiting_for is not None:
            return (
                _("It is your turn.") if self.view.to_offer is None else _("A Gift: offer a card.")
            )
        return super().prompt() if self.view.to_offer is None else _("Choose a card to offer.")

    def lessons(self) -> Iterable[Lesson]:
        return super().lessons() if self.waiting_for is None else ()

    def screen_is_private(self) -> bool:
        return self.viewer == self.view.to_act

    def propose(self, move: Move) -> None:
        if not (self.hand and self.screen_is_private()):
            return
        if move in self.answers and isinstance(move, Action):
            self.suggested = move
            return
        cards = move.cards if isinstance(move, Play) else (GIFT,) if isinstance(move, Ask) else ()
        held: list[Card | None] = list(self.hand.cards)
        self.chosen = []
        for card in (move.card,) if isinstance(move, Action | Offer) else cards:
            self.chosen.append(held.index(card))
            held[self.chosen[-1]] = None
