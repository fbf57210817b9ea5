"""Writes a labelled folder of drawn pictures, for `bench.photos` to measure.

python -m bench.drawn KIND FOLDER [--count N] [--seed N]

Seeds below 1000 are for tuning. Our own pieces are cut from the kits' PDFs, which needs pdftoppm.
"""

import argparse
import json
from pathlib import Path

import cv2

from bench.drawn import boards, cards, safes, tiles

_KINDS = {"boards": boards, "cards": cards, "safes": safes, "tiles": tiles}


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("kind", choices=_KINDS)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=100, help="pictures in each row of the table")
    parser.add_argument("--seed", type=int, default=3000)
    options = parser.parse_args()
    folder = options.folder
    folder.mkdir(parents=True, exist_ok=True)
    scenes = _KINDS[options.kind].scenes(options.count, options.seed, folder)
    with (folder / "labels.jsonl").open("w", encoding="utf-8") as labels:
        for number, (group, image, label) in enumerate(scenes):
            cv2.imwrite(str(folder / f"{number:05}.png"), image)
            print(json.dumps({"file": f"{number:05}.png", "group": group, **label}), file=labels)


if __name__ == "__main__":
    main()
