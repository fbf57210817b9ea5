import click

from table.sights.tiles import ANY_TYPEFACE, TileRead
from tableside.commands.output import Result, json_option
from tableside.commands.pictures import Photo, chosen_set, images_argument, scan_each, timed
from vision.tiles.reader import TileReader
from vision.tiles.taught import open_set


@click.command("tiles")
@images_argument
@click.option("--set", "name", default=ANY_TYPEFACE, help="A set that you taught.")
@json_option
def command(images: tuple[str, ...], name: str) -> None:
    """Read black and white number tiles in photos, or in folders of photos."""
    taught = chosen_set(open_set, name)
    reader = TileReader()

    def scan(photo: Photo) -> Result:
        reading, ms = timed(lambda: reader.examine(photo.image, taught))
        tiles = [_as_fields(tile, photo) for tile in reading.tiles]
        fields = {"tiles": tiles, "sure": reading.sure, "ms": ms}
        return fields, ", ".join(map(_in_words, reading.tiles)) or "no tiles"

    scan_each(images, scan)


def _as_fields(tile: TileRead, photo: Photo) -> dict[str, object]:
    """`value` is written as in a record."""
    face = {"colour": tile.colour, "value": int(tile.value) if tile.value.isdigit() else tile.value}
    return face | photo.fields((tile.x, tile.y, tile.size), tile.confidence, tile.sure)


def _in_words(tile: TileRead) -> str:
    return f"{'black' if tile.colour == 'b' else 'white'} {tile.value}{'' if tile.sure else '?'}"
