from pathlib import Path

import click

from table.backup import back_up
from table.taught import unreadable_sets
from tableside.commands.output import complain, json_option, report
from tableside.settings import data_folder


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@json_option
def command(file: Path) -> None:
    """Put all games, names, taught sets and settings into one zip file."""
    count = back_up(data_folder(), file)
    for unreadable in unreadable_sets(data_folder()):
        complain(str(unreadable.reason))
    report({"file": str(file), "files": count}, f"Wrote {file}.")
