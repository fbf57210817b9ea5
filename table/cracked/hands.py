"""Entering a hand of real cards with its code: in the open to win, or for the coach."""

from collections.abc import Callable, Sequence
from functools import partial

from games.cracked.cards import CODE_LENGTH, JOKER, SPECIALS, Card
from games.cracked.moves import Show
from games.cracked.state import Phase
from games.errors import RuleError
from games.text import Text, _
from table.camera import next_serial
from table.cracked.catching_up import as_it_stands
from table.cracked.host import CrackedHost
from table.inputs import PLAYER_BUTTONS
from table.modes.base import Command, Mode
from table.modes.common import Question
from table.sights import Sight, Watch
from table.sights.cards import SpreadSeen, WatchSpread


class EnteringCards(Mode):
    """First the code, then the cards. The last one hands it in."""

    specials: Sequence[Card] = SPECIALS

    def __init__(
        self, host: CrackedHost, player: int, hand_in: Callable[[tuple[Card, ...], str], object]
    ) -> None:
        self.host, self.player, self._hand_in = host, player, hand_in
        self.size = host.view.sizes[player]
        self.code = ""
        self.cards: list[Card] = []

    @property
    def complete(self) -> bool:
        return len(self.code) == CODE_LENGTH and len(self.cards) == self.size

    def add(self, *cards: Card, digits: str = "") -> None:
        self.cards += cards
        self.code += digits
        if self.complete:
            self._hand_in(tuple(self.cards), self.code)

    def seat(self, to_act: int | None) -> int:
        return self.player

    def prompt(self) -> Text:
        if self.host.view.phase is Phase.DRAWN and self.host.view.turn == self.player:
            return _("Tap in the cards, the drawn one last.")
        return _("Tap in the code and the cards.")

    def go(self) -> Command:
        return Command(_("Done"), self.add if self.complete else None)

    def stop(self) -> Command:
        return Command(_("Cancel"), self.host.close)

    def advice(self) -> Sequence[Text]:
        return [self.prompt(), _("A tap takes a card or the code out again.")]


class ShowingWin(EnteringCards):
    specials = (JOKER,)

    def __init__(self, host: CrackedHost, player: int) -> None:
        def show(cards: tuple[Card, ...], code: str) -> None:
            """The cards on the table count, and not how many the device took them to be."""
            sizes = host.view.sizes
            hands = (*sizes[:player], CODE_LENGTH, *sizes[player + 1 :])
            recount = [as_it_stands(host.view).model_copy(update={"hands": hands})]
            host.play(*recount * (hands != sizes), Show(player=player, code=code, cards=cards))

        super().__init__(host, player, show)
        self._counted, self.size = self.size, CODE_LENGTH
        self._watch = WatchSpread(next_serial())

    def prompt(self) -> Text:
        if self._counted != CODE_LENGTH:
            return _("My count is {n}. Show all your cards.", n=self._counted)
        laying_out = _("Lay out hand and code left of the piles.")
        return laying_out if self.host.by_camera else super().prompt()

    def watches(self) -> Sequence[Watch]:
        return (self._watch,) if self.host.by_camera else ()

    def on_sight(self, sight: Sight) -> None:
        if not isinstance(sight, SpreadSeen):
            return
        if len(sight.cards) > CODE_LENGTH:
            raise RuleError(
                _("More than four cards are laid out. A winning hand has exactly four.")
            )
        if len(sight.cards) >= len(self.cards):
            self.cards = list(sight.cards)
        self.code = sight.code or self.code
        self.add()


class WhoClaims(Question):
    def __init__(self, host: CrackedHost, seats: Sequence[int]) -> None:
        super().__init__(_("Who has cracked their code?"), no=Command(_("Cancel"), host.close))
        self.answers = {seat: partial(host.replace, self, ShowingWin(host, seat)) for seat in seats}

    def seat(self, to_act: int | None) -> None:
        return None


def claim_win(host: CrackedHost, button: int | None = None) -> None:
    """Have somebody show their cards: one of that button's players, or anybody."""
    sizes = host.view.sizes
    seats = [seat for seat in range(len(sizes)) if button in (None, seat % len(PLAYER_BUTTONS))]
    if not host.by_camera:  # The camera's count may be off, so it rules nobody out.
        seats = [seat for seat in seats if sizes[seat] == CODE_LENGTH] or seats
    host.open(ShowingWin(host, seats[0]) if len(seats) == 1 else WhoClaims(host, seats))
