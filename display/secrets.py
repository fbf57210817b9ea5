"""Showing one player's secrets on a screen that everybody shares."""

from display import theme
from display.box import Box
from display.sprites import Pen
from display.theme import Colour
from display.ui import Ui
from games.text import _


def eye(pen: Pen, colour: Colour) -> None:
    lid = [(0.02, 0.5), (0.16, 0.33), (0.33, 0.23), (0.5, 0.2), (0.67, 0.23), (0.84, 0.33)]
    pen.polygon(colour, [*lid, *((1 - x, 1 - y) for x, y in lid)])
    pen.disc(None, (0.5, 0.5), 0.21)
    pen.disc(colour, (0.5, 0.5), 0.11)


def peeking(ui: Ui, box: Box, key: str = "peek") -> bool:
    """Draw the hold-to-peek button, and say whether a finger is on it."""
    ui.button(key, box, _("Hold to peek"), lambda: None, theme.BRASS, eye, 22)
    return ui.held == key
