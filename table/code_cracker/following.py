"""Follows Code Cracker from its throws, its markers and its safes, with no press."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from games.code_cracker.moves import Keep, Place, Stop
from games.code_cracker.rules import keeps
from games.code_cracker.state import DICE, CrackerState, Phase, Safe
from games.rules import Move
from games.text import Text, _
from table.camera import next_serial
from table.code_cracker.keeping import Keeping
from table.dice import Dice, RollQuestion
from table.follower import Follower
from table.modes.common import Breach
from table.sights import Sight, Watch
from table.sights.safes import MarkersSeen, WatchMarkers

_LATE, _DIE_DROPPED, _DIE_TOO_MANY, _IMPOSSIBLE = 3.5, 6.0, 9.0, 12.0
_GONE = -1
"""In the place of a digit's position: the whole card."""


@dataclass(frozen=True)
class Glance:
    table: MarkersSeen
    thrown: int = 0
    """How many dice have just been thrown, if any."""


class CrackerFollower(Follower[CrackerState, Glance]):
    """Where it cannot see a safe, what is ticked on screen counts."""

    depth = 2

    def __init__(self, dice: Dice, own_box: bool) -> None:
        super().__init__(dice.host)
        dice.before_throw = lambda count: self.follow(Glance(self.table, count))
        self._dice, self._own_box, self._game = dice, own_box, next_serial()
        self.table = MarkersSeen()
        self._overruled: set[tuple[str, int]] = set()
        self._sets_aside = False
        """Whether this table lays dice where the mat has a place for them."""
        self._lost: dict[Safe, int] = {}
        """Safes of a bust that belong under the pile, with how often that had been touched."""
        self._pile_touched, self._pile_in_view = 0, False
        self._before = self.host.view
        self._ticked: object = None

    def unseen_slots(self) -> list[int]:
        """Those of the box's safes that the camera has not found."""
        safes = enumerate(self.host.view.safes if self._own_box and self._dice.by_camera else ())
        return [slot for slot, safe in safes if safe and safe.code not in self.table.safes]

    def watches(self) -> Sequence[Watch]:
        safes = (*filter(None, self.host.view.safes), *self._lost) if self._own_box else ()
        known = dict.fromkeys((safe.code, safe.value, safe.covered) for safe in safes)
        return (WatchMarkers(self._game, tuple(known), self.host.camera.tray),)

    def on_sight(self, sight: Sight) -> None:
        if not isinstance(sight, MarkersSeen):
            return
        news, self.table = sight.safes != self.table.safes, sight
        self._sets_aside |= bool(sight.aside)
        self._overruled = {each for each in self._overruled if each[0] in sight.safes}
        if (not news or self.follow(Glance(sight))) and (keeping := self.host.find(Keeping)):
            self._tick_what_lies(keeping)

    def tick(self) -> bool:
        before, view = self._before, self.host.view
        if view is not before:
            self._before = view
            busted = len(view.under_pile) > len(before.under_pile)
            for safe in self.host.previous_view.cracked if busted else ():
                self._lost[safe] = self.table.pile_touched
            if None in before.safes and None not in view.safes:
                # A pile that is not touched when a safe is turned over lies somewhere else.
                self._pile_in_view = self.table.pile_touched > self._pile_touched
            if None not in view.safes:
                self._pile_touched = self.table.pile_touched
        return super().tick()

    def on_take_back(self) -> None:
        self._lost.clear()

    def candidates(self, state: CrackerState, made: Sequence[Move], seen: Glance) -> Iterable[Move]:
        if not (seen.thrown or any(self._is_gone(safe) for safe in state.safes)):
            return ()
        return keeps(state) if state.phase is Phase.KEEP else [Stop()]

    def misfit(
        self, before: CrackerState, made: Sequence[Move], after: CrackerState, seen: Glance
    ) -> float:
        cost = sum(price for price, _slot, _position in self._faults(after))
        keeping = self.host.find(Keeping)
        for move in made:
            if isinstance(move, Stop):
                cost += 0.5
            elif isinstance(move, Keep):
                ticked = set(keeping.cover if keeping else move.cover)
                unseen = (at for at in ticked ^ set(move.cover) if self._is_unseen(before, at))
                cost += 0.1 + _LATE * sum(1 for _at in unseen) - 0.01 * move.chips
        if made and after.phase is Phase.ROLL_OR_STOP:
            # One player cannot lay a marker late and throw as well. So a later one is a breach.
            laid = (at for move in made if isinstance(move, Keep) for at in move.cover)
            cost += _DIE_DROPPED * any(self._seen_at(before, at) is False for at in laid)
        fresh_dice = bool(made) and after.phase is Phase.ROLL_OR_STOP and after.dice == DICE
        if fresh_dice and cost < _LATE and not after.cracked:
            cost -= _LATE  # With no safe at stake, nobody turns five fresh dice down.
        taken = (safe for safe, now in zip(before.safes, after.safes, strict=True) if not now)
        cost += _LATE * sum(self._covered(safe) is not None for safe in taken if safe)
        return cost + (self._misfit_of_throw(after, seen) if seen.thrown else 0)

    def in_words(self, made: Sequence[Move]) -> Text:
        if not made:
            return _("Nothing yet")
        keep = next((move for move in made if isinstance(move, Keep)), Keep())
        free = self.host.view.free_digits()
        kept = [*sorted(free.get(place, "?") for place in keep.cover), *[_("chip")] * keep.chips]
        return _("Stopped") if Stop() in made else _("Kept {faces}", faces=kept)

    def breach(self) -> Breach | None:
        view = self.host.view
        if self.host.find(RollQuestion):
            return None
        for safe, touched in list(self._lost.items()):
            if self.table.pile_touched > touched or (safe.code, _GONE) in self._overruled:
                del self._lost[safe]
            elif self._is_gone(safe) and self._pile_in_view:
                rule = _("After a bust, a cracked safe is lost.")
                return self._warning(safe, _GONE, rule, _("Put it under the pile."), 2.5)
        for price, slot, position in sorted(self._faults(view), reverse=True):
            safe = view.safes[slot] or Safe("", 0)
            if position == _GONE:
                rule = _("Only who covers a safe's last digit, and then stops, may take it.")
                return self._warning(safe, position, rule, _("Put it back, with its markers."), 1.5)
            digit = safe.code[position]
            if price == _LATE:
                rule = _("Markers stay until a safe is taken.")
                return self._warning(safe, position, rule, _("Cover this {digit}.", digit=digit), 4)
            rule = _("Each {digit} that is covered needs a rolled {digit} of its own.", digit=digit)
            return self._warning(safe, position, rule, _("Take this marker off."), 1)
        return None

    def _faults(self, state: CrackerState) -> Iterator[tuple[float, int, int]]:
        """Where the table differs from `state`, with each difference's cost."""
        spare = list(state.rolled)
        for slot, safe in enumerate(state.safes):
            if safe and self._is_gone(safe):
                yield _IMPOSSIBLE, slot, _GONE
            for position, covered in enumerate((safe and self._covered(safe)) or ()):
                assert safe
                if covered is False and position in safe.covered:
                    yield _LATE, slot, position
                elif covered and position not in safe.covered:
                    if safe.code[position] in spare:
                        spare.remove(safe.code[position])
                    else:
                        yield _IMPOSSIBLE, slot, position

    def _misfit_of_throw(self, state: CrackerState, seen: Glance) -> float:
        if state.phase is Phase.KEEP:
            return 3 * _IMPOSSIBLE
        missing = state.dice - seen.thrown
        aside = self._sets_aside and seen.table.aside not in (None, len(state.aside))
        count = _DIE_DROPPED * missing if missing >= 0 else _DIE_TOO_MANY - missing
        return count + (_DIE_DROPPED + _LATE) * (aside and seen.thrown < DICE)

    def _tick_what_lies(self, keeping: Keeping) -> None:
        """Shows the markers as the choice. A bot's choice is played once they match it."""
        view, laid = self.host.view, keeping.coverable()
        laid = {at for at in laid if self._seen_at(view, at)}
        aside = max((self.table.aside or 0) - len(view.aside), 0)
        if self.host.bots.seat is not None:
            plan = self.host.bots.plans.get(self.host.bots.seat)
            if plan and laid == set(keeping.cover) and (laid or aside == keeping.chips):
                self.host.play(plan.move)
            return
        unseen = {at for at in keeping.cover if self._is_unseen(view, at)}
        options = [each for each in keeps(view) if set(each.cover) == laid | unseen]
        if options and (laid or aside > 0) and self._ticked != (keeping, laid, aside):
            self._ticked = (keeping, laid, aside)
            wanted = aside if aside > 0 else DICE
            keeping.propose(min(options, key=lambda k: abs(len(k.cover) + k.chips - wanted)))

    def _warning(self, safe: Safe, position: int, rule: Text, remedy: Text, wait: float) -> Breach:
        about, ring = (safe.code, position), self.table.safes[safe.code].rings[position]
        overrule = partial(self._overruled.add, about)
        picture = partial(self.table.ringed, ring)
        return Breach(about, rule, remedy, picture, overrule, self.host.take_back, wait)

    def _is_gone(self, safe: Safe | None) -> bool:
        seen = safe and self.table.safes.get(safe.code)
        return bool(
            safe and seen and not seen.covered and (safe.code, _GONE) not in self._overruled
        )

    def _covered(self, safe: Safe) -> list[bool | None] | None:
        """None for a digit that is unclear or overruled, and for a card that is not in sight."""
        seen = self.table.safes.get(safe.code)
        if seen is None or seen.covered is None:
            return None
        marks = enumerate(seen.covered)
        return [None if (safe.code, n) in self._overruled else mark for n, mark in marks]

    def _seen_at(self, state: CrackerState, place: Place) -> bool | None:
        safe = state.safes[place[0]]
        covered = safe and self._covered(safe)
        return covered[place[1]] if covered else None

    def _is_unseen(self, state: CrackerState, place: Place) -> bool:
        return self._seen_at(state, place) is None and not self._is_gone(state.safes[place[0]])
