"""The colours of the printed tiles, in the order of the strip's key."""

from games.text import _

COLOUR_NAMES = {
    "red": _("red"),
    "yellow": _("yellow"),
    "blue": _("blue"),
    "orange": _("orange"),
    "violet": _("violet"),
    "green": _("green"),
    "brown": _("brown"),
}
COLOURS = tuple(COLOUR_NAMES)
FEWEST_COLOURS = COLOURS[:5]
"""A taught set has at least these."""
