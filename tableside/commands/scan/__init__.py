import click

from tableside.commands import LazyGroup
from tableside.commands.output import json_option


@click.group("scan", cls=LazyGroup, package=__name__)
@json_option
def command() -> None:
    """Read pieces in photos."""
