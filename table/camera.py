"""What the table knows of its camera: whether it works, what it was taught, and what it read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from games.text import Text
from table.corrections import Corrections
from table.inputs import Part
from table.memory import Memory
from table.preferences import TRAYS
from table.sights import Evidence
from table.sights.dice import Tray

next_serial = count(1).__next__
"""Gives a number that no watch has carried yet, to tell a new question from an old one."""


@dataclass
class CameraState:
    name: str | None
    """None if there is no camera."""
    default_tray: Tray | None
    memory: Memory
    troubles: Mapping[Part, Text]
    taught: Callable[[str], dict[str, tuple[str, ...]]]
    """For a kind of piece, the labels of each taught set, by the set's name."""
    data: Path | None
    """Where corrections are kept."""
    mat_tray: Callable[[], Tray | None] = lambda: None
    """The tray of a mat whose marks were found. It needs no set-up, and wins over one."""
    readings: dict[str, Evidence] = field(default_factory=dict)
    """The last of each kind. In memory only, in case the owner wants to report it."""

    @property
    def works(self) -> bool:
        return self.name is not None and Part.CAMERA not in self.troubles

    @property
    def tray(self) -> Tray | None:
        return self.mat_tray() or self.memory.get(TRAYS).get(self.name or "", self.default_tray)

    def note(self, evidence: Evidence | None) -> Evidence | None:
        if evidence:
            self.readings[evidence.kind] = evidence
        return evidence

    def learn(self, evidence: Evidence | None, piece: int, label: str) -> None:
        """Players have said that this piece of the reading shows `label`."""
        if self.data and evidence and label in evidence.labels and (png := evidence.example(piece)):
            Corrections(self.data, evidence.kind).add(evidence.set_name, label, png)
