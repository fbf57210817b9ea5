"""The choices that have been made towards the next move, and what is still to be asked."""

from dataclasses import dataclass, field
from enum import Enum, auto

from games.da_vinci.moves import Value
from games.da_vinci.state import Phase, Spot, VinciState


class Step(Enum):
    HAND_OVER = auto()
    HAND = auto()
    """A seat's own tiles are typed in, privately."""
    COLOURS = auto()
    DRAW = auto()
    TARGET = auto()
    CALL = auto()
    ANSWER = auto()
    OWN_TILE = auto()
    VALUE = auto()
    """Of the tile that a miss exposes."""
    GAP = auto()
    SHOW = auto()
    CLASH = auto()


@dataclass
class Draft:
    attempt: int
    """Tells the camera that this is a new question."""
    colours: str = ""
    spot: Spot | None = None
    value: Value | None = None
    """The call, or what the exposed tile shows."""
    suggested: Value | None = None
    """By the coach or an unsure camera. Go takes it."""
    values: list[Value] = field(default_factory=list)
    """The winner's tiles, or a hand."""
    stopping: bool = False
    looking: bool = True
    """False once people have overruled the camera."""

    def step(self, view: VinciState, dealt: bool) -> Step:
        if view.phase is Phase.PLACE:
            return Step.GAP if dealt or self.value is not None else Step.VALUE
        if view.phase is Phase.FORFEIT:
            return Step.VALUE if self.spot else Step.OWN_TILE
        if view.phase not in (Phase.GUESS, Phase.GUESS_OR_STOP):
            return {Phase.DEAL: Step.COLOURS, Phase.DRAW: Step.DRAW}.get(view.phase, Step.SHOW)
        if self.stopping:
            return Step.GAP
        if self.spot is None:
            return Step.TARGET
        return Step.CALL if self.value is None else Step.ANSWER

    def erase(self) -> bool:
        """Forget the last choice. False if there was none."""
        if self.colours:
            self.colours = self.colours[:-1]
        elif self.values:
            self.values.pop()
        elif self.value is not None:
            self.value = None
        elif self.spot or self.stopping:
            self.spot, self.stopping = None, False
        else:
            return False
        self.looking, self.suggested = False, None
        return True
