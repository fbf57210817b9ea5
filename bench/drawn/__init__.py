"""Writes a labelled folder of drawn pictures, for the benchmark `photos` to measure.

Their art and typefaces are ones that no model was trained on. Seeds below 1000 are for tuning. Our
own pieces are cut from the kits' PDFs, which needs pdftoppm.
"""

import json
from importlib import import_module
from pathlib import Path

import click
import cv2

from bench.command import COUNT, benchmark


@benchmark(seed=3000)
@click.argument("kind", type=click.Choice(["boards", "cards", "safes", "tiles"]))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--count", default=100, type=COUNT, help="Pictures in each row of the table.")
def main(seed: int, kind: str, folder: Path, count: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    scenes = import_module(f"{__name__}.{kind}").scenes(count, seed, folder)
    with (folder / "labels.jsonl").open("w", encoding="utf-8") as labels:
        for number, (group, image, label) in enumerate(scenes):
            cv2.imwrite(str(folder / f"{number:05}.png"), image)
            print(json.dumps({"file": f"{number:05}.png", "group": group, **label}), file=labels)
