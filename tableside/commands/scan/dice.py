import time
from pathlib import Path

import click

from games.rules import Refused
from kits.image import Image
from table.sights.dice import Die
from tableside.commands.output import Result, json_option, one_line
from tableside.commands.pictures import Annotations, images_argument, scan_each
from tableside.settings import data_folder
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
    try:
        dice_set = open_set(name, data_folder())
    except Refused as refusal:
        raise click.BadParameter(one_line(str(refusal.reason)), param_hint="--set") from None
    reader = DiceReader()
    annotations = Annotations(annotate) if annotate else None

    def scan(image: Image, path: Path) -> Result:
        started = time.perf_counter()
        reading = reader.read(image, dice_set)
        ms = round((time.perf_counter() - started) * 1000, 1)
        if annotations:
            annotations.write(path, annotated(image, reading))
        dice = [_as_fields(die) for die in reading.dice]
        return {"dice": dice, "sure": reading.sure, "ms": ms}, _in_words(reading)

    scan_each(images, scan)


def _as_fields(die: Die) -> dict[str, object]:
    place = {"x": round(die.x, 1), "y": round(die.y, 1), "size": round(die.size, 1)}
    return {"face": die.face, **place, "confidence": round(die.confidence, 3), "sure": die.sure}


def _in_words(reading: Reading) -> str:
    faces = " ".join(die.face if die.sure else f"{die.face}?" for die in reading.dice) or "no dice"
    if reading.hand:
        return f"{faces} (unsure: there may be a hand in the picture)"
    return faces if reading.sure else f"{faces} (unsure)"
