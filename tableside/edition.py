"""How a game is joined to the device."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from display.entry import GameEntry
from display.screen import Stage
from kits.sheet import Point
from kits.tabletop import Tabletop
from table.sights import Watch
from tableside.driver import Driver
from tableside.people import People
from tableside.plain_demo import play_at_random
from vision.worker import WatcherFactory

if TYPE_CHECKING:
    from kits.printing import Booklet


Drop = Callable[[Point], object]
"""Lays down what was picked up."""


@dataclass(frozen=True)
class Prop:
    """Something that a person would do at the table, as a button of the simulator."""

    key: str
    """A letter on the keyboard, but not the panel's G or S."""
    label: str
    action: Callable[[], object]


@dataclass(frozen=True)
class Edition:
    """`Edition(GameEntry(RULES))` is what a game gets that has no `edition` module."""

    entry: GameEntry
    shelf_place: int = 100
    play_demo: Callable[[Driver, random.Random], None] | None = None
    """Plays a whole game from the home screen. By default people press and throw at random."""
    watchers: Mapping[type[Watch], WatcherFactory] = field(default_factory=dict)
    """Beyond those for dice, which every game may use."""
    props: Callable[[Stage, Tabletop], Sequence[Prop]] = lambda _stage, _tabletop: ()
    """Asked on every frame of the simulator. It gives none unless a screen of its own is on top."""
    print_kit: Callable[["Booklet"], None] | None = None
    people: type[People] | None = None
    """Play it with real pieces, and touch the device only where they must."""
    pick_up: Callable[[Stage, Tabletop, Point], Drop | None] = lambda _stage, _table, _at: None
    """What the simulator's hand takes at that place, if a screen of this game is on top."""

    def demo(self, driver: Driver, luck: random.Random) -> None:
        (self.play_demo or partial(play_at_random, self.entry.rules.name))(driver, luck)
