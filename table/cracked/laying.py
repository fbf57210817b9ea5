"""The modes in which real cards are laid, under the camera or by tapping them in."""

from collections.abc import Iterable, Sequence
from functools import partial

from games.cracked.cards import PLUS2, Card, digit_of, fits, is_number, name_of
from games.cracked.moves import Draw, Pass
from games.cracked.state import Phase
from games.text import Text, _
from table.cracked import commentary
from table.cracked.hands import claim_win
from table.cracked.host import CrackedHost
from table.cracked.sightings import Doubt
from table.modes.base import Command
from table.modes.common import Question
from table.sights.cards import CardSeen
from table.tutor import Lesson

_HOW_TO_DRAW = _("Drew a card? Stop says that you keep it, Go that you lay it.")
_JUST_DRAW = _("Just draw: I see your hand at the draw pile. The next player plays on.")


class Laying(Question):
    """Takes the next card, whatever the buttons do. A player's own button claims the win."""

    def __init__(self, host: CrackedHost, words: Text, go: Command | None = None) -> None:
        super().__init__(words, go)
        self.host, self.view = host, host.view

    def tap(self, card: Card) -> None:
        """A card that could only be half of a pair starts one."""
        top = None if self.view.penalty else self.view.top
        if top and is_number(card) and not fits((card,), top) and digit_of(card) <= digit_of(top):
            self.host.open(TappingPair(self.host, (card,)))
        else:
            self.host.lay((card,))

    def could_be_laid(self, card: Card) -> bool:
        if self.view.penalty:
            return card == PLUS2
        return fits((card,), self.view.top) if is_number(card) else self.view.phase is Phase.TURN

    def toggle_pair(self) -> None:
        self.host.open(TappingPair(self.host))

    def advice(self) -> Sequence[Text]:
        return [self.prompt()]

    def on_player_button(self, button: int, at: float) -> None:
        if button < len(self.host.players):
            claim_win(self.host, button)


class TappingIn(Laying):
    """Takes a card by touch, although the camera is watching."""

    def __init__(self, host: CrackedHost) -> None:
        super().__init__(host, _("Which card is that? Tap it in."))
        self.no = Command(_("Cancel"), host.close)


class TappingPair(TappingIn):
    def __init__(self, host: CrackedHost, lower: tuple[Card, ...] = ()) -> None:
        super().__init__(host)
        self._lower = lower

    def tap(self, card: Card) -> None:
        if self._lower or not is_number(card):
            self.host.lay((*self._lower, card))
        else:
            self._lower = (card,)

    def could_be_laid(self, card: Card) -> bool:
        others = self._lower or [f"red-{digit}" for digit in range(10)]
        possible = is_number(card) and not self.view.penalty
        return possible and any(fits((other, card), self.view.top) for other in others)

    def toggle_pair(self) -> None:
        self.host.close()

    def prompt(self) -> Text:
        if self._lower:
            return _("Tap the card that lies on {card}.", card=name_of(self._lower[0]))
        return _("Tap the lower card of the pair.")


class CardDoubt(Question):
    def __init__(self, host: CrackedHost, doubt: Doubt, seen: CardSeen) -> None:
        yes, no = (_("Yes"), _("No")) if doubt.yes else (_("Tap a card in"), _("Nothing was laid"))
        if doubt.about_a_pair:
            yes, no = _("Two cards"), _("One card")
        tap_in = partial(host.open, (TappingPair if doubt.about_a_pair else TappingIn)(host))
        agree = partial(host.lay, doubt.yes) if doubt.yes else tap_in
        deny = partial(host.lay, doubt.no) if doubt.no else host.close
        super().__init__(doubt.words, Command(yes, agree), Command(no, deny))
        self.doubt, self.seen = doubt, seen


class RealTurn(Laying):
    """The buttons are for draws that no camera sees."""

    def __init__(self, host: CrackedHost) -> None:
        super().__init__(host, commentary.prompt(view := host.view))
        if view.phase is Phase.REVEAL:
            self.yes = Command(_("Tap a card in"), partial(host.open, TappingIn(host)))
        elif view.phase is Phase.DRAWN:
            self.yes = Command(_("Lay it"))
            self.no = Command(_("Keep it"), partial(host.play, Pass()))
        elif view.penalty:
            self.no = Command(_("Drew {n} cards", n=view.penalty), partial(host.play, Draw()))
        else:
            self.yes = Command(_("Drew and will play"), partial(host.play, Draw()))
            self.no = Command(_("Drew and kept"), partial(host.play, Draw(), Pass()))

    def advice(self) -> Sequence[Text]:
        return [*commentary.advice(self.view), self._how_to_draw]

    def lessons(self) -> Iterable[Lesson]:
        return [*commentary.lessons(self.view), Lesson("draw", self._how_to_draw)]

    @property
    def _how_to_draw(self) -> Text:
        return _JUST_DRAW if self.host.by_camera else _HOW_TO_DRAW
