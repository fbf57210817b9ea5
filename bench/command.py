"""What makes a function a benchmark of `python -m bench`, and the options that they share."""

import sys
from collections import Counter
from collections.abc import Callable

import click

from coach.base import Strength

COUNT = click.IntRange(min=1)
"""The type of each option that says how much to measure."""
STRENGTH = click.Choice([each.value for each in Strength])


def benchmark(
    seed: int | None = None, games: int | None = None
) -> Callable[[Callable[..., None]], click.Command]:
    """Name the function `main`. A shared option that is given a default here is passed to it.

    Its help is its own docstring, or else its module's. It writes its figures with `print`.
    """

    def make(measure: Callable[..., None]) -> click.Command:
        if games is not None:
            click.option("--games", default=games, type=COUNT, help="How many to play.")(measure)
        if seed is not None:
            click.option("--seed", default=seed, help="Of all that is random.")(measure)
        words = measure.__doc__ or sys.modules[measure.__module__].__doc__
        return click.command(help=words)(measure)

    return make


def print_counts(counts: Counter[str]) -> None:
    for name, count in counts.items():
        print(f"{count:7}  {name}")
