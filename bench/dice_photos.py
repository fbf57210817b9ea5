"""Accuracy and speed on real photos, beside the blob-detector recipe.

python -m bench.dice_photos FOLDER, where FOLDER/labels.jsonl has a line per photo:
{"file": "a/1.jpg", "faces": ["2", "5"], "set": "pips", "view": "top"}
"""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median

import cv2

from bench.blobs import BlobRecipe
from bench.timing import cpu_ms
from kits.image import Image
from tableside.settings import data_folder
from tableside.textfiles import read_text
from vision.dice.annotate import annotated
from vision.dice.library import open_set
from vision.dice.reader import DiceReader
from vision.photos import load_photo

_COLUMNS = ("photos", "exact", "sure", "wrong yet sure", "blobs exact")


def at_640(image: Image) -> Image:
    scale = 640 / max(image.shape[:2])
    return cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", type=Path, help="write pictures of the misread photos here")
    parser.add_argument("--no-timing", action="store_true")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    reader, blobs = DiceReader(), BlobRecipe()
    tally: dict[str, Counter[str]] = defaultdict(Counter)
    times = []
    text = read_text(options.folder / "labels.jsonl", 50_000_000)
    for label in (json.loads(line) for line in text.splitlines() if line.strip()):
        image = load_photo(options.folder / label["file"])
        name, truth = label.get("set", "pips"), sorted(label["faces"])
        dice_set = open_set(name, data_folder())
        reading = reader.read(image, dice_set)
        exact = sorted(die.face for die in reading.dice) == truth
        small = at_640(image)
        counts = (1, exact, reading.sure, reading.sure and not exact, blobs.read(small) == truth)
        for group in (
            f"{name}, {label.get('view', 'top')}",
            f"~{Path(label['file']).parent}",
            "all",
        ):
            tally[group].update(dict(zip(_COLUMNS, map(int, counts), strict=True)))
        if not options.no_timing and max(image.shape[:2]) >= 640:
            times.append((cpu_ms(reader.read, small, dice_set), cpu_ms(blobs.read, small)))
        if options.misses and not exact:
            options.misses.mkdir(parents=True, exist_ok=True)
            title = f"{label['file'].replace('/', '-')}-{''.join(truth)}.png"
            cv2.imwrite(str(options.misses / title), annotated(image, reading, width=640))
    print(f"{'':22}" + "".join(f"{column:>16}" for column in _COLUMNS))
    for group, row in sorted(tally.items()):
        print(f"{group.replace('~', '  '):22}" + "".join(f"{row[name]:16}" for name in _COLUMNS))
    if times:
        ours, theirs = (median(column) for column in zip(*times, strict=True))
        print(f"Median at 640 px: {ours:.1f} ms, blobs {theirs:.1f} ms, {ours / theirs:.1f} times")


if __name__ == "__main__":
    main()
