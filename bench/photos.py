"""How well any labelled folders of pictures are read, real or drawn, in one table.

Dice, boards, pegs and safes count by the picture, and cards and tiles by the piece. Times are the
mean processor time of a reading, without decoding. OpenCV's blob detector gets the same pixels as
the dice reader. Taught sets come from the folder if it has any, and else from the data folder.
"""

import json
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from bench.blobs import BlobRecipe
from bench.command import benchmark
from bench.scoring import Label, Score, kind_of, reader_for
from kits.image import Image
from table.sights import CARDS, DICE
from tableside.settings import data_folder
from tableside.textfiles import read_text
from vision.photos import load_photo
from vision.selftest import failed_models

T = TypeVar("T")
_COUNTS = ("of", "right", "sure", "wrong yet sure", "wrong cells", "flagged", "blobs right")
_TIMES = ("ms", "blobs ms")


def measure(folder: Path, symbols: bool, report: Callable[[Label], object]) -> dict[str, Score]:
    text = read_text(folder / "labels.jsonl", 50_000_000)
    labels = [json.loads(line) for line in text.splitlines() if line.strip()]
    usual = Counter(filter(None, map(kind_of, labels))).most_common(1) or [(CARDS, 0)]
    data = folder if (folder / "taught").is_dir() else data_folder()
    rows: dict[str, Score] = defaultdict(Counter)
    for label in labels:
        kind, image = kind_of(label) or usual[0][0], load_photo(folder / label["file"])
        if symbols and "rows" in label:
            label["symbols"] = len({name for row in label["rows"] for name in row})
        score, microseconds = _timed(reader_for(kind, label, data), image)
        if score["right"] < score["of"] or score["wrong yet sure"]:
            report({"file": label["file"], **+score})
        score.update(pictures=1, ms=microseconds)
        view = f"{label.get('set', 'pips')}, {label.get('view', 'top')}" if kind == DICE else ""
        if kind == DICE:
            faces, microseconds = _timed(BlobRecipe().read, image)
            score.update({"blobs right": faces == sorted(label["faces"]), "blobs ms": microseconds})
        rows[f"{kind} {label.get('group', view)}"].update(score)
    return rows


def _timed(read: Callable[[Image], T], image: Image) -> tuple[T, int]:
    started = time.process_time_ns()
    return read(image), (time.process_time_ns() - started) // 1000


@benchmark()
@click.argument("folders", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--misses", is_flag=True, help="Name each picture with a mistake.")
@click.option("--symbols", is_flag=True, help="Tell the reader a board's number of symbols.")
def main(folders: tuple[Path, ...], misses: bool, symbols: bool) -> None:
    # Loads every model, so that no reading pays for that.
    if failed := failed_models():
        raise SystemExit(f"These models do not work here: {failed}")
    lines = [f"{'':30}" + "".join(f"{name:>{len(name) + 4}}" for name in (*_COUNTS, *_TIMES))]
    for folder in folders:
        rows = measure(folder, symbols, print if misses else id)
        for title, row in sorted(rows.items()):
            means = {name: round(row[name] / row["pictures"] / 1000, 1) for name in _TIMES}
            cells = {**{name: int(row[name]) for name in _COUNTS}, **means}
            lines.append(f"{title:30}" + "".join(f"{n:{len(key) + 4}}" for key, n in cells.items()))
    print("\n".join(lines))
