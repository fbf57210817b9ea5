from pathlib import Path

import click

from games.da_vinci.moves import as_value
from games.rules import Refused
from table.taught import LONGEST_NAME
from tableside.commands.output import complain, json_option, report
from tableside.settings import data_folder
from vision.photos import load_photo
from vision.tiles.library import Lesson


@click.command("tiles")
@click.argument("name")
@click.argument("shown", metavar="VALUE=IMAGE...", nargs=-1, required=True)
@json_option
def command(name: str, shown: tuple[str, ...]) -> None:
    """Learn a box's typeface from photos of one tile each. A value is 0 to 11, or dash."""
    pairs = [_value_and_file(argument) for argument in shown]
    if not 0 < len(name.strip()) <= LONGEST_NAME:
        raise click.BadParameter(f"a name has 1 to {LONGEST_NAME} characters", param_hint="NAME")
    lesson, errors = Lesson(name, data_folder()), 0
    for value, file in pairs:
        fields, words = {"file": file, "value": value}, value
        try:
            lesson.show(value, load_photo(Path(file).expanduser()))
        except Refused as refusal:
            fields["error"] = words = str(refusal.reason)
            errors += 1
        report(fields, f"{file}: {words}")
    if errors:
        complain("Nothing was saved.")
        raise SystemExit(1)
    lesson.save()
    complain(f"Learned {name.strip()}.")


def _value_and_file(argument: str) -> tuple[str, str]:
    value, _equals, file = argument.partition("=")
    try:
        if file:
            return str(as_value(value)), file
    except ValueError:
        pass
    raise click.UsageError(f"Write each photo as 7=IMAGE or dash=IMAGE, not {argument[:60]!r}.")
