"""Die Codeknacker, joined to the device."""

from display.codeknacker.entry import ENTRY
from kits.codeknacker.booklet import print_kit
from table.sights.boards import WatchBoard, WatchCard, WatchChips, WatchView
from tableside.edition import Edition
from tableside.editions.codeknacker.people import KnackerPeople
from tableside.editions.codeknacker.props import pick_up, props
from vision.boards.chips import ChipWatcher
from vision.boards.watchers import BoardWatcher, CardWatcher, ViewWatcher

EDITION = Edition(
    ENTRY,
    shelf_place=2,
    play_demo=lambda rig, luck: KnackerPeople(rig, luck, break_rules=False).play(),
    people=KnackerPeople,
    watchers={
        WatchView: ViewWatcher,
        WatchBoard: BoardWatcher,
        WatchCard: CardWatcher,
        WatchChips: ChipWatcher,
    },
    props=props,
    pick_up=pick_up,
    print_kit=print_kit,
)
