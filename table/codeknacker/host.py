"""Runs a game of Die Codeknacker."""

from collections.abc import Iterable, Iterator, Sequence

from coach.base import Hint
from games.codeknacker.moves import GLASS, Claim, Roll
from games.codeknacker.state import KnackerState, Phase
from games.rules import Move
from games.text import Text, _
from table.codeknacker import commentary
from table.codeknacker.card import UNREAD, CodeCard
from table.codeknacker.chips import Chips
from table.codeknacker.choices import KnackerChoices
from table.codeknacker.following import KnackerFollower
from table.codeknacker.race import COUNTING, Race
from table.codeknacker.scanning import stored_scan
from table.codeknacker.searching import AwaitingCard, Claiming, Judging, Paused, Searching
from table.cues import Cue, Lights
from table.dice import Dice, Throw
from table.host import Host
from table.modes.base import Mode
from table.services import Services
from table.sitting import Sitting
from table.tutor import Lesson


class Chasing(Throw):
    def advice(self) -> Sequence[Text]:
        ordinary = _("On an ordinary die, 4, 5 and 6 are the magnifying glass.")
        return [
            _("Roll the die. 1, 2 or 3 moves your detective that far."),
            _("A magnifying glass moves Burt, and starts a search."),
            *[ordinary] * (not self.dice.by_device),
            _("The first detective to reach Burt wins."),
        ]

    def lessons(self) -> Iterator[Lesson]:
        if self.dice.host.view.search is None:
            yield Lesson("chase", _("Roll the die and chase Burt. Whoever reaches him first wins."))


class KnackerHost(Host[KnackerState]):
    has_lessons = True

    def __init__(self, sitting: Sitting[KnackerState], services: Services) -> None:
        super().__init__(sitting, services)
        self.choices = KnackerChoices.read(sitting.choices)
        self.dice = Dice(self, lambda faces: Roll(face=faces[0]), dict.fromkeys("456", GLASS))
        self.race = Race(self, self._change_mode)
        self.card = CodeCard(self, self.race, self.choices, stored_scan(sitting, self.choices))
        self.observers += [self.race, self.card]
        self.chips = Chips(self, self.race, self.card.scan)
        self.follower = KnackerFollower(self.dice, self.race)
        if not sitting.match.length and "counting" not in sitting.notes:
            sitting.note(counting=self.memory.get(COUNTING))

    def mode_now(self) -> Mode:
        self.race.follow_position()
        if self.view.phase is not Phase.SEARCH:
            self.card.partly_read = UNREAD
        if self.view.phase is Phase.ROLL:
            return Chasing(self.dice, 1)
        mode = self._search_mode()
        # A new mode would drop a slap on the screen just as the card is read or a bot claims.
        return (isinstance(mode, Searching) and self.find(Searching)) or mode

    def describe(self, before: KnackerState, move: Move, after: KnackerState) -> Iterable[Cue]:
        return commentary.describe(self.players, before, move, after)

    def task_for_bot(self, move: Move) -> Mode | None:
        return self.dice.task_for_bot(move)

    def play_for_bot(self, move: Move) -> None:
        self.dice.play_for_bot(move)

    def bot_clock(self) -> float:
        """A bot searches while the sand runs, and waits its turn behind anybody who has pressed."""
        if (glass := self.race.glass) is None:
            return super().bot_clock()
        return glass.seconds - glass.left if self.find(Searching) else 0

    @property
    def hint(self) -> Hint | None:
        """On the shared screen, nothing that is still to be found is ever shown."""
        if (hint := super().hint) and self.race.glass:
            return Hint(None, _("Find the first symbol, then look all round it for the second."))
        return hint

    @property
    def hides_code(self) -> bool:
        """Nobody may search while no sand falls. Only a table that judges needs the code then."""
        time_is_up = self.race.glass is not None and not self.race.glass.left
        return isinstance(self.mode, Paused) or (time_is_up and isinstance(self.mode, Claiming))

    def play(self, *moves: Move, correcting: bool = False) -> None:
        super().play(*moves, correcting=correcting)
        if self.view.over:
            self.race.follow_position()

    def overrule(self) -> None:
        """Reverse the verdict on the last step's claim: the table knows better than a misread."""
        *card, claim = self.last_step
        assert isinstance(claim, Claim)
        opposite = not self.race.search.verdicts[-1].right
        self.play(*card, claim.model_copy(update={"right": opposite}), correcting=True)

    def lights(self) -> Lights:
        if self.view.phase is Phase.ROLL:
            return super().lights()
        return Lights(frozenset(self.race.queue), self.race.glass.share if self.race.glass else 1)

    def _change_mode(self) -> None:
        if self.view.phase is not Phase.ROLL:
            self.reset(self._search_mode())

    def _search_mode(self) -> Mode:
        glass, claim = self.race.glass, self.race.claim
        if glass is None or not glass.running:
            return (Paused if glass else AwaitingCard)(self.card)
        if claim is None:
            return Searching(self.card)
        return Judging(self.card) if claim.before_table else Claiming(self.card, self.chips, claim)
