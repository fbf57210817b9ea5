"""Code Cracker, joined to the device."""

from display.code_cracker.entry import ENTRY
from tableside.edition import Edition
from tableside.editions.code_cracker.demo import play

EDITION = Edition(ENTRY, shelf_place=1, play_demo=play)
