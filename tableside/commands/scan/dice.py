from pathlib import Path

import click

from games.errors import DeviceError
from games.text import _
from table.sights.dice import Die
from tableside.commands.output import Result, json_option
from tableside.commands.pictures import Photo, chosen_set, images_argument, scan_each, timed
from vision.dice.annotate import annotated
from vision.dice.library import open_set
from vision.dice.reader import DiceReader, Reading
from vision.examples import to_png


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
    stems: list[str] = []
    if annotate:
        annotate.mkdir(parents=True, exist_ok=True)

    def scan(photo: Photo) -> Result:
        reading, ms = timed(lambda: reader.read(photo.image, dice_set))
        if annotate:
            # Photos of one name from two folders get a number.
            stems.append(stem := photo.path.stem[:200])
            number = f"-{stems.count(stem)}" if stems.count(stem) > 1 else ""
            _write(annotate / f"{stem}.seen{number}.png", to_png(annotated(photo.image, reading)))
        dice = [_as_fields(die, photo) for die in reading.dice]
        return {"dice": dice, "sure": reading.sure, "ms": ms}, _in_words(reading)

    scan_each(images, scan)


def _write(path: Path, png: bytes) -> None:
    try:
        path.write_bytes(png)
    except OSError as error:
        raise DeviceError(_("{file}: {reason}", file=path.name, reason=error.strerror)) from None


def _as_fields(die: Die, photo: Photo) -> dict[str, object]:
    return {"face": die.face, **photo.fields((die.x, die.y, die.size), die.confidence, die.sure)}


def _in_words(reading: Reading) -> str:
    faces = " ".join(die.face if die.sure else f"{die.face}?" for die in reading.dice) or "no dice"
    if reading.hand:
        return f"{faces} (unsure: there may be a hand in the picture)"
    return faces if reading.sure else f"{faces} (unsure)"
