"""Rows of questions, each with its answers side by side."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from display import icons, theme
from display.box import Box
from display.entry import Question
from display.ui import Ui

_ROW = 76
_MOST_SIDE_BY_SIDE = 4


def draw_questions(
    ui: Ui,
    area: Box,
    questions: Sequence[Question],
    answers: Mapping[str, str],
    answer: Callable[[str, str], object],
) -> None:
    """Five questions fit between a title and a footer."""
    area = area._replace(h=min(area.h, len(questions) * (_ROW + theme.GAP)))
    for question, row in zip(questions, area.rows(len(questions)), strict=True):
        label, cells = row.cut_left(136)
        ui.heading(question.label, label.inset(4, 0), 24, theme.MIST, "left")
        values, chosen = list(question.answers), answers[question.key]
        if len(values) > _MOST_SIDE_BY_SIDE:
            # The arrow turns to the next few answers by choosing the first of them.
            first = values.index(chosen) // _MOST_SIDE_BY_SIDE * _MOST_SIDE_BY_SIDE
            following = values[first + _MOST_SIDE_BY_SIDE :] or values
            more, cells = cells.cut_right(52)
            turn = partial(answer, question.key, following[0])
            ui.button(f"{question.key}-more", more, None, turn, icon=icons.right)
            values = values[first : first + _MOST_SIDE_BY_SIDE]
        for value, cell in zip(values, cells.columns(len(values)), strict=True):
            choose = partial(answer, question.key, value)
            ui.option(
                f"{question.key}={value}", cell, question.answers[value], value == chosen, choose
            )
