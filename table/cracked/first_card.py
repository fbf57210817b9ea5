"""Before a game with real cards: its first number card, which a record names in its first line."""

from collections.abc import Sequence
from functools import partial

from games.cracked.cards import Card, is_number
from games.cracked.moves import NUMBER_PILE
from games.text import Text, _
from table.camera import next_serial
from table.cracked.host import CrackedChoices
from table.cues import Sound
from table.modes.base import Command, Mode
from table.preparing import Preparation, Prepared
from table.sights import Sight, Watch
from table.sights.cards import PilesSeen, WatchPiles


class FirstCard(Mode):
    def __init__(self, preparation: Preparation[CrackedChoices], by_camera: bool) -> None:
        self._preparation = preparation
        self._watches = [WatchPiles(next_serial())] if by_camera else []
        self.lying: Card | None = None
        """A card that needs confirming: unsure, or perhaps left from the last game."""

    def begin(self, card: Card) -> None:
        self._preparation.begin(Prepared(self._preparation.setup.model_copy(update={"top": card})))
        self._preparation.cues.add(Sound.READ)

    def tap_in(self) -> None:
        self._preparation.reset(FirstCard(self._preparation, by_camera=False))

    def prompt(self) -> Text:
        return _("Deal, and turn over the first number card")

    def go(self) -> Command:
        return Command(_("That one"), partial(self.begin, self.lying) if self.lying else None)

    def watches(self) -> Sequence[Watch]:
        return self._watches

    def on_sight(self, sight: Sight) -> None:
        if not isinstance(sight, PilesSeen):
            return
        if sight.hidden:
            self.lying = None
        for change in sight.changes:
            if change.pile == NUMBER_PILE and (card := change.top.card) and is_number(card):
                self.lying = card
                if change.top.sure and not change.first and card != change.before:
                    self.begin(card)
