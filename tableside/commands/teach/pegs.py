from pathlib import Path

import click

from games.code_breaker.levels import COLOURS
from games.rules import Refused
from table.taught import LONGEST_NAME
from tableside.commands.output import complain, json_option, report
from tableside.settings import data_folder
from vision.pegs.library import FEWEST_COLOURS, Lesson
from vision.pegs.locate import find_strip
from vision.photos import load_photo


@click.command("pegs")
@click.argument("name")
@click.argument("shown", metavar="COLOUR=IMAGE...", nargs=-1, required=True)
@json_option
def command(name: str, shown: tuple[str, ...]) -> None:
    """Learn a set from photos in which every piece on the guess strip stands for that colour."""
    pairs = [_split(argument) for argument in shown]
    if not 0 < len(name.strip()) <= LONGEST_NAME:
        raise click.BadParameter(f"a name has 1 to {LONGEST_NAME} characters", param_hint="NAME")
    if missing := [colour for colour in FEWEST_COLOURS if colour not in dict(pairs)]:
        raise click.UsageError(f"Even the easy level needs these too: {', '.join(missing)}.")
    lesson = Lesson(name)
    failed = False
    for colour, file in pairs:
        fields = {"file": file, "colour": colour}
        try:
            pegs = lesson.show(colour, find_strip(load_photo(Path(file).expanduser())))
            report({**fields, "pegs": pegs}, f"{file}: {pegs} for {colour}")
        except Refused as refusal:
            failed = True
            report({**fields, "error": str(refusal.reason)}, f"{file}: {refusal.reason}")
    if failed:
        complain("Nothing was saved.")
        raise SystemExit(1)
    lesson.save(data_folder())
    complain(f"Learned {name.strip()}.")


def _split(argument: str) -> tuple[str, str]:
    colour, _equals, file = argument.partition("=")
    if not file or colour.strip().lower() not in COLOURS:
        raise click.UsageError(
            f"Write each photo as COLOUR=IMAGE, not {argument[:60]!r}. "
            f"The colours are: {', '.join(COLOURS)}."
        )
    return colour.strip().lower(), file
