"""Following the three piles with the camera, one hand after another."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from games.cracked.cards import GIFT, SWAP, Card, fits, is_number
from games.cracked.moves import ACTION_PILE, NUMBER_PILE, Action, Draw, Missed, Play
from games.cracked.state import Phase
from games.errors import RuleError
from games.text import _
from table.camera import next_serial
from table.cracked.catching_up import as_it_stands
from table.cracked.faults import Fault, on_wrong_pile
from table.cracked.hands import ShowingWin
from table.cracked.host import ActionQuestion, CrackedHost
from table.cracked.laying import CardDoubt, Laying
from table.cracked.seating import ALIKE, apart
from table.cracked.showing import BotsCards
from table.cracked.sightings import Doubt, Taken, meaning_of, split_in_two
from table.cracked.turns import Deed, TurnFollower, refusal
from table.cues import Sound
from table.modes.base import Action as Step
from table.modes.common import Breach, Question
from table.sights import CARDS, Sight, Watch
from table.sights.cards import (
    DRAW_PILE,
    CardSeen,
    PileChange,
    PilesSeen,
    Reach,
    SpreadSeen,
    WatchPiles,
    WatchSpread,
)

_GRACE_S, _SECOND_CARD_S, _FETCHING_S = 0.6, 2.5, 5.0


class PileFollower(TurnFollower):
    def __init__(self, host: CrackedHost) -> None:
        super().__init__(host)
        self.hidden = self.spread_out = False
        """A pile shows no whole card; a bot's cards lie around the draw pile."""
        self._spread_watch = WatchSpread(next_serial())
        self.seen: dict[str, CardSeen] = {}
        """The camera's last word on each pile."""
        self._counted, self._asked = host.sitting.match, False
        self._owed: list[int] = []
        """A seat for each card that the record has drawn, and a hand may still come for."""
        self.look_afresh()

    def look_afresh(self) -> None:
        """Drop all that waits, and have the camera say what lies there now."""
        self._waiting: deque[Reach] = deque()
        self._held: list[Reach] = []
        """What people did while a wrong card lay there."""
        self._then: Step | None = None
        self._fault: Fault | None = None
        self.taken: Taken | None = None
        self._watch = WatchPiles(next_serial())

    def watches(self) -> Sequence[Watch]:
        asked = self.spread_out or self.host.find(BotsCards)
        if not asked or self.host.find(ShowingWin):
            return (self._watch,)
        return (self._watch, self._spread_watch)

    def on_sight(self, sight: Sight) -> None:
        if isinstance(sight, SpreadSeen):
            self.spread_out = bool(sight.cards or sight.code)
        elif isinstance(sight, PilesSeen):
            self.hidden = sight.hidden
            showing = self.spread_out or self.host.find(ShowingWin) or self.host.find(BotsCards)
            self._waiting += (r for r in sight.reaches if not (showing and r.pile == DRAW_PILE))

    def on_take_back(self) -> None:
        self._owed, self._counted = [], self.host.sitting.match
        if fault := self._fault:
            self._resume(fault.deed.reach)

    def tick(self) -> bool:
        """What is done during a question counts once it is answered. A hint gives way."""
        host, busy = self.host, False
        news = any(each.change or each.pile == DRAW_PILE for each in self._waiting)
        if news and isinstance(host.mode, Question) and host.mode.viewer is not None:
            host.close()
        self._count_moves()
        while (self._then or self._waiting) and self._is_free():
            step, self._then, busy = self._then or self._next_reach, None, True
            step()
            self._count_moves()
        return super().tick() or busy

    def breach(self) -> Breach | None:
        fault, host = self._fault, self.host
        if fault is None or not self._is_free():
            return None
        change, view = fault.deed.reach.change, host.view
        grace = _SECOND_CARD_S if fault.may_become_a_pair(view) else _GRACE_S
        picture, overrule = change.ringed if change else None, partial(self._overrule, fault)
        return Breach(
            fault.cards, fault.rule, fault.remedy(view), picture, overrule, host.take_back, grace
        )

    def _is_free(self) -> bool:
        host = self.host
        return isinstance(host.mode, Laying | Breach) and not host.find(CardDoubt)

    def _count_moves(self) -> None:
        """Whoever made them: a draw leaves cards to be fetched, and any move ends a take."""
        match, view = self.host.sitting.match, self.host.view
        if match is self._counted:
            return
        for before, move, after in match.history(min(self._counted.length, match.length - 1)):
            if isinstance(move, Draw):
                self._owed = [before.turn] * (after.sizes[before.turn] - before.sizes[before.turn])
            elif isinstance(move, Action | Play):
                giver = move.source if isinstance(move, Action) and move.card == GIFT else None
                self._owed, self.taken = [giver] if isinstance(giver, int) else [], None
        self._counted, self.touched = match, []
        if self._fault and self._fault.cards[-1] in (view.top, view.top_action):
            self._resume()

    def _next_reach(self) -> None:
        reach = self._waiting.popleft()
        if change := reach.change:
            self.seen[change.pile] = change.top
            self.host.camera.note(change.top.evidence)
        if self._fault:
            self._mend(self._fault, reach)
        elif reach.pile == DRAW_PILE:
            self._at_draw_pile(reach)
        elif change and not self._only_nudged(reach, change):
            self._at_discards(reach, change)
        elif reach.unread:
            self._before_another_hand(reach)
        else:
            self._note_touch(reach)

    def _is_due(self, reach: Reach) -> bool:
        view = self.host.view
        seats = (view.turn, view.seat_after(view.phase is Phase.DRAWN))
        return any(self.seating.misfit(seat, reach.side) < ALIKE for seat in seats)

    def _only_nudged(self, reach: Reach, change: PileChange) -> bool:
        return change.top.card == change.before and not (change.on_old or self._is_due(reach))

    def _note_touch(self, reach: Reach) -> None:
        if reach.pile == NUMBER_PILE and reach.side is not None:
            self.touched.append(reach.side)

    def _at_draw_pile(self, reach: Reach) -> None:
        host, before = self.host, self.host.sitting.match
        plan = host.bots.plans.get(host.view.turn)
        late = host.clock.now() - host.changed_at > _FETCHING_S
        if late and self._owed[-1:] != [host.view.turn] and self._is_due(reach):
            self._owed = []  # They were taken in one go.
        if self._owed and self.seating.misfit(self._owed[-1], reach.side) < ALIKE:
            if reach.stirred is not False or self.draws_show <= 0:
                self._owed.pop()
        elif plan is None or isinstance(plan.move, Draw):
            self._after(Deed(reach), partial(self._drew, reach, before.length))

    def _drew(self, reach: Reach, length: int) -> None:
        match = self.host.sitting.match
        drew = match.length > length and isinstance(match.move, Draw)
        if drew and match.previous:
            self.seating.learn(match.previous.state.turn, reach.side)
            self._owed = self._owed[1:]
        if reach.stirred is not None:
            self.draws_show = max(-2, min(self.draws_show + (1 if reach.stirred else -1), 4))

    def _at_discards(self, reach: Reach, change: PileChange) -> None:
        if change.pile == ACTION_PILE and change.top.sure and self.host.camera.taught(CARDS):
            # With the action cards taught, what looks like a number is one.
            change = replace(change, top=replace(change.top, known_face=True))
        match meaning_of(self.host.view, change, self.taken):
            case tuple() as cards if not self._completes_a_pair(reach, cards):
                self._after(deed := Deed(reach, cards), partial(self._lay, deed))
            case Taken() as taken if not self._changes_their_mind(reach):
                self.taken = taken
            case Doubt() as doubt:
                self._after(Deed(reach), partial(self._ask_about, doubt, change.top))
            case None if self.taken and self.taken.pile == change.pile:
                self.taken = None

    def _before_another_hand(self, reach: Reach) -> None:
        """The pile was not seen between the two, so this one's card may be under the next."""
        view = self.host.view
        later = next((r for r in self._waiting if r.pile == reach.pile and not r.unread), reach)
        due = self._is_due(reach)
        change, card = later.change, later.change and later.change.top.card
        if not (due and change and card) or apart(reach.side or 0, later.side or 0) < ALIKE:
            self._note_touch(reach)
            return
        (under, second), place = split_in_two(view, change), self._waiting.index(later)
        pair = is_number(card) and any(fits((each, card), view.top) for each in change.fanned)
        if not under and (pair or not change.crowded):
            self._waiting[place] = replace(later, change=None)
            self._at_discards(replace(reach, change=change), change)
            return
        self._waiting[place] = replace(later, change=second)
        if under:
            self._after(deed := Deed(reach, under), partial(self._lay, deed))
        elif reach.pile == NUMBER_PILE:
            self._after(Deed(reach), partial(self._miss, reach))
        else:
            doubt = Doubt(_("Which card lies under the top one? Tap it in."))
            self._after(Deed(reach), partial(self._ask_about, doubt, CardSeen(None, False)))

    def _after(self, deed: Deed, then: Step) -> None:
        """`then` waits for the answer, if it is unclear whose deed this is."""
        self._asked = not self.follow(deed)
        self._then = then

    def _ask_about(self, doubt: Doubt, seen: CardSeen) -> None:
        self.host.open(CardDoubt(self.host, doubt, seen))
        self.host.cues.add(Sound.QUESTION)

    def _miss(self, reach: Reach) -> None:
        view = self.host.view
        if not view.penalty and view.phase is not Phase.REVEAL and view.sizes[view.turn]:
            self.host.play(Missed())

    def _lay(self, deed: Deed) -> None:
        host, view, side = self.host, self.host.view, deed.reach.side
        anybody = self._asked or view.phase is Phase.REVEAL
        if on_wrong_pile(deed):
            rule = _("Number cards and action cards each have a pile of their own.")
            self._fault = Fault(deed, rule)
        elif against := refusal(view, deed.cards):
            self._fault = Fault(deed, against)
        elif not anybody and (other := self.seating.rather_than(view.turn, side)) is not None:
            rule = _("It is the turn of {name}.", name=host.players[view.turn])
            self._fault = Fault(deed, rule, other)
        else:
            if view.phase is not Phase.REVEAL:
                self.seating.learn(view.turn, side)
            host.lay(deed.cards)
            if deed.cards == (SWAP,) and (question := host.find(ActionQuestion)):
                self._finish_swap(question, deed.reach.change)

    def _finish_swap(self, question: ActionQuestion, change: PileChange | None) -> None:
        """It is left to the players only if nothing was seen to go."""
        pile = self.taken.pile if self.taken else None
        if pile is None and self.hidden:
            pile = NUMBER_PILE
        elif pile is None and change and change.on_old is False:
            pile = ACTION_PILE
        move = Action(card=SWAP, source=pile) if pile else question.suggested
        if move and move in question.answers:
            self.host.cues[:] = [cue for cue in self.host.cues if cue.words]
            self.host.finish_action(move)

    def _by_last_player(self, reach: Reach) -> tuple[Card, ...]:
        """The cards of the last move, if this hand is plainly the one that laid them."""
        host = self.host
        move, other = host.sitting.match.move, self.seating.misfit(host.view.turn, reach.side)
        own = self.seating.misfit(host.previous_view.turn, reach.side)
        again = reach.pile == NUMBER_PILE and own < ALIKE < other - own and host.last_step == [move]
        return move.cards if again and isinstance(move, Play) else ()

    def _completes_a_pair(self, reach: Reach, cards: tuple[Card, ...]) -> bool:
        pair = (*self._by_last_player(reach), *cards)
        if len(cards) != 1 or len(pair) != 2 or refusal(self.host.previous_view, pair):
            return False
        self.host.play(Play(cards=pair), correcting=True)
        return True

    def _changes_their_mind(self, reach: Reach) -> bool:
        if took_back := len(self._by_last_player(reach)) == 1:
            self.host.take_back()
        return took_back

    def _mend(self, fault: Fault, reach: Reach) -> None:
        """Only a change on its own pile can put a wrong card right."""
        view, change = self.host.view, reach.change
        if reach.pile != fault.deed.reach.pile:
            self._held.append(reach)
        elif reach.emptied:
            self._resume()
        elif change and (card := change.top.card) != fault.cards[-1]:
            pair = (fault.cards[0], card or "")
            if card == (view.top if reach.pile == NUMBER_PILE else view.top_action):
                self._resume()
            elif fault.may_become_a_pair(view) and change.top.sure and not refusal(view, pair):
                self._resume()
                self._asked = False
                self._lay(Deed(reach, pair))
            elif change.on_old and card not in fault.cards:
                self._held.append(reach)
            else:
                self._resume(reach)

    def _resume(self, *first: Reach, overruled: bool = False) -> None:
        """Cards that lay on a wrong one have gone with it."""
        pile = self._fault.deed.reach.pile if self._fault and not overruled else None
        held = [each for each in self._held if each.pile != pile]
        self._waiting.extendleft(reversed([*first, *held]))
        self._fault, self._held = None, []

    def _overrule(self, fault: Fault) -> None:
        host, view = self.host, self.host.view
        self._resume(overruled=True)
        if fault.by is not None:
            host.play(as_it_stands(view).model_copy(update={"turn": fault.by, "penalty": 0}))
        try:
            with host.atomic():
                host.lay(fault.cards)
        except RuleError:
            host.play(fault.allowed(host.view))
