from dataclasses import asdict
from pathlib import Path

import click

from kits.image import Image
from table.sights.tiles import ANY_TYPEFACE, TileRead
from tableside.commands.output import Result, json_option
from tableside.commands.pictures import chosen_set, images_argument, scan_each, timed
from vision.tiles.library import open_set
from vision.tiles.reader import TileReader


@click.command("tiles")
@images_argument
@click.option("--set", "name", default=ANY_TYPEFACE, help="A set that you taught.")
@json_option
def command(images: tuple[str, ...], name: str) -> None:
    """Read black and white number tiles in photos, or in folders of photos."""
    taught = chosen_set(open_set, name)
    reader = TileReader()

    def scan(image: Image, _path: Path) -> Result:
        tiles, ms = timed(lambda: reader.read(image, taught))
        fields = {"tiles": list(map(_as_fields, tiles)), "sure": all(t.sure for t in tiles)}
        return {**fields, "ms": ms}, ", ".join(map(_in_words, tiles)) or "no tiles"

    scan_each(images, scan)


def _as_fields(tile: TileRead) -> dict[str, object]:
    """`value` is written as in a record."""
    fields = {k: round(v, 3) if isinstance(v, float) else v for k, v in asdict(tile).items()}
    return {**fields, "value": int(tile.value) if tile.value.isdigit() else tile.value}


def _in_words(tile: TileRead) -> str:
    return f"{'black' if tile.colour == 'b' else 'white'} {tile.value}{'' if tile.sure else '?'}"
