"""Code Cracker, joined to the device."""

from display.code_cracker.entry import ENTRY
from kits.code_cracker.booklet import print_kit
from table.sights.safes import WatchMarkers, WatchSafes
from tableside.edition import Edition
from tableside.editions.code_cracker.demo import play
from tableside.editions.code_cracker.people import CrackerPeople
from tableside.editions.code_cracker.props import pick_up, props
from vision.safes.watcher import MarkerWatcher, SafeWatcher

EDITION = Edition(
    ENTRY,
    shelf_place=1,
    play_demo=play,
    people=CrackerPeople,
    watchers={WatchSafes: SafeWatcher, WatchMarkers: MarkerWatcher},
    props=props,
    pick_up=pick_up,
    print_kit=print_kit,
)
