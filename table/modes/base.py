"""What a mode is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from games.rules import Move
from games.text import Text
from table.sights import Sight, Watch
from table.tutor import Lesson

Action = Callable[[], object]


class Command(NamedTuple):
    """What Go or Stop does now, such as `Command(_("Draw a card"), draw)`."""

    label: Text
    action: Action | None = None
    """Without one the button is drawn flat, and a press is refused."""
    refusal: Text | None = None
    """Why it is refused, if the prompt does not say so."""


class Observer:
    """Follows the camera and the clock. A host keeps those that must outlast a move."""

    def watches(self) -> Sequence[Watch]:
        return ()

    def on_sight(self, sight: Sight) -> None:
        """Called with the answer to any present watch, also another observer's."""

    def tick(self) -> bool:
        """Let time pass. True if the screen must be drawn again."""
        return False

    def on_take_back(self) -> None:
        """Called after a step was taken back."""


class Mode(Observer, ABC):
    """One thing that the table waits for, with its half-made choices. Every move ends it.

    A press or tap that raises Refused leaves all modes as they were.
    """

    viewer: int | None = None
    """The one seat that may see this mode. The screen is handed over first, and keeps silent."""
    wait_s = 0.0
    """For how long Go and Stop are ignored at first."""

    @abstractmethod
    def prompt(self) -> Text:
        """What the table is waiting for, in a few words."""

    def seat(self, to_act: int | None) -> int | None:
        """Who is asked. Their name stands before the prompt, and their button is lit."""
        return to_act

    def go(self) -> Command | None:
        return None

    def stop(self) -> Command | None:
        return None

    def back(self) -> bool:
        """Undo a half-made choice. On False an opened mode closes, or a move is taken back."""
        return False

    def on_player_button(self, button: int, at: float) -> None:
        """`button` counts from 0, and is shared by the seats `button` and `button + 4`."""

    def advice(self) -> Sequence[Text]:
        """The answer to "what can I do now?". With none, the mode beneath answers."""
        return ()

    def lessons(self) -> Iterable[Lesson]:
        """The rules that matter now, the most pressing first. Public facts only."""
        return ()

    def propose(self, move: Move) -> None:
        """A hint or a bot has settled on `move`: select what it selects."""
