"""Options that several commands share."""

import re

import click

from display.language import LANGUAGES


def _parse_size(_context: click.Context, _option: click.Parameter, text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{3,4})x(\d{3,4})", text.strip().lower())
    if not found or not (480 <= int(found[1]) <= 3840 and 288 <= int(found[2]) <= 2160):
        raise click.BadParameter("give a size from 480x288 to 3840x2160, such as 1280x720")
    return int(found[1]), int(found[2])


size_option = click.option(
    "--size", metavar="WxH", default="800x480", callback=_parse_size, help="Of the screen."
)
language_option = click.option(
    "--lang", "language", type=click.Choice(list(LANGUAGES), case_sensitive=False)
)
