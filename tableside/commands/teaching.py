"""What the teach commands share: their arguments, and saving all or nothing."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click

from games.rules import Refused
from kits.image import Image
from table.taught import LONGEST_NAME
from tableside.commands.output import Result, complain, report
from vision.photos import load_photo

Shown = tuple[str, str]
"""A label, and the file of a photo that shows it."""


def _parse_name(_context: click.Context, _argument: click.Parameter, name: str) -> str:
    if not 0 < len(name.strip()) <= LONGEST_NAME:
        raise click.BadParameter(f"a name has 1 to {LONGEST_NAME} characters")
    return name.strip()


name_argument = click.argument("name", callback=_parse_name)


def split_shown(argument: str, as_label: Callable[[str], str | None], form: str) -> Shown:
    """`as_label` gives None for a wrong label, and `form` says how to write a right one."""
    typed, _equals, file = argument.partition("=")
    label = as_label(typed.strip())
    if not file or not label:
        raise click.UsageError(f"Write each photo as {form}, not {argument[:60]!r}.")
    return label, file


def show_each(shown: Sequence[Shown], key: str, show: Callable[[str, Image], Result]) -> None:
    """Report on each photo, with its label under `key`. Exits after the last if any was refused."""
    failed = False
    for label, file in shown:
        try:
            fields, words = show(label, load_photo(Path(file).expanduser()))
        except Refused as refusal:
            fields, words = {"error": str(refusal.reason)}, str(refusal.reason)
            failed = True
        report({"file": file, key: label, **fields}, f"{file}: {words}")
    if failed:
        complain("Nothing was saved.")
        raise SystemExit(1)
