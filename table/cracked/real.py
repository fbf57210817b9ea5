"""Follows a game with real cards, from the camera or from taps."""

from collections import deque
from collections.abc import Iterable, Sequence

from games.cracked.cards import CODE_LENGTH, SWAP, Card, digit_of, fits, is_number, name_of
from games.cracked.moves import (
    NUMBER_PILE,
    Action,
    CatchUp,
    Draw,
    Hand,
    Pass,
    Play,
    Reveal,
)
from games.cracked.options import wins
from games.cracked.state import CrackedState, Phase
from games.errors import Refused
from games.match import Match
from games.rules import Move
from games.text import Text, _
from table.cracked import errands
from table.cracked.host import CAMERA, CrackedHost
from table.cracked.sightings import Doubt, Laid, Taken, meaning_of
from table.cues import Sound
from table.room import Room
from table.sights import Sight, Watch
from table.sights.cards import CardSeen, PileChange, PilesSeen, WatchPiles
from table.sitting import Sitting
from table.tutor import Lesson


class RealHost(CrackedHost):
    def __init__(self, room: Room, sitting: Sitting[CrackedState]) -> None:
        super().__init__(room, sitting)
        self.doubt: Doubt | None = None
        self.tapping_in = False
        self.pair: list[Card] | None = None
        """The pair that is being tapped in."""
        self.pile_hidden = False
        self.private = False
        self._taken: Taken | None = None
        self._lone: Card | None = None
        """Refused as a single card, and perhaps the first of a pair."""
        self._seen: dict[str, CardSeen] = {}
        """The camera's last word on each pile."""
        self._questioned: CardSeen | None = None
        self._waiting: deque[PileChange] = deque()
        self._watch = WatchPiles(room.next_serial())

    @property
    def by_camera(self) -> bool:
        return self.sitting.choices.get("cards") == CAMERA and self.room.camera_works

    @property
    def claimants(self) -> list[int]:
        return [seat for seat, size in enumerate(self.view.sizes) if size == CODE_LENGTH]

    @property
    def bot_to_tell(self) -> int | None:
        """A bot that has to be told its cards, to move or to see whether it has won."""
        state = self.sitting.match.state
        for seat in self.bots.strengths:
            hand = state.hands[seat]
            urgent = seat == self.bots.seat or hand.size == CODE_LENGTH
            if urgent and (hand.unknown or hand.code is None):
                return seat
        return None

    def play(self, *moves: Move, correcting: bool = False) -> None:
        """The table is the truth: an entered hand that a move contradicts is forgotten."""
        try:
            super().play(*moves, correcting=correcting)
        except Refused:
            hands = enumerate(self.sitting.match.state.hands)
            forget = [Hand(player=s, private=(s,)) for s, hand in hands if hand.cards or hand.code]
            if not forget:
                raise
            super().play(*forget, *moves, correcting=correcting)

    def lay(self, cards: tuple[Card, ...]) -> None:
        plan, questioned = self.bots.plan, self._questioned
        if self.view.phase is Phase.REVEAL:
            self.play(Reveal(card=cards[-1]))
        elif plan and isinstance(plan.move, Action) and cards == (plan.move.card,):
            self.play(plan.move)
        else:
            super().lay(cards)
            self.doubt, self.pair, self.tapping_in = None, None, False
            if self._taken and cards == (SWAP,):
                self.suggested = Action(card=SWAP, source=self._taken.pile)
        if questioned:
            self.room.learn(questioned.evidence, 0, cards[-1])

    def tap(self, card: Card) -> None:
        """A card that could only be half of a pair starts one."""
        top = self.view.top
        if self.pair is None and top and is_number(card) and not self.view.penalty:
            half = not fits((card,), top) and digit_of(card) <= digit_of(top)
            self.pair = [] if half else None
        if self.pair == [] and is_number(card):
            self.pair = [card]
        else:
            self.lay((*(self.pair or ()), card))

    def toggle_pair(self) -> None:
        self.pair = [] if self.pair is None else None

    def answer(self, move: Action) -> None:
        taken = self._taken
        super().answer(move)
        if self.view.phase is Phase.REVEAL and taken and is_number(taken.uncovered):
            self.play(Reveal(card=taken.uncovered))

    def correct(self, pile: str, depth: int, card: Card) -> None:
        """The card `depth` below the top of `pile` is really `card`."""
        move, seen = self.sitting.match.move, self._seen.get(pile)
        top = self.view.top if pile == NUMBER_PILE else self.view.top_action
        if pile == NUMBER_PILE and isinstance(move, Play):
            cards = list(move.cards)
            cards[-1 - depth] = card
            self.play(Play(cards=tuple(cards)), correcting=True)
        elif pile != NUMBER_PILE and isinstance(move, Action):
            self.take_back()
            self.lay((card,))
        elif depth:
            raise Refused(_("Play has gone on since. Take the later moves back first."))
        else:
            changes = {"top": card} if pile == NUMBER_PILE else {"action": card, "penalty": 0}
            self.play(self.as_it_stands().model_copy(update=changes))
        if seen and seen.card == top != card and not depth:
            self.room.learn(seen.evidence, 0, card)

    def as_it_stands(self) -> CatchUp:
        view = self.view
        return CatchUp(
            top=view.top or "red-0",
            turn=view.turn,
            hands=view.sizes,
            action=view.top_action,
            direction=1 if view.direction > 0 else -1,
            penalty=view.penalty,
        )

    def catch_up(self, move: CatchUp) -> None:
        self.play(move)
        self._waiting.clear()
        self._watch = WatchPiles(self.room.next_serial())

    def tell_hand(self, seat: int, cards: tuple[Card, ...], code: str) -> None:
        self.play(Hand(player=seat, cards=cards, code=code, private=(seat,)))
        if seat not in self.bots:
            self.private = True
            self.coaching.ask()

    def go(self) -> None:
        if self.doubt:
            self._settle(self.doubt.yes, pair=self.doubt.about_a_pair)
        elif self.answers:
            super().go()
        elif self.view.phase is Phase.REVEAL:
            self.tapping_in = True
        else:
            self.play(Draw())

    def stop(self) -> None:
        view = self.view
        if self.doubt and self.doubt.no:
            self._settle(self.doubt.no)
        elif self.doubt:
            self.doubt = self._questioned = None
        elif self.answers:
            super().stop()
        elif view.phase is Phase.DRAWN:
            self.play(Pass())
        else:
            self.play(*([Draw()] if view.penalty else [Draw(), Pass()]))

    def back(self) -> None:
        if self.doubt or self.tapping_in or self.pair is not None:
            self.after_change()
        else:
            super().back()

    def deal(self, match: Match[CrackedState]) -> Move | None:
        return next((win for win in wins(match.state) if win.player in self.bots), None)

    def after_change(self) -> None:
        super().after_change()
        self.doubt = self.pair = self._taken = self._lone = self._questioned = None
        self.tapping_in = self.private = False

    def watches(self) -> Sequence[Watch]:
        return (self._watch,) if self.sitting.choices.get("cards") == CAMERA else ()

    def on_sight(self, sight: Sight) -> None:
        if isinstance(sight, PilesSeen):
            self.pile_hidden = sight.hidden
            self._waiting.extend(sight.changes)

    def tick(self) -> bool:
        """Cards that were laid during a question count once it is answered."""
        if not self._waiting or self.doubt or self.answers or self.view.over:
            return False
        change = self._waiting.popleft()
        self._seen[change.pile], self._questioned = change.top, None
        self.room.note(change.top.evidence)
        match meaning_of(self.view, change, self._taken):
            case Laid(cards):
                self._follow(change.pile, cards)
            case Taken() as taken:
                self._taken = taken
            case Doubt() as doubt:
                self.doubt, self._questioned = doubt, None if change.top.sure else change.top
                self.room.cue(Sound.QUESTION)
            case None:
                self._lone = None
        return True

    def prompt(self) -> Text:
        if self.doubt:
            return self.doubt.words
        if self.answers:
            return super().prompt()
        if self.pair is not None:
            if not self.pair:
                return _("Tap the lower card of the pair.")
            return _("Tap the card that lies on {card}.", card=name_of(self.pair[0]))
        if (seat := self.bot_to_tell) is not None:
            return _("Go: enter the cards of {name}.", name=self.players[seat])
        return _("Now lay the Swap.") if self._taken else super().prompt()

    def advice(self) -> Sequence[Text]:
        return [
            *super().advice(),
            _("Drew a card? Stop says that you keep it, Go that you lay it."),
        ]

    def lessons(self) -> Iterable[Lesson]:
        if self.doubt or self.answers or self.pair is not None or self.bot_to_tell is not None:
            return
        yield from super().lessons()
        yield Lesson("draw", _("Drew a card? Stop says that you keep it, Go that you lay it."))

    def screen_is_private(self) -> bool:
        return self.private

    def errand(self, seat: int, move: Move) -> Text | None:
        return self.doubt.words if self.doubt else errands.errand(self.view, self.players, move)

    def carry_out(self, seat: int, move: Move) -> None:
        if self.doubt:
            self.go()
        else:
            self.play(move)

    def decline_errand(self) -> None:
        if self.doubt:
            self.stop()
        else:
            super().decline_errand()

    def _follow(self, pile: str, cards: tuple[Card, ...]) -> None:
        if is_number(cards[-1]) != (pile == NUMBER_PILE):
            raise Refused(_("Number cards and action cards each have a pile of their own."))
        lone, self._lone = self._lone, cards[0] if len(cards) == 1 else None
        if (
            is_number(lone)
            and lone
            and pile == NUMBER_PILE
            and fits((lone, cards[-1]), self.view.top)
        ):
            cards = (lone, cards[-1])
        self.lay(cards)

    def _settle(self, cards: tuple[Card, ...], pair: bool = False) -> None:
        self.doubt = None
        if cards:
            self.lay(cards)
        else:
            self.tapping_in, self.pair = True, [] if pair else None
