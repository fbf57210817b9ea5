import re

import click
import numpy as np

from games.codeknacker.moves import LONGEST_SIDE
from games.errors import DataError
from games.text import _
from kits.image import Image
from tableside.commands.output import Result, json_option, wants_json
from tableside.commands.pictures import Photo, images_argument, scan_each
from vision.boards.board import BoardReading, read_any_board, read_kit_board
from vision.boards.cells import Grid
from vision.boards.markers import KIT_GRID

_NUMBER = r"\s*(-?\d{1,6}(?:\.\d*)?)\s*"


def _parse_grid(_context: click.Context, _option: click.Parameter, text: str | None) -> Grid | None:
    if text is None:
        return None
    found = re.fullmatch(r"\s*(\d{1,3})\s*[x\u00d7]\s*(\d{1,3})\s*", text.lower())
    if not found or not all(1 <= int(side) <= LONGEST_SIDE for side in found.groups()):
        raise click.BadParameter(f"give rows and columns from 1 to {LONGEST_SIDE}, such as 9x9")
    return int(found[1]), int(found[2])


def _parse_corners(
    _context: click.Context, _option: click.Parameter, texts: tuple[str, ...] | None
) -> Image | None:
    if not texts:
        return None
    points = [found for text in texts if (found := re.fullmatch(f"{_NUMBER},{_NUMBER}", text))]
    if len(points) != len(texts):
        raise click.BadParameter("give four corners in pixels, each as X,Y, such as 120,85")
    return np.array([[float(point[1]), float(point[2])] for point in points])


@click.command("board")
@images_argument
@click.option("--grid", metavar="RxC", callback=_parse_grid, help="Rows and columns.")
@click.option(
    "--corners",
    nargs=4,
    metavar="X,Y X,Y X,Y X,Y",
    callback=_parse_corners,
    help="The grid's outer corners, clockwise from the top left. Our own board needs none.",
)
@click.option(
    "--symbols",
    type=click.IntRange(1, LONGEST_SIDE**2),
    metavar="N",
    help="How many different symbols there are, if you know.",
)
@json_option
def command(
    images: tuple[str, ...], grid: Grid | None, corners: Image | None, symbols: int | None
) -> None:
    """Read the symbols of a Codeknacker board."""
    if corners is not None and grid is None:
        raise click.UsageError("--corners needs --grid, such as --grid 9x9")
    if symbols and grid and symbols > grid[0] * grid[1]:
        raise click.UsageError(f"--symbols is more than the grid's {grid[0] * grid[1]} cells")

    def scan(photo: Photo) -> Result:
        if corners is not None and grid:
            reading = read_any_board(photo.image, corners / photo.step, grid, symbols)
        elif grid in (None, KIT_GRID):
            reading = read_kit_board(photo.image)
        else:
            raise DataError(_("Our own board is 9x9. For any other, give its --corners."))
        if not wants_json():
            click.echo(_as_table(reading))
        fields = {"rows": reading.rows, "sure": reading.sure, "doubtful": reading.doubtful}
        found = len({name for row in reading.rows for name in row})
        words = f"{found} symbols" + " (unsure of those marked ?)" * (not reading.sure)
        advice = ". If that is not their number, give --symbols" * reading.count_in_doubt
        return {**fields, "symbols": found}, words + advice

    scan_each(images, scan)


def _as_table(reading: BoardReading) -> str:
    width = max(len(name) for row in reading.rows for name in row) + 2
    return "\n".join(
        "".join(
            (name + "?" * ((down, across) in reading.doubtful)).ljust(width)
            for across, name in enumerate(row)
        ).rstrip()
        for down, row in enumerate(reading.rows)
    )
