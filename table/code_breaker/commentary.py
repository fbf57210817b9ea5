"""What the device says about a game of Code Breaker."""

from collections.abc import Iterator

from games.code_breaker.rules import repeat_rule
from games.code_breaker.state import BreakerState
from games.text import Text, _
from table.tutor import Lesson


def advice(state: BreakerState, marking: bool, by_camera: bool) -> list[Text]:
    marks = _(
        "A black mark is a right colour in the right place. A white mark is a right colour "
        "in another place. Their order tells nothing."
    )
    if marking or state.contradiction:
        return [
            marks,
            _("Count the black marks first. Each peg of the secret counts only once."),
            _("Was an earlier hint wrong? Tap it, and correct it."),
            repeat_rule(state.level),
        ]
    if by_camera:
        laying = _(
            "Lay a row on the strip and press Go. If a peg is misread, tap it, then its colour."
        )
    else:
        laying = _("Tap a place, then a colour. Tap a peg twice to take it out. Go plays the row.")
    copying = _("Tap an earlier peg to copy its colour, or the button beside a row to copy it all.")
    return [laying, copying, marks, repeat_rule(state.level)]


def lessons(state: BreakerState, marking: bool, by_camera: bool) -> Iterator[Lesson]:
    if state.contradiction:
        return
    if marking:
        words = _(
            "Give the hint. Black: right colour, right place. White: right colour, wrong place."
        )
        yield Lesson("give-hint", words)
        return
    if state.rows_left == 1:
        yield Lesson("last-row", _("This is the last row, so every place needs a peg."))
    if not state.rows and by_camera:
        yield Lesson("strip", _("Find the secret code! Lay a guess on the strip, and press Go."))
    elif not state.rows:
        yield Lesson("lay", _("Find the secret code! Tap colours to make a guess, and press Go."))
    else:
        words = _("Black: a right colour in the right place. White: a right colour elsewhere.")
        yield Lesson("marks", words)
        yield Lesson("copy", _("Tap an old peg to copy it, or the button on its left for the row."))
        yield Lesson("gaps", _("You may leave gaps, and use a colour as often as you like."))
