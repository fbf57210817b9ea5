import click

from kits.image import Image
from table.taught import LONGEST_NAME, MOST_LABELS
from tableside.commands.output import Result, complain, json_option
from tableside.commands.teaching import name_argument, show_each, split_shown
from tableside.settings import data_folder
from vision.dice.library import Lesson
from vision.dice.reader import DiceReader


@click.command("dice")
@name_argument
@click.argument("shown", metavar="FACE=IMAGE...", nargs=-1, required=True)
@json_option
def command(name: str, shown: tuple[str, ...]) -> None:
    """Learn a set from photos in which every die shows that face. A face may be given twice."""
    pairs = [split_shown(argument, _as_face, "FACE=IMAGE") for argument in shown]
    faces = list(dict.fromkeys(face for face, _file in pairs))
    if not 2 <= len(faces) <= MOST_LABELS:
        raise click.UsageError(f"A set has 2 to {MOST_LABELS} different faces.")
    lesson = Lesson(name, DiceReader())

    def show(face: str, image: Image) -> Result:
        dice = lesson.show(face, image)
        return {"dice": dice}, f"{dice} showing {face}"

    show_each(pairs, "face", show)
    lesson.save(data_folder())
    complain(f"Learned {name}, with the faces {', '.join(faces)}.")


def _as_face(typed: str) -> str | None:
    return typed if len(typed) <= LONGEST_NAME else None
