"""The base of each game's host, which turns presses, taps and sightings into moves."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic

from games.match import Match
from games.rules import Move, StateT
from games.text import Text, _
from table.bots import Bots
from table.coaching import Coaching
from table.cues import Cue, Lights, Sound
from table.room import Room
from table.sights import Sight, Watch
from table.sitting import Sitting
from table.tutor import Lesson, Tutor


class Host(ABC, Generic[StateT]):
    """Knows no pixels and no pins. Any method may raise Refused, and then nothing has changed."""

    def __init__(self, room: Room, sitting: Sitting[StateT]) -> None:
        self.room = room
        self.sitting = sitting
        self.players = sitting.match.setup.players
        self.changed_at = room.clock.now()
        self.bots = Bots(self)
        self.coaching = Coaching(self)
        self.tutor = Tutor(self)

    def open(self) -> None:
        """Deal whatever is due. Called once, for a new game and for a resumed one."""
        dealt = self._with_dealing(self.sitting.match)
        if dealt is not self.sitting.match:
            self.sitting.commit(dealt, undoable=False)
        self.after_change()

    @property
    def view(self) -> StateT:
        """What the whole table knows."""
        return self.sitting.match.view()

    def play(self, *moves: Move, correcting: bool = False) -> None:
        """Make `moves` as one step, or in the last step's place. It is stored before any cue."""
        before = self.sitting.before_last_step if correcting else self.sitting.match
        after = before
        for move in moves:
            after = after.play(move)
        after = self._with_dealing(after)
        self.sitting.commit(after, correcting)
        self._changed()
        self.room.cues.extend(self._cues_since(before, after))

    def take_back(self) -> None:
        self.bots.take_back()
        self._changed()
        self.room.cue(Sound.TICK, _("Taken back."))

    def on_player_button(self, button: int, at: float) -> None:
        """`button` counts from 0, and is shared by the seats `button` and `button + 4`."""

    def back(self) -> None:
        self.take_back()

    @abstractmethod
    def go(self) -> None: ...

    @abstractmethod
    def stop(self) -> None: ...

    @abstractmethod
    def prompt(self) -> Text:
        """What the table is waiting for, in a few words."""

    @abstractmethod
    def advice(self) -> Sequence[Text]:
        """The answer to "what can I do now?", a sentence or two per point."""

    def deal(self, match: Match[StateT]) -> Move | None:
        """The move that the device makes by itself now, if any."""
        return None

    def cues(self, before: StateT, move: Move, after: StateT) -> Iterable[Cue]:
        """How to mark a move. It is given an onlooker's views, so it cannot betray a secret."""
        return ()

    def after_change(self) -> None:
        """The match has changed: forget half-made choices."""

    def watches(self) -> Sequence[Watch]:
        return ()

    def on_sight(self, sight: Sight) -> None:
        """An answer to one of the present `watches`."""

    def tick(self) -> bool:
        """Let time pass. True if the screen must be drawn again."""
        return False

    def lights(self) -> Lights:
        view = self.view
        return Lights.of(*view.winners) if view.over else Lights.of(view.turn)

    def lessons(self) -> Iterable[Lesson]:
        """The rules that matter now, the most pressing first. Public facts only."""
        return ()

    def screen_is_private(self) -> bool:
        """Whether only the player to act sees the screen, so that a hint may use their secrets."""
        return False

    def propose(self, move: Move) -> None:
        """A hint or a bot has settled on `move`: make the half-made choices show it."""

    def errand(self, seat: int, move: Move) -> Text | None:
        """What a person must do with real pieces for a bot's move. The bot waits meanwhile."""
        return None

    def carry_out(self, seat: int, move: Move) -> None:
        """Make a bot's move, with its open keys filled in. During an errand, Go calls this."""
        self.play(move)

    def decline_errand(self) -> None:
        """Stop was pressed during an errand."""
        self.bots.refuse_meddling()

    def bot_clock(self) -> float:
        """The seconds that count towards a bot's wait before it moves."""
        return self.room.clock.now() - self.changed_at

    def _changed(self) -> None:
        self.changed_at = self.room.clock.now()
        self.after_change()

    def _with_dealing(self, match: Match[StateT]) -> Match[StateT]:
        while not match.state.over and (move := self.deal(match)):
            match = match.play(move)
        return match

    def _cues_since(self, before: Match[StateT], after: Match[StateT]) -> list[Cue]:
        """The cues of the step's moves in order, less those that a later one outdates."""
        if after.state.over:
            return [Cue(Sound.WIN if after.state.winners else Sound.FAILURE)]
        cues: list[Cue] = []
        while after.previous and after.move and after.length > before.length:
            if move := after.rules.move_seen_by(after.previous.state, after.move, None):
                made = self.cues(after.previous.view(), move, after.view())
                cues[:0] = [cue for cue in made if not (cue.interim and cues)]
            after = after.previous
        return cues
