"""How well Codeknacker boards are read: our printed kit, and art that the reader has never seen.

python -m bench.codeknacker_boards [--tuning] [BOARDS]

Needs pdftoppm (poppler-utils) and fonts-dejavu-core. The baseline for foreign art compares the
cells pixel by pixel, and is told how many symbols there are.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

import cv2
import numpy as np

from bench.foreign_art import HELD_OUT, TUNING, Photo, foreign_board, photo_of
from bench.printouts import MM_PER_INCH, printed_pages
from bench.timing import percentile
from games.codeknacker import kit
from games.rules import Refused
from kits.codeknacker.geometry import BORDER, CELL
from kits.codeknacker.sheets import print_kit
from kits.image import Image, Random
from kits.printing import Booklet
from vision.codeknacker import cells
from vision.codeknacker.board import BoardReading, read_any_board, read_kit_board
from vision.codeknacker.grouping import in_order

_SCALE = 5
"""Pixels per millimetre of the rasterised PDF."""


@dataclass
class Tally:
    right: int = 0
    sure: int = 0
    wrong_yet_sure: int = 0
    ms: list[float] = field(default_factory=list)

    def add(self, read: Callable[[], BoardReading], is_right: Callable[[Image], bool]) -> None:
        started = time.process_time()
        try:
            reading = read()
        except Refused:
            reading = None
        self.ms.append((time.process_time() - started) * 1000)
        if reading:
            right = is_right(np.array(reading.rows))
            self.right += right
            self.sure += right and reading.sure
            self.wrong_yet_sure += reading.sure and not right

    def __str__(self) -> str:
        return (
            f"{self.right}/{len(self.ms)} right, {self.sure} of them sure, "
            f"{self.wrong_yet_sure} wrong yet sure; "
            f"median {percentile(self.ms, 0.5):.0f} ms, slowest {max(self.ms):.0f} ms"
        )


def same_groups(truth: Image, labels: Image) -> bool:
    return bool((in_order(labels.ravel()) == in_order(truth.ravel())).all())


def printed_pieces() -> list[Image]:
    """The board and the tiles, cut out of the rasterised PDF."""
    booklet = Booklet("Die Codeknacker", "a4")
    print_kit(booklet)
    placed = booklet.placed[: 1 + len(kit.tiles(kit.SYMBOLS))]
    pages = printed_pages(booklet, _SCALE * MM_PER_INCH, placed)
    return [
        pages[at.page][round(at.y * _SCALE) :, round(at.x * _SCALE) :][
            : round(at.piece.height * _SCALE), : round(at.piece.width * _SCALE)
        ]
        for at in placed
    ]


def kit_photos(rng: Random, count: int) -> Iterator[tuple[Image, Image]]:
    """Shuffled and loosely laid, from any side, a third of them printed in black and white."""
    blank, *tiles = printed_pieces()
    cell = round(CELL * _SCALE)
    for _board in range(count):
        back, board = int(rng.integers(2)), blank.copy()
        names: list[str] = []
        for place, number in enumerate(rng.permutation(len(tiles))):
            way = int(rng.choice([1, -1]))
            names += kit.tiles((kit.SYMBOLS, kit.NUMBERS)[back])[number][::way]
            y, x = BORDER + np.array(divmod(place * 3, kit.SIDE)) * CELL + rng.uniform(-0.7, 0.7, 2)
            under = board[round(y * _SCALE) :, round(x * _SCALE) :][:cell, : 3 * cell]
            under[:] = tiles[number][back * cell :][:cell][::way, ::way]
        if rng.random() < 1 / 3:
            board = cv2.cvtColor(cv2.cvtColor(board, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
        turned = np.ascontiguousarray(np.rot90(board, int(rng.integers(4))))
        image = photo_of(turned, rng.uniform(2.2, 4.4) / _SCALE, rng)[0]
        yield image, np.array(names).reshape(kit.SIDE, kit.SIDE)


def pixel_baseline(photo: Photo) -> bool:
    pixels = cells.cut(photo.image, photo.corners, photo.truth.shape, 16).astype(np.float32)
    pixels = (pixels / pixels.mean((1, 2, 3), keepdims=True)).reshape(len(pixels), -1)
    stop = (cv2.TERM_CRITERIA_MAX_ITER, 20, 0.0)
    start = np.zeros((len(pixels), 1), np.int32)
    labels = cv2.kmeans(pixels, int(photo.truth.max()) + 1, start, stop, 3, cv2.KMEANS_PP_CENTERS)[
        1
    ]
    return same_groups(photo.truth, labels)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", type=int, nargs="?", default=40, help="per foreign set")
    parser.add_argument("--tuning", action="store_true", help="the sets and seed used for tuning")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    seed = 1 if arguments.tuning else 2028
    tally = Tally()
    for image, names in kit_photos(np.random.default_rng(seed), arguments.boards * 5):
        tally.add(partial(read_kit_board, image), partial(np.array_equal, names))
    print(f"our PDF: {tally}", flush=True)
    for number, (name, symbols) in enumerate((TUNING if arguments.tuning else HELD_OUT).items()):
        tally, baseline = Tally(), 0
        for board in range(arguments.boards):
            rng = np.random.default_rng([seed, number, board])
            photo = foreign_board(rng, symbols, one_colour=board % 2 == 0)
            read = partial(read_any_board, photo.image, photo.corners, photo.truth.shape)
            tally.add(read, partial(same_groups, photo.truth))
            baseline += pixel_baseline(photo)
        print(f"{name}: {tally}; baseline {baseline} right", flush=True)


if __name__ == "__main__":
    main()
