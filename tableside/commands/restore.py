from pathlib import Path

import click

from table.backup import restore
from tableside.commands.output import json_option, report
from tableside.settings import data_folder
from tableside.single_instance import single_instance


@click.command("restore")
@click.argument("file", type=click.Path(path_type=Path))
@json_option
def command(file: Path) -> None:
    """Replace this device's data by a backup's. The old data is set aside, not deleted."""
    with single_instance(data_folder()):
        aside = restore(data_folder(), file)
    words = f"Restored {file}." + (f" What was here before is in {aside}." if aside else "")
    report({"file": str(file), "set_aside": aside and str(aside)}, words)
