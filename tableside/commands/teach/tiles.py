import click

from games.da_vinci.moves import as_value
from kits.image import Image
from tableside.commands.output import Result, complain, json_option
from tableside.commands.teaching import name_argument, show_each, split_shown
from tableside.settings import data_folder
from vision.tiles.library import Lesson


@click.command("tiles")
@name_argument
@click.argument("shown", metavar="VALUE=IMAGE...", nargs=-1, required=True)
@json_option
def command(name: str, shown: tuple[str, ...]) -> None:
    """Learn a box's typeface from photos of one tile each. A value is 0 to 11, or dash."""
    pairs = [split_shown(argument, _as_value, "7=IMAGE or dash=IMAGE") for argument in shown]
    lesson = Lesson(name, data_folder())

    def show(value: str, image: Image) -> Result:
        lesson.show(value, image)
        return {}, value

    show_each(pairs, "value", show)
    lesson.save()
    complain(f"Learned {name}.")


def _as_value(typed: str) -> str | None:
    try:
        return str(as_value(typed))
    except ValueError:
        return None
