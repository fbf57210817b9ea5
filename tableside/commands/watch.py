from pathlib import Path

import click

from tableside.commands.output import json_option, report
from tableside.commands.pictures import chosen_set
from tableside.settings import data_folder
from vision.dice.library import open_set
from vision.dice.video import throws_in


@click.command("watch")
@click.argument("video", type=click.Path(path_type=Path))
@click.option("--set", "name", default="pips", help="pips, numerals, or a set that you taught.")
@json_option
def command(video: Path, name: str) -> None:
    """Report each throw of dice in a video, as a game would take it."""
    chosen_set(open_set, name)
    for throw in throws_in(video, name, data_folder()):
        words = f"{throw.at:.2f} s: {' '.join(throw.faces)}"
        report(throw._asdict(), words if throw.sure else f"{words} (unsure)")
