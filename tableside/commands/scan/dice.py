from pathlib import Path

import click

from table.sights.dice import Die
from tableside.commands.output import Result, json_option
from tableside.commands.pictures import (
    Annotations,
    Photo,
    chosen_set,
    images_argument,
    scan_each,
    timed,
)
from vision.dice.annotate import annotated
from vision.dice.library import open_set
from vision.dice.reader import DiceReader, Reading


@click.command("dice")
@images_argument
@click.option("--set", "name", default="pips", help="pips, numerals, or a set that you taught.")
@click.option(
    "--annotate",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write pictures of what was seen into this folder.",
)
@json_option
def command(images: tuple[str, ...], name: str, annotate: Path | None) -> None:
    """Read the dice in photos, or in folders of photos."""
    dice_set = chosen_set(open_set, name)
    reader = DiceReader()
    annotations = Annotations(annotate) if annotate else None

    def scan(photo: Photo) -> Result:
        reading, ms = timed(lambda: reader.read(photo.image, dice_set))
        if annotations:
            annotations.write(photo.path, annotated(photo.image, reading))
        dice = [_as_fields(die, photo) for die in reading.dice]
        return {"dice": dice, "sure": reading.sure, "ms": ms}, _in_words(reading)

    scan_each(images, scan)


def _as_fields(die: Die, photo: Photo) -> dict[str, object]:
    return {"face": die.face, **photo.fields((die.x, die.y, die.size), die.confidence, die.sure)}


def _in_words(reading: Reading) -> str:
    faces = " ".join(die.face if die.sure else f"{die.face}?" for die in reading.dice) or "no dice"
    if reading.hand:
        return f"{faces} (unsure: there may be a hand in the picture)"
    return faces if reading.sure else f"{faces} (unsure)"
