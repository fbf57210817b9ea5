"""How a game is joined to the device."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from display.entry import GameEntry
from display.stage import Stage
from kits.tabletop import Tabletop
from table.sights import Watch
from vision.worker import WatcherFactory

if TYPE_CHECKING:
    from kits.printing import Booklet
    from tableside.rig import Rig


@dataclass(frozen=True)
class Prop:
    """Something that a person would do at the table, as a button of the simulator."""

    key: str
    """A letter on the keyboard, but not the panel's G or S."""
    label: str
    action: Callable[[], object]


@dataclass(frozen=True)
class Edition:
    entry: GameEntry
    shelf_place: int
    play_demo: Callable[["Rig", random.Random], None]
    """Plays a whole game from the home screen, as people at a real table would."""
    watchers: Mapping[type[Watch], WatcherFactory] = field(default_factory=dict)
    """Beyond those for dice, which every game may use."""
    props: Callable[[Stage, Tabletop], Sequence[Prop]] = lambda _stage, _tabletop: ()
    """Asked on every frame of the simulator. It gives none unless a screen of its own is on top."""
    print_kit: Callable[["Booklet"], None] | None = None
