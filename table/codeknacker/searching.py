"""The modes of a search, from the card to a claim's verdict."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from games.codeknacker.moves import Cell, Timeout
from games.errors import RuleError
from games.text import Text, _
from table.codeknacker.card import CodeCard
from table.codeknacker.chips import Chips
from table.codeknacker.commentary import advice_on_a_search
from table.codeknacker.race import OpenClaim, Race
from table.modes.base import Command, Mode
from table.modes.common import Correction
from table.sights import CARDS
from table.tutor import Lesson

_LATE_TAP_S = 0.5
"""For this long, a tap may still come from the finder who was too slow."""


class SearchMode(Mode):
    def __init__(self, card: CodeCard) -> None:
        self.card, self.race, self.host = card, card.race, card.host

    def seat(self, to_act: int | None) -> int | None:
        return self.race.finder if self.race.glass else to_act

    def stop(self) -> Command | None:
        searching = self.race.glass and not self.race.claim
        end = Command(_("End the search"), partial(self.race.play, Timeout()))
        return end if searching else None

    def back(self) -> bool:
        return self.race.withdraw()

    def on_player_button(self, button: int, at: float) -> None:
        self.race.slap(button, at)

    def advice(self) -> Sequence[Text]:
        return list(advice_on_a_search(self.host.view, self.card.choices, self.race.counting))


class AwaitingCard(SearchMode):
    def prompt(self) -> Text:
        if self.card.choices.deals:
            return _("All ready? Go shows the card.")
        if self.host.camera.works:
            return _("Turn over a card beside the board.")
        return _("Turn over a card, and press Go.")

    def go(self) -> Command:
        label = _("Show the card") if self.card.choices.deals else _("Start the sand")
        return Command(label, self.card.show)

    def lessons(self) -> Iterator[Lesson]:
        words = _("{prompt} Seek its first 3, 4 or 5 symbols in a line.", prompt=self.prompt())
        yield Lesson("search", words)


class Paused(SearchMode):
    def prompt(self) -> Text:
        return _("The sand is paused. Go lets it run.")

    def go(self) -> Command:
        return Command(_("Play on"), self.card.show)


@dataclass(eq=False)
class CardCorrection(Correction):
    race: Race

    def seat(self, to_act: int | None) -> None:
        return None

    def on_player_button(self, button: int, at: float) -> None:
        self.race.slap(button, at)


class Searching(SearchMode):
    def prompt(self) -> Text:
        return _("Find {n} or more, and slap your button!", n=self.race.search.cards_left[0])

    def go(self) -> Command:
        return Command(_("Pause"), self.race.pause)

    def lessons(self) -> Iterator[Lesson]:
        if self.race.search.leader:
            yield Lesson("longer", _("Only the longest find moves. The others may still beat it!"))
        elif not self.race.search.verdicts:
            yield Lesson("claim", _("Found a run? Slap your button! You have only one try."))

    def correct(self, place: int) -> None:
        """Ask what the card shows there, and then at each place that is still unread."""

        def answer(name: str) -> None:
            symbols = [*self.card.symbols[:place], name, *self.card.symbols[place + 1 :]]
            self.card.change(symbols)
            if None in symbols:
                self.correct(symbols.index(None))

        names = sorted({name for row in self.host.view.board or () for name in row})
        words = _("What does the card show there?")
        self.host.correct(CardCorrection(words, CARDS, place, names, answer, self.race))

    def reverse_card(self) -> None:
        self.host.close()
        self.card.change(self.card.symbols[::-1])


class Judging(SearchMode):
    """The device does not know the board or the card, so the table gives the verdict."""

    def prompt(self) -> Text:
        return _("Is the claim right?")

    def go(self) -> Command:
        return Command(_("Right"), partial(self.race.settle, right=True))

    def stop(self) -> Command:
        return Command(_("Wrong"), partial(self.race.settle, right=False))


class Claiming(SearchMode):
    """The finder gives a cell, and a length unless the device counts, before their time is up."""

    def __init__(self, card: CodeCard, chips: Chips, claim: OpenClaim) -> None:
        super().__init__(card)
        self.claim, self._chips = claim, chips
        self._table_judges = self.host.view.board is None or self.race.search.code is None

    def prompt(self) -> Text:
        if self.race.needs_length and (self.claim.cell or self._table_judges):
            return _("How many did you find?")
        if self.card.scan and self.host.camera.works:
            return _("Put your chip on the first symbol, or tap it.")
        return _("Tap your first symbol.")

    def pick_cell(self, cell: Cell) -> None:
        if self.claim.tapped and cell != self.claim.cell:
            raise RuleError(_("You have given your first symbol already."))
        if self.host.clock.now() >= self.claim.taps_from:
            self.claim.cell, self.claim.tapped = cell, True
            self._hand_in_if_complete()

    def pick_length(self, length: int) -> None:
        if self.host.clock.now() >= self.claim.taps_from:
            self.claim.length = length
            self._hand_in_if_complete()

    def tick(self) -> bool:
        if self.claim.is_first and self._hand_in_if_complete():
            return True
        if self.claim.time.left:
            return False
        self.host.cues.add(words=_("Too slow."))
        self.race.settle(right=False)
        if self.race.claim:
            self.race.claim.taps_from = self.host.clock.now() + _LATE_TAP_S
        return True

    def _hand_in_if_complete(self) -> bool:
        claim = self.claim
        self._chips.learn(claim)
        if claim.length and self._table_judges:
            claim.before_table = True
            self.host.reset(Judging(self.card))
        elif claim.cell and not self.race.needs_length:
            if not self.race.count():
                self._chips.spend(claim)
        elif claim.cell and claim.length:
            self.race.settle()
        else:
            return False
        return True
