"""What following real cards and dealing have in common."""

from collections.abc import Iterable, Sequence

from games.cracked.cards import GIFT, Card, is_number
from games.cracked.moves import Action, Play
from games.cracked.options import gifts, ways_to_play
from games.cracked.rules import RULES, what_comes_next
from games.cracked.state import CrackedState, Phase
from games.errors import Refused
from games.rules import Move
from games.text import Text
from table.cracked import commentary
from table.cues import Cue, Lights, Sound
from table.host import Host
from table.inputs import PLAYER_BUTTONS
from table.room import Room
from table.sitting import Sitting
from table.tutor import Lesson

CAMERA, BY_TOUCH, DEALT = "camera", "tap", "device"
"""The answers to the question "cards"."""


class CrackedHost(Host[CrackedState]):
    def __init__(self, room: Room, sitting: Sitting[CrackedState]) -> None:
        super().__init__(room, sitting)
        self.answers: Sequence[Action] = ()
        """The ways to finish a Swap, Gift or Reset, while its question is open."""
        self.suggested: Action | None = None
        """The answer that Go gives."""

    def lay(self, cards: tuple[Card, ...]) -> None:
        """Play one or two cards, or ask the question that an action card raises."""
        if len(cards) > 1 or is_number(cards[0]):
            self.play(Play(cards=cards))
            return
        view, card = self.view, cards[0]
        ways = gifts(view) if card == GIFT else ways_to_play(view, card)
        if not ways:
            raise Refused(what_comes_next(view))
        if ways == [Action(card=card)] and card != GIFT:
            self.play(*ways)
            return
        # A card that is refused is refused before its question.
        RULES.apply(view, ways[0])
        self.answers = [way for way in ways if isinstance(way, Action)]
        self.suggested = self.answers[0] if len(ways) == 1 else None
        self.room.cue(Sound.QUESTION)

    def answer(self, move: Action) -> None:
        self.play(move)

    def on_player_button(self, button: int, at: float) -> None:
        """Names that player for a Gift or a Reset, unless the button could mean two."""
        seats = range(button, len(self.players), len(PLAYER_BUTTONS))
        named = [move for move in self.answers if move.source in seats or move.target in seats]
        if len(named) == 1 and self.bots.seat is None:
            self.answer(named[0])

    def go(self) -> None:
        """Answers the open question."""
        if self.suggested is None:
            raise Refused(self.prompt())
        self.answer(self.suggested)

    def stop(self) -> None:
        """Declines an open Gift."""
        if Action(card=GIFT) not in self.answers:
            raise Refused(self.prompt())
        self.answer(Action(card=GIFT))

    def back(self) -> None:
        if self.answers and self.view.phase is not Phase.GIFT:
            self.after_change()
        else:
            self.take_back()

    def after_change(self) -> None:
        self.answers, self.suggested = (), None

    def prompt(self) -> Text:
        if self.answers:
            return commentary.question(self.answers[0].card)
        return commentary.prompt(self.view)

    def advice(self) -> Sequence[Text]:
        return commentary.advice(self.view)

    def lessons(self) -> Iterable[Lesson]:
        return () if self.answers else commentary.lessons(self.view)

    def cues(self, before: CrackedState, move: Move, after: CrackedState) -> Iterable[Cue]:
        return commentary.cues(self.players, before, move, after)

    def lights(self) -> Lights:
        return super().lights() if self.view.over else Lights.of(self.view.to_act)

    def last_laid(self) -> tuple[Card, ...]:
        """The top of the number pile: both cards, if they were laid as a pair."""
        match, view = self.sitting.match, self.view
        while match.previous and match.previous.state.numbers == view.numbers:
            match = match.previous
        if isinstance(match.move, Play):
            return match.move.cards
        return (view.top,) if view.top else ()
