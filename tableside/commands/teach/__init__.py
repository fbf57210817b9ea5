import click

from tableside.commands import LazyGroup
from tableside.commands.output import json_option


@click.group("teach", cls=LazyGroup, package=__name__)
@json_option
def command() -> None:
    """Learn your own pieces from photos."""
