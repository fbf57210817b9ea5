from pathlib import Path

import click

from games.rules import Refused
from table.taught import LONGEST_NAME, MOST_LABELS
from tableside.commands.output import complain, json_option, report
from tableside.settings import data_folder
from vision.dice.library import Lesson
from vision.dice.reader import DiceReader
from vision.photos import load_photo


@click.command("dice")
@click.argument("name")
@click.argument("shown", metavar="FACE=IMAGE...", nargs=-1, required=True)
@json_option
def command(name: str, shown: tuple[str, ...]) -> None:
    """Learn a set from photos in which every die shows that face. A face may be given twice."""
    pairs = [_split(argument) for argument in shown]
    faces = list(dict.fromkeys(face for face, _file in pairs))
    if not 0 < len(name.strip()) <= LONGEST_NAME:
        raise click.BadParameter(f"a name has 1 to {LONGEST_NAME} characters", param_hint="NAME")
    if not 2 <= len(faces) <= MOST_LABELS:
        raise click.UsageError(f"A set has 2 to {MOST_LABELS} different faces.")
    lesson = Lesson(name, DiceReader())
    failed = False
    for face, file in pairs:
        try:
            dice = lesson.show(face, load_photo(Path(file).expanduser()))
            report({"file": file, "face": face, "dice": dice}, f"{file}: {dice} showing {face}")
        except Refused as refusal:
            failed = True
            report(
                {"file": file, "face": face, "error": str(refusal.reason)},
                f"{file}: {refusal.reason}",
            )
    if failed:
        complain("Nothing was saved.")
        raise SystemExit(1)
    lesson.save(data_folder())
    complain(f"Learned {name.strip()}, with the faces {', '.join(faces)}.")


def _split(argument: str) -> tuple[str, str]:
    face, _equals, file = argument.partition("=")
    if not file or not 0 < len(face.strip()) <= LONGEST_NAME:
        raise click.UsageError(f"Write each photo as FACE=IMAGE, not {argument[:60]!r}.")
    return face.strip(), file
