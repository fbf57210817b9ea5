"""Entering a hand with its code: in the open to win, or in private for the coach."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from display import icons, theme
from display.box import Box
from display.cracked.cards import SHAPE, draw_card, draw_keys
from display.screen import Screen
from display.secrets import draw_hand_over
from display.screen import Stage
from display.ui import Ui
from games.cracked.cards import CODE_LENGTH, JOKER, SPECIALS, Card
from games.cracked.moves import Show
from games.cracked.state import Phase
from games.errors import Refused
from games.text import Text, _
from table.cracked.real import RealHost
from table.sights import Sight, Watch
from table.sights.cards import SpreadSeen, WatchSpread

_MOST_SHOWN = 8


class _Entry(Screen):
    """First the code, then the cards. The last one hands it in."""

    specials: Sequence[Card] = SPECIALS

    def __init__(self, stage: Stage, host: RealHost, seat: int) -> None:
        super().__init__(stage)
        self.host = host
        self.seat = seat
        self.size = host.view.sizes[seat]
        self.code = ""
        self.cards: list[Card] = []

    @abstractmethod
    def title(self) -> Text: ...

    @abstractmethod
    def hand_in(self) -> None: ...

    @property
    def complete(self) -> bool:
        return len(self.code) == CODE_LENGTH and len(self.cards) == self.size

    def draw(self, ui: Ui) -> None:
        entered, keys = self.titled(ui, self.title()).cut_top(110)
        self._draw_entered(ui, entered)
        if len(self.code) < CODE_LENGTH:
            for digit, cell in enumerate(keys.centred(640, 220).grid(2, 5)):
                ui.button(f"digit-{digit}", cell, str(digit), partial(self._type, digit), size=48)
        elif self.complete:
            ui.button("go", keys.centred(380, 70), _("Done"), self.go, theme.GO, icons.go)
        else:
            draw_keys(ui, keys, self.specials, self._add)

    def go(self) -> None:
        if self.complete:
            self.hand_in()
            self.stage.close(self)

    def stop(self) -> None:
        self.back()

    def _draw_entered(self, ui: Ui, area: Box) -> None:
        """A tap takes a card or the code out again."""
        code, hand = area.cut_left(200, 12)
        face = ui.plate("code", code, partial(setattr, self, "code", ""), theme.FELT)
        label, digits = face.inset(6).cut_top(30, 0)
        ui.text(_("Code"), label, 20)
        ui.heading(" ".join(self.code.ljust(CODE_LENGTH, "_")), digits, 42, theme.BRASS)
        first = max(0, min(len(self.cards) + 1, self.size) - _MOST_SHOWN)
        step = min(hand.h * SHAPE + 6, hand.w / _MOST_SHOWN)
        for column, place in enumerate(range(first, min(first + _MOST_SHOWN, self.size))):
            card = self.cards[place] if place < len(self.cards) else None
            box = draw_card(ui, Box(hand.x + column * step, hand.y, step - 4, hand.h), card)
            if card:
                ui.target(f"entered-{place}", box, partial(self.cards.pop, place))

    def _type(self, digit: int) -> None:
        self.code += str(digit)
        self.go()

    def _add(self, card: Card) -> None:
        self.cards.append(card)
        self.go()


class ShowScreen(_Entry):
    specials = (JOKER,)

    def __init__(self, stage: Stage, host: RealHost, seat: int) -> None:
        super().__init__(stage, host, seat)
        self._watch = WatchSpread(next_serial())

    def title(self) -> Text:
        name = self.host.players[self.seat][:16]
        if self.host.by_camera:
            return _("{name}: lay out hand and code left of the piles", name=name)
        return _("{name}: tap in your code and your four cards", name=name)

    def hand_in(self) -> None:
        self.host.play(Show(player=self.seat, code=self.code, cards=tuple(self.cards)))

    def watches(self) -> Sequence[Watch]:
        return (self._watch,) if self.host.by_camera else ()

    def on_sight(self, sight: Sight) -> None:
        if not isinstance(sight, SpreadSeen):
            return
        if len(sight.cards) > CODE_LENGTH:
            raise Refused(_("More than four cards are laid out. A winning hand has exactly four."))
        if len(sight.cards) >= len(self.cards):
            self.cards[:] = sight.cards
        self.code = sight.code or self.code
        self.go()


class HandEntry(_Entry):
    """What was entered before is filled in, so that only new cards need a tap."""

    def __init__(self, stage: Stage, host: RealHost, seat: int) -> None:
        super().__init__(stage, host, seat)
        known = host.sitting.match.view(seat).hands[seat]
        self.code, self.cards = known.code or "", list(known.cards)
        if drawn := host.sitting.match.view(seat).drawn:
            self.cards.sort(key=lambda card: card == drawn)
        self._handed_over = seat in host.bots

    def title(self) -> Text:
        name, view = self.host.players[self.seat][:16], self.host.view
        if view.phase is Phase.DRAWN and view.turn == self.seat:
            return _("The cards of {name}, the drawn one last", name=name)
        return _("The code and the cards of {name}", name=name)

    def draw(self, ui: Ui) -> None:
        if self._handed_over:
            super().draw(ui)
        else:
            body = self.titled(ui, _("Hint for my hand"))
            draw_hand_over(ui, body, self.seat, self.host.players[self.seat], self.go)

    def go(self) -> None:
        if self._handed_over:
            super().go()
        self._handed_over = True

    def hand_in(self) -> None:
        self.host.tell_hand(self.seat, tuple(self.cards), self.code)
