"""Code Cracker, joined to the device."""

from display.code_cracker.entry import ENTRY
from kits.code_cracker.booklet import print_kit
from table.sights.safes import WatchSafes
from tableside.edition import Edition
from tableside.editions.code_cracker.demo import play
from tableside.editions.code_cracker.props import props
from vision.safes.watcher import SafeWatcher

EDITION = Edition(
    ENTRY,
    shelf_place=1,
    play_demo=play,
    watchers={WatchSafes: SafeWatcher},
    props=props,
    print_kit=print_kit,
)
