"""How the throws in a labelled folder of videos are counted.

A throw is right if it is reported once, sure and with its faces, while it lies.
"""

import json
import time
from collections import Counter
from pathlib import Path

import click

from bench.command import benchmark, print_counts
from tableside.settings import data_folder
from tableside.textfiles import read_text
from vision.dice.video import throws_in


@benchmark()
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
def main(folder: Path) -> None:
    counts = Counter(dict.fromkeys(("throws", "right", "right but unsure", "false"), 0))
    for line in filter(str.strip, read_text(folder / "labels.jsonl", 1_000_000).splitlines()):
        label, started = json.loads(line), time.process_time()
        seen = list(throws_in(folder / label["file"], label.get("set", "pips"), data_folder()))
        print(label["file"], f"{time.process_time() - started:.1f} s", *map(tuple, seen))
        for throw in label["throws"]:
            lying = (s for s in seen if throw["from"] <= s.at <= throw["to"])
            counts["throws"] += 1
            if found := next(
                (each for each in lying if each.faces == sorted(throw["faces"])), None
            ):
                seen.remove(found)
                counts["right" if found.sure else "right but unsure"] += 1
        counts["false"] += len(seen)
    print_counts(counts)
