"""A number with a button on either side."""

from collections.abc import Callable

from display import icons, theme
from display.box import Box
from display.canvas import Words
from display.ui import Ui

_minus = icons.strokes([(0.17, 0.5), (0.83, 0.5)], width=0.16)


def draw_stepper(
    ui: Ui, key: str, box: Box, label: Words, step: Callable[[int], object], size: float = 24
) -> None:
    """`step` is given -1 or 1."""
    less, rest = box.cut_left(58)
    more, words = rest.cut_right(58)
    ui.box(box, theme.DUSK)
    ui.button(f"{key}-less", less, None, lambda: step(-1), icon=_minus)
    ui.text(label, words, size)
    ui.button(f"{key}-more", more, None, lambda: step(1), icon=icons.plus)
