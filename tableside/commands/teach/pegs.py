import click

from games.code_breaker.levels import COLOURS
from kits.image import Image
from tableside.commands.output import Result, complain, json_option
from tableside.commands.teaching import name_argument, show_each, split_shown
from tableside.settings import data_folder
from vision.pegs.library import FEWEST_COLOURS, Lesson
from vision.pegs.locate import find_strip


@click.command("pegs")
@name_argument
@click.argument("shown", metavar="COLOUR=IMAGE...", nargs=-1, required=True)
@json_option
def command(name: str, shown: tuple[str, ...]) -> None:
    """Learn a set from photos in which every piece on the guess strip stands for that colour."""
    form = f"COLOUR=IMAGE (the colours are: {', '.join(COLOURS)})"
    pairs = [split_shown(argument, _as_colour, form) for argument in shown]
    if missing := [colour for colour in FEWEST_COLOURS if colour not in dict(pairs)]:
        raise click.UsageError(f"Even the easy level needs these too: {', '.join(missing)}.")
    lesson = Lesson(name)

    def show(colour: str, image: Image) -> Result:
        pegs = lesson.show(colour, find_strip(image))
        return {"pegs": pegs}, f"{pegs} for {colour}"

    show_each(pairs, "colour", show)
    lesson.save(data_folder())
    complain(f"Learned {name}.")


def _as_colour(typed: str) -> str | None:
    return typed.lower() if typed.lower() in COLOURS else None
