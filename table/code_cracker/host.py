"""Runs a game of Code Cracker."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from games.code_cracker.deck import STAND_IN_DECK
from games.code_cracker.moves import CHIP, FACES, Keep, Reveal, Roll, Stop
from games.code_cracker.rules import RULES
from games.code_cracker.state import CrackerState, Phase, Safe
from games.errors import Refused
from games.match import Match
from games.rules import Move
from games.text import Text, _, ngettext
from table.code_cracker import box, commentary
from table.code_cracker.choice import Choice
from table.code_cracker.lessons import lessons
from table.code_cracker.newcomer import newcomer
from table.cues import Cue, Sound
from table.host import Host
from table.rolls import BY_HAND, Faces, RollTaker
from table.room import Room
from table.sights import Sight, Watch
from table.sights.dice import DiceSeen
from table.sights.safes import CodeSeen, SafesSeen, WatchSafes
from table.sitting import Sitting
from table.tutor import Lesson

STAND_IN, OWN_BOX = "stand-in", "own"


class CrackerHost(Host[CrackerState]):
    def __init__(self, room: Room, sitting: Sitting[CrackerState]) -> None:
        super().__init__(room, sitting)
        source = sitting.choices.get("dice", BY_HAND)
        self.rolls = RollTaker(room, source, FACES, {"6": CHIP}, self._rolled)
        self.choice: Choice | None = None
        self.own_box = sitting.choices.get("safes") == OWN_BOX
        self._typed_in: dict[int, Safe] = {}
        self.safe_seen: CodeSeen | None = None
        """A reading of the new safe that waits to be confirmed."""
        self._look = 0
        self._taken_back_to: Match[CrackerState] | None = None

    @property
    def last_roll(self) -> Faces:
        """The roll that was the last step, and so can still be corrected: a bust too."""
        try:
            steps = self.sitting.match.history(since=self.sitting.before_last_step.length)
        except Refused:
            return ()
        first = steps[0][1]
        return first.faces if isinstance(first, Roll) else ()

    def after_choice(self) -> CrackerState | None:
        """The position if the present choice were kept, or None if it keeps nothing."""
        if self.choice and (self.choice.cover or self.choice.chips):
            return RULES.apply(self.view, self.choice.move)
        return None

    def millions_at_stake(self) -> int:
        """What Stop would win."""
        view, after = self.view, self.after_choice() or self.view
        already_won = after.scores[view.turn] - view.scores[view.turn]
        return already_won + sum(safe.value for safe in after.cracked)

    def go(self) -> None:
        if self.choice:
            self.play(self.choice.move)
            if self.rolls.by_device and self.view.phase is Phase.ROLL_OR_STOP:
                self._roll_for_player()
        elif (seen := self.safe_seen) and seen.value:
            self.enter_safe(Safe(seen.code, seen.value))
        elif not self.rolls.count:
            raise Refused(self.prompt())
        elif self.rolls.by_device:
            self._roll_for_player()
        else:
            self.rolls.go()

    def stop(self) -> None:
        if self.choice is None:
            self.play(Stop())
        elif RULES.apply(self.view, self.choice.move).phase is Phase.ROLL_OR_STOP:
            self.play(self.choice.move, Stop())
        else:
            self.play(self.choice.move)

    def back(self) -> None:
        if self.rolls.slots:
            self.rolls.dismiss()
            return
        self.take_back()
        self._taken_back_to = self.sitting.match
        self.rolls.dismiss()
        # A safe that was typed in and taken back was most likely mistyped.
        if mistyped := self._typed_in.pop(self.sitting.match.length, None):
            box.forget(self.room.memory, (mistyped.code, mistyped.value))

    def correct_die(self, index: int, face: str) -> None:
        roll = self.last_roll
        self.play(Roll(faces=(*roll[:index], face, *roll[index + 1 :])), correcting=True)
        self.rolls.corrected(roll, index, face)

    def safes_to_offer(self) -> list[Safe]:
        return box.could_be_next(self.room.memory, self.sitting.match)

    def enter_safe(self, safe: Safe) -> None:
        new, length = safe not in self.safes_to_offer(), self.sitting.match.length
        self.play(Reveal(code=safe.code, value=safe.value))
        box.learn(self.room.memory, self.sitting.match)
        if new:
            self._typed_in[length] = safe

    def deal(self, match: Match[CrackerState]) -> Move | None:
        state = match.state
        if state.phase is not Phase.REVEAL or self.own_box:
            return None
        deck = self.sitting.luck("deck").sample(STAND_IN_DECK, len(STAND_IN_DECK))
        safe = deck[(state.unseen - 1) % len(deck)] if state.unseen else state.under_pile[0]
        return Reveal(code=safe.code, value=safe.value)

    def after_change(self) -> None:
        view = self.view
        self.safe_seen, self._look = None, self.room.next_serial()
        self.choice = Choice(view) if view.phase is Phase.KEEP else None
        self.rolls.expect(view.dice if view.phase in (Phase.ROLL, Phase.ROLL_OR_STOP) else 0)

    def watches(self) -> Sequence[Watch]:
        safes = [WatchSafes(self._look)] if self.view.phase is Phase.REVEAL else []
        return [*self.rolls.watches(), *safes]

    def on_sight(self, sight: Sight) -> None:
        if isinstance(sight, DiceSeen):
            self.rolls.on_sight(sight)
        elif isinstance(sight, SafesSeen):
            self._see_safes(sight)

    def cues(self, before: CrackerState, move: Move, after: CrackerState) -> Iterable[Cue]:
        return commentary.cues(self.players[before.turn], before, move, after)

    def prompt(self) -> Text:
        if seen := self.safe_seen:
            return _("Is this the safe? Go confirms it.") if seen.value else _("Tap its value.")
        if self.view.phase is Phase.REVEAL and self.room.camera_works:
            return _("Turn over a safe where the camera sees it.")
        if self.view.phase is Phase.REVEAL:
            return _("Turn over a safe and enter it.")
        return _("Choose what to keep.") if self.choice else self.rolls.prompt()

    def advice(self) -> Sequence[Text]:
        return commentary.advice(self.view)

    def lessons(self) -> Iterable[Lesson]:
        return lessons(self.view, self.after_choice())

    def propose(self, move: Move) -> None:
        if self.choice and isinstance(move, Keep):
            self.choice.set_to(move)

    def errand(self, seat: int, move: Move) -> Text | None:
        if isinstance(move, Keep) and (self.own_box or not self.rolls.by_device):
            return _("The bot keeps what is ticked. Do that for it, then Go.")
        if not isinstance(move, Roll) or self.rolls.by_device:
            return None
        if self.rolls.slots:
            return self.rolls.prompt()
        return ngettext("Throw {n} die for the bot.", "Throw {n} dice for the bot.", self.view.dice)

    def carry_out(self, seat: int, move: Move) -> None:
        if isinstance(move, Roll):
            self.go()
        else:
            self.play(move)

    def _see_safes(self, sight: SafesSeen) -> None:
        match = self.sitting.match
        known = [*STAND_IN_DECK, *self.safes_to_offer()]
        seen = newcomer(sight.codes, self.view, box.just_cracked(match), known)
        self.room.note(
            sight.evidence and replace(sight.evidence, read=tuple(seen.code if seen else ""))
        )
        # The card of a reading that was taken back still lies there, and must not count again.
        if seen and self._taken_back_to is match:
            seen = replace(seen, sure=False)
        if seen and seen.sure and seen.value:
            self.enter_safe(Safe(seen.code, seen.value))
            words = _("Safe {code}, with {n} million.", code=" ".join(seen.code), n=seen.value)
            self.room.cue(Sound.READ, words)
            return
        if seen and seen != self.safe_seen:
            self.room.cue(Sound.QUESTION)
        self.safe_seen = seen

    def _rolled(self, faces: Faces) -> None:
        self.play(Roll(faces=faces))

    def _roll_for_player(self) -> None:
        rolls = sum(isinstance(move, Roll) for _before, move, _a in self.sitting.match.history())
        luck = self.sitting.luck(f"roll {rolls}")
        self._rolled(tuple(luck.choice(FACES) for _die in range(self.rolls.count)))
