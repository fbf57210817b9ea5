"""What the scan commands share: finding photos, and writing annotated ones."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click

from games.rules import Refused
from games.text import _
from kits.image import Image
from tableside.commands.output import Result, report_each
from vision.examples import to_png
from vision.photos import load_photo, photos_in

images_argument = click.argument("images", metavar="IMAGE...", nargs=-1, required=True)


def scan_each(images: Sequence[str], scan: Callable[[Image, Path], Result]) -> None:
    """Report on each photo, and on those in each folder."""

    def examine(file: str) -> Result:
        if _is_folder(file):
            raise Refused(_("This folder holds no pictures."))
        return scan(load_photo(Path(file)), Path(file))

    files = []
    for name in images:
        inside = photos_in(Path(name)) if _is_folder(name) else []
        files += [str(path) for path in inside] or [name]
    report_each(files, examine)


def _is_folder(name: str) -> bool:
    try:
        return bool(name) and Path(name).is_dir()
    except OSError:
        return False


class Annotations:
    """Names each picture for its photo. Photos of one name from two folders get a number."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self._stems: list[str] = []

    def write(self, photo: Path, picture: Image) -> None:
        stem = photo.stem[:200]
        self._stems.append(stem)
        count = self._stems.count(stem)
        name = f"{stem}.seen.png" if count == 1 else f"{stem}.seen-{count}.png"
        try:
            (self._folder / name).write_bytes(to_png(picture))
        except OSError as error:
            raise Refused(_("{file}: {reason}", file=name, reason=error.strerror)) from None
