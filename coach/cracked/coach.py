"""Which cards to shed and which to hold."""

import random

from coach.base import Coach, Hint, Judgement, NeedsHand, Plan, Strength, View
from coach.cracked.needs import Needs
from coach.cracked.tells import Tells, Watched
from coach.cracked.worth import Rival, Worth, worth
from games.cracked.cards import name_of
from games.cracked.moves import Action, Ask, CrackedSetup, Draw, Offer, Pass, Play
from games.cracked.options import moves_in
from games.cracked.rules import RULES, what_comes_next
from games.cracked.state import CrackedState, Phase
from games.rules import Line, Move
from games.text import Text, _

_SLIPS = {Strength.EASY: 0.6, Strength.MEDIUM: 0.25, Strength.STRONG: 0.0}
"""How often a bot takes any harmless move instead of the best."""
_HARMLESS, _MATTERS = -2, 1.5


def ranked(state: CrackedState, seat: int, tells: Tells | None = None) -> list[tuple[Move, Worth]]:
    """The seat's moves, the best first. `tells` are the next player's. Raises NeedsHand."""
    hand = state.hands[seat]
    if hand.unknown or hand.code is None:
        raise NeedsHand(_('I do not know your cards. Add a "hand" line with them and your code.'))
    needs, rival = Needs(hand.cards, hand.code), Rival.of(state, tells or Tells())
    moves = (move for move in moves_in(state) if getattr(move, "player", seat) == seat)
    weighed = ((move, worth(state, needs, rival, move)) for move in moves)
    return sorted(weighed, key=lambda pair: -pair[1].turns)


class CrackedCoach(Coach[CrackedState]):
    def __init__(self) -> None:
        self._latest: tuple[tuple[Line, ...], Watched] | None = None

    def _ranked(self, view: View[CrackedState]) -> list[tuple[Move, Worth]]:
        return ranked(view.state, view.seat, self._watched(view).tells[view.state.seat_after()])

    def _watched(self, view: View[CrackedState]) -> Watched:
        """Goes on from the last question, if that was about the same game."""
        assert isinstance(view.setup, CrackedSetup)
        public = tuple(move for move in view.moves if move.private is None)
        lines, latest = (view.setup, *public), self._latest
        if latest and lines[: len(latest[0])] == latest[0]:
            watched = latest[1].after(public[len(latest[0]) - 1 :])
        else:
            watched = Watched.from_start(RULES.start(view.setup)).after(public)
        self._latest = lines, watched
        return watched

    def hint(self, view: View[CrackedState]) -> Hint:
        if view.state.phase is Phase.REVEAL:
            return Hint(None, what_comes_next(view.state))
        move, best = self._ranked(view)[0]
        return Hint(move, best.why)

    def plan(
        self, view: View[CrackedState], strength: Strength, luck: random.Random
    ) -> Plan | None:
        if self.decider(view.state) != view.seat:
            return None
        moves = self._ranked(view)
        harmless = [move for move, each in moves if each.turns > _HARMLESS]
        slips = harmless and luck.random() < _SLIPS[strength] and moves[0][0].do != "show"
        return Plan(luck.choice(harmless) if slips else moves[0][0])

    def judge(self, view: View[CrackedState], move: Move) -> Judgement | None:
        moves = self._ranked(view)
        made = next((each for option, each in moves if option == move), None)
        if made is None or len(moves) < 2:
            return None
        best, code = moves[0][1], view.state.hands[view.seat].code
        if (lost := best.turns - made.turns) > _MATTERS:
            words = _(
                "Code {code}. {done} Better: {why}", code=code, done=_done(move), why=best.why
            )
            return Judgement(lost, words)
        if lost == 0 and (lead := best.turns - moves[1][1].turns) > 2 and isinstance(move, Action):
            return Judgement(
                lead / 2, _("Code {code}. Well seen! {why}", code=code, why=best.why), True
            )
        return None

    def decider(self, state: CrackedState) -> int | None:
        return None if state.phase is Phase.REVEAL else state.to_act

    def mover(self, state: CrackedState, move: Move) -> int | None:
        decision = isinstance(move, Play | Draw | Pass | Action | Ask | Offer)
        return self.decider(state) if decision else None


def _done(move: Move) -> Text:
    if isinstance(move, Play | Action):
        laid = move.cards if isinstance(move, Play) else (move.card,)
        return _("You laid {cards}.", cards=[name_of(card) for card in laid])
    if isinstance(move, Offer):
        return _("You offered {card}.", card=name_of(move.card))
    if isinstance(move, Ask):
        return _("You laid {cards}.", cards=name_of("gift"))
    return _("You drew a card.") if isinstance(move, Draw) else _("You kept the drawn card.")


COACH = CrackedCoach()
