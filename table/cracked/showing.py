"""A bot's real cards, shown to the camera beside the draw pile."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from games.cracked.cards import Card
from games.cracked.moves import Hand
from games.text import Text, _, ngettext
from table.cracked.host import CrackedHost
from table.cracked.laying import Laying
from table.modes.base import Command
from table.sights import Sight
from table.sights.cards import SpreadSeen


class BotsCards(Laying):
    """They may be shown a few at a time. Go opens the keys, with what was seen filled in."""

    def __init__(self, host: CrackedHost, bot: int, enter: Callable[[int], object]) -> None:
        words = _("Go: enter the cards of {name}.", name=host.players[bot])
        super().__init__(host, words, Command(_("Enter the cards"), partial(enter, bot)))
        self.bot, self._hand = bot, host.sitting.match.view(bot).hands[bot]
        self.cards: list[Card] = list(self._hand.cards)
        self.code = self._hand.code

    def seat(self, to_act: int | None) -> int:
        return self.bot

    def prompt(self) -> Text:
        if not self.host.by_camera:
            return self.words
        if missing := self._hand.size - len(self.cards):
            return ngettext("Show me {n} new card.", "Show me {n} new cards.", missing)
        return _("Show me the code, or press Go.")

    def on_sight(self, sight: Sight) -> None:
        if not isinstance(sight, SpreadSeen) or self.host.mode is not self:
            return
        known, self.code = self._hand.cards, sight.code or self.code
        if len(sight.cards) == self._hand.unknown:
            cards = [*known, *sight.cards]
        else:
            cards = [*self.cards, *(Counter(sight.cards) - Counter(self.cards)).elements()]
        if len(cards) <= self._hand.size:
            self.cards = cards
        if self.code and len(self.cards) == self._hand.size:
            bot = self.bot
            self.host.play(
                Hand(player=bot, cards=tuple(self.cards), code=self.code, private=(bot,))
            )
