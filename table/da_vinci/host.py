"""Runs a game of Da Vinci Code. This part is the same whoever holds the tiles."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence

from games.da_vinci.moves import COLOURS, Colour, Draw, Guess, Place, Stop, Value
from games.da_vinci.rules import what_comes_next
from games.da_vinci.state import Phase, Spot, VinciState
from games.errors import Refused
from games.rules import Move
from games.text import Text
from table.cues import Cue, Lights
from table.da_vinci import commentary
from table.da_vinci.draft import Draft, Step
from table.da_vinci.notes import Notes
from table.host import Host
from table.room import Room
from table.sitting import Sitting
from table.tutor import Lesson

BY_HAND, BY_DEVICE, CAMERA = "tap", "device", "camera:"
"""Who handles the tiles. CAMERA is followed by the name of a set."""
OWN_TILES = "Da Vinci Code"
"""The set that is taught on screen."""


class VinciHost(Host[VinciState]):
    dealt: bool

    def __init__(self, room: Room, sitting: Sitting[VinciState]) -> None:
        super().__init__(room, sitting)
        self.draft = Draft(room.next_serial())
        self.notes = Notes(self)
        self.holder: int | None = None
        """The seat to which the screen has been turned."""

    @property
    def step(self) -> Step:
        return self.draft.step(self.view, self.dealt)

    @property
    def asked(self) -> int:
        """The seat that has to do something."""
        return self.view.turn

    @abstractmethod
    def choose_value(self, value: Value) -> None: ...

    @abstractmethod
    def choose_gap(self, at: int) -> None: ...

    def choose_colour(self, colour: Colour) -> None:
        self.play(Draw(colour=colour))

    def choose_tile(self, spot: Spot) -> None:
        self.draft.spot, self.draft.value, self.draft.suggested = spot, None, None

    def go(self) -> None:
        colours = [colour for colour in COLOURS if self.view.in_pool(colour)]
        if self.step is Step.HAND_OVER:
            self.holder = self.view.turn
        elif self.step is Step.DRAW and len(colours) == 1:
            self.choose_colour(colours[0])
        elif self.step in (Step.CALL, Step.VALUE) and self.draft.suggested is not None:
            self.choose_value(self.draft.suggested)
        else:
            raise Refused(self.prompt())

    def stop(self) -> None:
        if self.step not in (Step.TARGET, Step.CALL):
            raise Refused(self.prompt())
        if self.view.phase is not Phase.GUESS_OR_STOP:
            raise Refused(what_comes_next(self.view))
        if self.view.drawn:
            self.draft.spot, self.draft.stopping = None, True
        else:
            self.play(Stop())

    def back(self) -> None:
        if self.bots.seat is not None or not self.draft.erase():
            self.take_back()

    def after_change(self) -> None:
        self.draft = Draft(self.room.next_serial())

    def tick(self) -> bool:
        return self.notes.tick()

    def screen_is_private(self) -> bool:
        return self.holder == self.view.turn

    def propose(self, move: Move) -> None:
        by_bot = self.bots.seat is not None
        if isinstance(move, Guess) and (by_bot or self.step in (Step.TARGET, Step.CALL)):
            self.draft.spot = (move.player, move.tile)
            self.draft.suggested, self.draft.value = move.value, move.value if by_bot else None
        elif isinstance(move, Place) and by_bot:
            self.draft.stopping, self.draft.value = True, move.value

    def lights(self) -> Lights:
        return super().lights() if self.view.over else Lights.of(self.asked)

    def cues(self, before: VinciState, move: Move, after: VinciState) -> Iterable[Cue]:
        return commentary.cues(before, move, after, self.dealt)

    def prompt(self) -> Text:
        return commentary.prompt(self.step, self.view, self.draft)

    def advice(self) -> Sequence[Text]:
        return commentary.advice(self.step, self.view)

    def lessons(self) -> Iterable[Lesson]:
        return commentary.lessons(self.step, self.view)
