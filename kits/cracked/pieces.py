"""The labels of the playing cards. A number card's is its colour and digit, such as "red-7"."""

from games.text import _

COLOURS = ("red", "blue", "yellow", "purple")
NUMBERS = tuple(f"{colour}-{digit}" for colour in COLOURS for digit in range(10))
SPECIAL_NAMES = {
    "plus2": _("+2"),
    "swap": _("Swap"),
    "reverse": _("Reverse"),
    "skip": _("Skip turn"),
    "gift": _("Gift"),
    "reset": _("Reset"),
    "joker": _("Joker"),
}
PLAYING_CARDS = (*NUMBERS, *SPECIAL_NAMES)
