"""Showing one player's secrets on a screen that everybody shares."""

from display import icons, theme
from display.box import Box
from display.sprites import Pen
from display.theme import Colour
from display.ui import Action, Ui
from games.text import _


def eye(pen: Pen, colour: Colour) -> None:
    lid = [(0.02, 0.5), (0.16, 0.33), (0.33, 0.23), (0.5, 0.2), (0.67, 0.23), (0.84, 0.33)]
    pen.polygon(colour, [*lid, *((1 - x, 1 - y) for x, y in lid)])
    pen.disc(None, (0.5, 0.5), 0.21)
    pen.disc(colour, (0.5, 0.5), 0.11)


def draw_hand_over(ui: Ui, area: Box, seat: int, name: str, ready: Action) -> None:
    """Stands between one player's private view and the next. Go should call `ready` too."""
    footer, rest = area.cut_bottom(66)
    badge, rest = rest.centred(rest.w, 260).cut_top(110)
    title, note = rest.cut_top(70)
    ui.seat_badge(seat, badge.centred(104))
    ui.heading(_("Turn the screen to {name}", name=name[:24]), title, 42)
    ui.text(_("Everybody else, look away."), note, 26, theme.MIST)
    ui.button(
        "go", footer.centred(420, footer.h), _("Only I can see it"), ready, theme.GO, icons.go
    )


def peeking(ui: Ui, box: Box, key: str = "peek") -> bool:
    """Draw the hold-to-peek button, and say whether a finger is on it."""
    ui.button(key, box, _("Hold to peek"), lambda: None, theme.BRASS, eye, 22)
    return ui.held == key
