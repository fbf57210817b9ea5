"""Runs a game without a box: the device deals, and the screen is passed round."""

from collections.abc import Iterable, Sequence
from functools import partial

from games.cracked.cards import ACTIONS, GIFT, JOKER, PLUS2, Card, effect_of, is_number, name_of
from games.cracked.moves import Action, Ask, Draw, Offer, Pass, Play
from games.cracked.options import gifts, plays
from games.cracked.rules import what_comes_next
from games.cracked.state import CrackedState, Phase
from games.errors import RuleError
from games.match import Match
from games.rules import Move
from games.text import Text, _
from table.cracked import commentary
from table.cracked.dealer import deal
from table.cracked.host import ActionQuestion, CrackedHost
from table.modes.base import Command, Mode
from table.modes.common import HandOver, Question
from table.tutor import Lesson


class DealtCardsHost(CrackedHost):
    def mode_now(self) -> Mode:
        view = self.view
        if view.to_act in self.bots:
            watching = Question(_("The bot is playing."))
            watching.viewer = self.lone_person
            return watching
        if view.phase is not Phase.GIFT:
            return ChoosingCards(self)
        return (
            ActionQuestion(self, gifts(view), view.turn)
            if view.to_offer is None
            else Offering(self)
        )

    def deal(self, match: Match[CrackedState]) -> Move | None:
        return deal(match, self.sitting.luck)

    def ask_hint(self) -> None:
        if isinstance(self.mode, HandOver):
            raise RuleError(self.mode.advice()[0])
        super().ask_hint()


class ChoosingCards(Mode):
    """A person's turn, with their hand on screen."""

    def __init__(self, host: CrackedHost) -> None:
        self.host, self.viewer = host, host.to_act()
        self.view = host.sitting.match.view(self.viewer)
        self.hand = self.view.hands[self.viewer].cards
        self.chosen: list[int] = []
        """Places in the hand."""

    def choose(self, place: int) -> None:
        """Two number cards make a pair, the second on top. Any other card is chosen alone."""
        places = [*self.chosen, place]
        if self.hand[place] == JOKER:
            raise RuleError(effect_of(JOKER))
        if place in self.chosen:
            self.chosen.remove(place)
        else:
            pair = len(places) == 2 and all(is_number(self.hand[each]) for each in places)
            self.chosen = places if pair else [place]

    def usable(self) -> set[Card]:
        view = self.view
        actions = () if view.phase is Phase.DRAWN else (PLUS2,) if view.penalty else ACTIONS
        return {*actions, *(card for cards in plays(view) for card in cards)}

    def prompt(self) -> Text:
        return commentary.prompt(self.view)

    def go(self) -> Command:
        if cards := tuple(self.hand[place] for place in self.chosen):
            label = _("Lay {cards}", cards=commentary.in_words(cards))
            return Command(label, partial(self.host.lay, cards))
        if self.view.phase is Phase.DRAWN:
            return Command(_("Lay it"))
        label = _("Draw {n} cards", n=self.view.penalty) if self.view.penalty else _("Draw a card")
        return Command(label, partial(self.host.play, Draw()))

    def stop(self) -> Command | None:
        keep = partial(self.host.play, Pass()) if self.view.phase is Phase.DRAWN else None
        return Command(_("Keep it"), keep, what_comes_next(self.view))

    def back(self) -> bool:
        chosen, self.chosen = self.chosen, []
        return bool(chosen)

    def advice(self) -> Sequence[Text]:
        return commentary.advice(self.view)

    def lessons(self) -> Iterable[Lesson]:
        return commentary.lessons(self.view)

    def propose(self, move: Move) -> None:
        cards = move.cards if isinstance(move, Play) else (GIFT,) if isinstance(move, Ask) else ()
        self.chosen = []
        for card in (move.card,) if isinstance(move, Action | Offer) else cards:
            # Twins lie side by side.
            place = self.hand.index(card)
            self.chosen.append(place + (place in self.chosen))


class Offering(ChoosingCards):
    """Any one card may be offered for a Gift."""

    def choose(self, place: int) -> None:
        self.chosen = [] if place in self.chosen else [place]

    def usable(self) -> set[Card]:
        return set(self.hand)

    def prompt(self) -> Text:
        return _("Choose a card to offer.")

    def stop(self) -> None:
        return None

    def go(self) -> Command:
        if not self.chosen:
            return Command(_("Offer"))
        offer = Offer(player=self.view.to_act, card=self.hand[self.chosen[0]])
        return Command(_("Offer {card}", card=name_of(offer.card)), partial(self.host.play, offer))
