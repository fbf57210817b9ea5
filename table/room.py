"""What every game at this table shares: the clock, the store, and the state of the parts."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field

from games.text import Text
from table.clock import Clock
from table.corrections import Corrections
from table.cues import Cue, Sound
from table.inputs import Part
from table.memory import Memory
from table.notices import Notices
from table.preferences import TRAYS
from table.sights import Evidence
from table.sights.dice import Tray
from table.store import Store

_MOST_NOTICES = 2
"""That fit on the banner. The others show once these are read."""


@dataclass
class Room:
    clock: Clock
    store: Store
    memory: Memory
    notices: Notices
    taught: Callable[[str], dict[str, tuple[str, ...]]]
    """For a kind of piece, the labels of each taught set, by the set's name."""
    seeds: random.Random = field(default_factory=random.SystemRandom)
    camera_name: str | None = None
    """None if there is no camera."""
    default_tray: Tray | None = None
    can_speak: bool = False
    readings: dict[str, Evidence] = field(default_factory=dict)
    """The last of each kind. In memory only, in case the owner wants to report it."""
    has_panel: bool = False
    switching_off: bool = False
    """Set to end the program, and on the box to cut the power."""
    troubles: dict[Part, Text] = field(default_factory=dict)
    cues: list[Cue] = field(default_factory=list)
    """Waiting for the main loop to play them."""
    _serial: int = 0

    @property
    def camera_works(self) -> bool:
        return self.camera_name is not None and Part.CAMERA not in self.troubles

    @property
    def tray(self) -> Tray | None:
        return self.memory.get(TRAYS).get(self.camera_name or "", self.default_tray)

    def cue(self, sound: Sound | None = None, words: Text | None = None) -> None:
        self.cues.append(Cue(sound, words))

    def note(self, evidence: Evidence | None) -> Evidence | None:
        if evidence:
            self.readings[evidence.kind] = evidence
        return evidence

    def learn(self, evidence: Evidence | None, piece: int, label: str) -> None:
        """Players have said that this piece of the reading shows `label`."""
        store = self.store.database.path
        if store and evidence and label in evidence.labels and (example := evidence.example(piece)):
            Corrections(store.parent, evidence.kind).add(evidence.set_name, label, example)

    def next_serial(self) -> int:
        """A number that no watch has carried yet, to tell a new question from an old one."""
        self._serial += 1
        return self._serial

    def warnings(self) -> list[Text]:
        trouble = self.store.database.trouble
        news = dict.fromkeys(loss.headline() for loss in self.notices.unread()[:_MOST_NOTICES])
        return [*([trouble] if trouble else []), *news, *self.troubles.values()]
