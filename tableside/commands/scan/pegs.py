import click

from games.code_breaker.levels import LEVELS
from games.errors import DataError
from games.text import _
from table.sights.pegs import PRINTED, OnStrip
from tableside.commands.output import Result, json_option
from tableside.commands.pictures import Photo, chosen_set, images_argument, scan_each, timed
from vision.pegs.library import no_strip, open_set
from vision.pegs.locate import find_strip
from vision.pegs.reader import read_row


@click.command("pegs")
@images_argument
@click.option("--set", "name", default=PRINTED, help="tiles, or a set that you taught.")
@click.option(
    "--level",
    type=click.Choice(list(LEVELS), case_sensitive=False),
    default="extreme",
    help="Read only this level's places.",
)
@json_option
def command(images: tuple[str, ...], name: str, level: str) -> None:
    """Read the row on Code Breaker's guess strip in photos, or in folders of photos."""
    peg_set = chosen_set(open_set, name)

    def scan(photo: Photo) -> Result:
        seen, ms = timed(lambda: read_row(find_strip(photo.image), peg_set))
        if seen.status is not OnStrip.ROW:
            covered = seen.status is OnStrip.COVERED
            raise DataError(_("A hand is in the picture.") if covered else no_strip())
        pegs = seen.pegs[: LEVELS[level].places]
        sure = all(peg.sure for peg in pegs)
        words = " ".join((peg.colour or "-") + ("" if peg.sure else "?") for peg in pegs)
        fields = {"pegs": [peg.colour for peg in pegs], "sure": sure, "ms": ms}
        return fields, words if sure else f"{words} (unsure)"

    scan_each(images, scan)
