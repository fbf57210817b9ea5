"""A kit's pieces as they come from the printer. Needs Poppler's pdftoppm."""

import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from kits.image import Image
from kits.printing import Booklet, Placed
from vision.photos import load_photo

MM_PER_INCH = 25.4


def printed_pages(booklet: Booklet, dpi: float, pieces: Sequence[Placed]) -> list[Image]:
    """Up to the last page that holds one of `pieces`."""
    last = max(placed.page for placed in pieces) + 1
    with tempfile.TemporaryDirectory() as folder:
        command = ["pdftoppm", "-png", "-r", str(dpi), "-l", str(last), "-", f"{folder}/page"]
        subprocess.run(command, input=booklet.finish(), check=True)
        return [load_photo(path) for path in sorted(Path(folder).iterdir())]
