"""Showing the camera the pieces of one's own box."""

from dataclasses import dataclass

from games.text import Text
from table.sights import Sight, Watch
from table.sights.dice import Tray


@dataclass(frozen=True)
class WatchExample(Watch):
    """The pieces in their kind's usual place all show `label`. It is answered with Learned."""

    kind: str
    set_name: str
    label: str
    learned: tuple[str, ...]
    """The labels that were shown before this one, less any that were taken back."""
    last: bool
    attempt: int
    tray: Tray | None = None


@dataclass(frozen=True)
class Learned(Sight):
    problem: Text | None = None
