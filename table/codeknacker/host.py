"""Runs a game of Die Codeknacker."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from coach.base import Hint
from games.codeknacker import kit
from games.codeknacker.moves import CODE_LENGTH, DIE, FACES, GLASS, Card, Cell, Claim, Roll, Timeout
from games.codeknacker.state import KnackerState, Phase, Search
from games.errors import Refused
from games.rules import Move
from games.text import Text, _
from table.coaching import Coaching
from table.codeknacker import commentary
from table.codeknacker.dealing import deal_code
from table.codeknacker.race import Race
from table.codeknacker.scanning import ON_SCREEN, stored_scan
from table.codeknacker.timing import TIMING, Sand
from table.cues import Cue, Lights, Sound
from table.host import Host
from table.hourglass import Hourglass
from table.rolls import BY_HAND, Faces, RollTaker
from table.room import Room
from table.sights import Sight, Watch
from table.sights.boards import ChipsSeen, CodeCardSeen, WatchCard, WatchChips
from table.sights.dice import DiceSeen
from table.sitting import Sitting
from table.tutor import Lesson

REAL_CARDS = "real"
"""The other answers to the choice "cards" are the kit's sides, dealt on screen."""
_LATE_PRESS_S = 0.15
"""A press at the last grain may be this long on its way."""


class _DiscreetCoaching(Coaching):
    """On the shared screen, nothing that is still to be found is ever shown."""

    @property
    def hint(self) -> Hint | None:
        hint = super().hint
        if hint and self._host.view.phase is Phase.SEARCH:
            return Hint(None, _("Find the first symbol, then look all round it for the second."))
        return hint


class KnackerHost(Host[KnackerState]):
    def __init__(self, room: Room, sitting: Sitting[KnackerState]) -> None:
        super().__init__(room, sitting)
        self.coaching = _DiscreetCoaching(self)
        choices = sitting.choices
        aliases = dict.fromkeys("456", GLASS)
        self.rolls = RollTaker(room, choices.get("dice", BY_HAND), FACES, aliases, self._rolled)
        self.on_screen = choices.get("board") == ON_SCREEN
        self.deals = self.on_screen or choices.get("cards") in kit.NAMES
        self.scan = stored_scan(sitting)
        self.race = Race(room.clock)
        self.sand = Sand(room, sitting)
        self._unread: list[str | None] = [None] * CODE_LENGTH
        self._alarmed = False

    @property
    def hourglass(self) -> Hourglass | None:
        """It is turned as soon as a card shows, which may be before the card is read."""
        return None if self.view.phase is Phase.ROLL else self.sand.of(self.view.glasses)

    @property
    def search(self) -> Search:
        return self.view.search or Search(None)

    @property
    def code(self) -> Sequence[str | None]:
        """As much of the card as is known."""
        return self.search.code or self._unread

    @property
    def table_judges(self) -> bool:
        return self.view.board is None or self.search.code is None

    @property
    def last_move(self) -> Move | None:
        """The move that can still be corrected."""
        with suppress(Refused):
            return self.sitting.match.history(since=self.sitting.before_last_step.length)[-1][1]
        return None

    def time_for_cell(self) -> float | None:
        """How long the finder still has. None if no cell is awaited."""
        if self.race.finder is None or self.race.cell or self.table_judges:
            return None
        return self.race.since + self.room.memory.get(TIMING).claim - self.room.clock.now()

    def wait_left(self, seat: int, at: float) -> float:
        """How much longer the seat's handicap lasts."""
        glass, wait = self.hourglass, self.room.memory.get(TIMING).wait_of(self.players[seat])
        return wait - (glass.seconds - glass.left_at(at)) if glass and wait else 0

    def on_player_button(self, button: int, at: float) -> None:
        glass = self.hourglass
        if glass is None or button not in self.bots.people or self.search.verdict_on(button):
            return
        if glass.started_at is None:
            raise Refused(self.prompt())
        if at < glass.started_at or glass.left_at(at) < 0:
            return
        if self.wait_left(button, at) > 0:
            raise Refused(_("{name} must still wait.", name=self.players[button]))
        self.race.press(button, at)
        self.room.cue(Sound.QUESTION)

    def pick_cell(self, cell: Cell) -> None:
        self.race.tap(cell)
        self._claim_if_complete()

    def pick_length(self, length: int) -> None:
        self.race.length = length
        self._claim_if_complete()

    def correct_roll(self, face: str) -> None:
        before = self.last_move
        self.play(Roll(face=face), correcting=True)
        if isinstance(before, Roll):
            self.rolls.corrected((before.face,), 0, face)

    def correct_code(self, symbols: Sequence[str | None]) -> None:
        if self.search.verdicts:
            raise Refused(_("Take the claims back before you change the card."))
        self._unread = list(symbols)
        if len(code := tuple(filter(None, symbols))) == CODE_LENGTH:
            self.play(Card(code=code), correcting=self.view.phase is Phase.SEARCH)

    def overrule(self) -> None:
        """The table knows better than a misread board."""
        if isinstance(claim := self.last_move, Claim):
            opposite = not self.search.verdicts[-1].right
            self.play(claim.model_copy(update={"right": opposite}), correcting=True)

    def go(self) -> None:
        if self.view.phase is Phase.ROLL:
            self._roll()
        elif self.hourglass is None:
            self._begin_search()
        elif not self.hourglass.running:
            self.hourglass.start()
            self.race.since = self.room.clock.now()
            self._turn_card_if_unreadable()
        elif self.race.finder is None:
            self.sand.pause()
        else:
            self._judge(right=True)

    def stop(self) -> None:
        if self.hourglass is None:
            raise Refused(self.prompt())
        if self.race.finder is None:
            self._play_in_search(Timeout())
        else:
            self._judge(right=False)

    def back(self) -> None:
        if self.rolls.slots:
            self.rolls.dismiss()
        elif self.race.finder is not None:
            self.race.drop([self.race.finder])
        else:
            self.take_back()
            self.rolls.dismiss()
            if self.view.phase is Phase.CARD or self.bots.strengths:
                self.sand.pause()

    def after_change(self) -> None:
        view = self.view
        self.rolls.expect(1 if view.phase is Phase.ROLL and not view.over else 0)
        self.sand.forget_after(view.glasses)
        if view.phase is Phase.SEARCH:
            self.sand.reopen(view.glasses)
            self.race.drop([verdict.player for verdict in self.search.verdicts])
            if self.race.length not in self.search.cards_left:
                self.race.length = None
            return
        self.race.drop(self.race.queue)
        self._unread = [None] * CODE_LENGTH
        if view.phase is Phase.ROLL:
            self.sand.pause()

    def tick(self) -> bool:
        glass = self.hourglass
        if glass is None or not glass.running:
            return False
        if glass.tick_is_due():
            self.room.cue(Sound.TICK)
        if not glass.left and not self._alarmed:
            self.room.cue(Sound.ALARM)
        self._alarmed = not glass.left
        time_for_cell = self.time_for_cell()
        if time_for_cell is not None and time_for_cell < 0:
            self.room.cue(words=_("Too slow."))
            self._claim(self.race.length or self.search.cards_left[0], right=False)
        elif not self.race.queue and glass.left_at(self.room.clock.now()) < -_LATE_PRESS_S:
            self._play_in_search(Timeout())
        else:
            self.sand.save_if_due()
            return False
        return True

    def lights(self) -> Lights:
        glass = self.hourglass
        if self.view.over or self.view.phase is Phase.ROLL:
            return super().lights()
        return Lights(frozenset(self.race.queue), glass.share if glass else 1)

    def watches(self) -> Sequence[Watch]:
        watches: list[Watch] = list(self.rolls.watches())
        view, glass = self.view, self.hourglass
        if not self.room.camera_name or (glass and not glass.running):
            return watches
        if view.phase is Phase.CARD and not self.deals:
            cards = (
                move for _b, move, _a in self.sitting.match.history() if isinstance(move, Card)
            )
            previous = [None, *(card.code for card in cards)][-1]
            watches.append(
                WatchCard(self.scan, view.glasses, previous, bool(glass), self.room.tray)
            )
        if self.scan and self.race.finder is not None:
            watches.append(WatchChips(self.scan, self.sitting.match.length * 4 + self.race.finder))
        return watches

    def on_sight(self, sight: Sight) -> None:
        if isinstance(sight, DiceSeen):
            self.rolls.on_sight(sight)
        elif isinstance(sight, ChipsSeen):
            self.race.see(sight.chips, [verdict.cell for verdict in self.search.verdicts])
            self._claim_if_complete()
        elif isinstance(sight, CodeCardSeen):
            if self.hourglass is None:
                self._begin_search(sight.at)
            elif sight.symbols:
                known = zip(self._unread, sight.symbols, strict=True)
                self.correct_code([old or new for old, new in known])

    def cues(self, before: KnackerState, move: Move, after: KnackerState) -> Iterable[Cue]:
        return commentary.cues(self.players, before, move, after)

    def advice(self) -> Sequence[Text]:
        return commentary.advice(self.view)

    def lessons(self) -> Iterable[Lesson]:
        return () if self.race.queue else commentary.lessons(self.view)

    def prompt(self) -> Text:
        if self.view.phase is Phase.ROLL:
            return self.rolls.prompt()
        if self.hourglass is None:
            if self.deals:
                return _("All ready? Go shows the card.")
            if self.room.camera_works:
                return _("Turn over a card beside the board.")
            return _("Turn over a card, and press Go.")
        if not self.hourglass.running:
            return _("The sand is paused. Go lets it run.")
        if self.race.finder is None:
            return _("Find {n} or more, and slap your button!", n=self.search.cards_left[0])
        if self.time_for_cell() is not None:
            return _("Tap your first symbol.")
        return _("Is the claim right?") if self.race.length else _("How many did you find?")

    def errand(self, seat: int, move: Move) -> Text | None:
        if not isinstance(move, Roll) or self.rolls.by_device:
            return None
        return self.rolls.prompt() if self.rolls.slots else _("Throw the die for the bot.")

    def carry_out(self, seat: int, move: Move) -> None:
        if isinstance(move, Roll):
            self._roll()
        else:
            self.play(move)

    def bot_clock(self) -> float:
        """A bot searches while the sand runs, and waits its turn behind anybody who has pressed."""
        glass = self.hourglass
        if glass is None:
            return super().bot_clock()
        return glass.seconds - glass.left if glass.running and not self.race.queue else 0

    def _roll(self) -> None:
        if not self.rolls.by_device:
            self.rolls.go()
            return
        rolls = sum(isinstance(move, Roll) for _b, move, _a in self.sitting.match.history())
        self._rolled((self.sitting.luck(f"roll {rolls}").choice(DIE),))

    def _rolled(self, faces: Faces) -> None:
        self.play(Roll(face=faces[0]))

    def _begin_search(self, at: float | None = None) -> None:
        self.sand.turn_over(self.view.glasses, at)
        self.room.cue(Sound.READ)
        self._turn_card_if_unreadable()

    def _turn_card_if_unreadable(self) -> None:
        """Otherwise the card's move waits for the camera, while the sand already runs."""
        if self.view.phase is not Phase.CARD:
            return
        if self.deals:
            side = self.sitting.choices.get("cards", kit.SYMBOLS)
            self.play(Card(code=deal_code(self.view, side, self.sitting.luck)))
        elif self.scan is None:
            self.play(Card(code=None))

    def _claim_if_complete(self) -> None:
        if self.race.cell and self.race.length and not self.table_judges:
            self._claim(self.race.length)

    def _judge(self, right: bool) -> None:
        if not self.table_judges or self.race.length is None:
            raise Refused(self.prompt())
        self._claim(self.race.length, right)

    def _claim(self, length: int, right: bool | None = None) -> None:
        if (finder := self.race.finder) is not None:
            self._play_in_search(
                Claim(player=finder, length=length, cell=self.race.cell, right=right)
            )

    def _play_in_search(self, move: Move) -> None:
        unread = [Card(code=None)] if self.view.phase is Phase.CARD else []
        self.play(*unread, move)
