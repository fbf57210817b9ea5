"""Synthetic: the processor time of one look at the mat in each game, and a large photo's memory.

A look is what a watcher does with the frame in which the table has come to rest. The baseline is
OpenCV's blob detector on the same frame.
"""

import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import click
import cv2
import numpy as np

from bench.blobs import BlobRecipe
from bench.command import COUNT, benchmark
from bench.timing import cpu_ms
from games.code_cracker.deck import STAND_IN_DECK
from games.codeknacker import kit
from kits.code_breaker.scene import LaidRow, Pieces
from kits.code_cracker.scene import LaidSafes
from kits.codeknacker.scene import LaidBoard
from kits.cracked import places
from kits.cracked import scene as cards
from kits.da_vinci import scene as tiles
from kits.dice.tray import scatter
from kits.tabletop import Painter, Tabletop
from table.clock import ManualClock
from table.codeknacker.dealing import shuffled_board
from table.sights import Watch
from table.sights.boards import Scan, WatchCard, WatchChips
from table.sights.cards import WatchPiles, WatchSpread
from table.sights.dice import WatchDice
from table.sights.pegs import PRINTED, WatchPegs
from table.sights.safes import WatchSafes
from table.sights.tiles import WatchTiles
from tableside.assembly import watcher_factories
from vision.cameras.drawn import DrawnCamera, tray_on_mat
from vision.worker import WatcherContext

_PEAK = (
    "import resource, subprocess, sys;"
    "subprocess.run(sys.argv[1:], check=True, capture_output=True);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024)"
)


def _tables(number: int) -> Iterator[tuple[str, Watch, Painter | None, Painter | None]]:
    """A name, the watch, and what lies there before and after."""
    rng, luck = np.random.default_rng(number), random.Random(number)
    board, code = shuffled_board(kit.SYMBOLS, luck), luck.choice(kit.codes(kit.SYMBOLS))
    pile = [*cards.toss(["red-7"], places.NUMBERS, rng), *cards.toss(["skip"], places.ACTIONS, rng)]
    pair = cards.toss(["blue-3", "yellow-4"], places.NUMBERS, rng)
    hand = cards.spread_out(["red-0", "red-1", "joker", "blue-8", "code-0158"], rng)
    row = tiles.laid([("w", 3), ("b", 7), ("w", 10), ("b", 11)], tiles.in_rows(4, rng))
    yield "Five dice", WatchDice(5, 0, "pips", tray_on_mat()), None, None
    yield "Three safes", WatchSafes(0), None, LaidSafes(tuple(luck.sample(STAND_IN_DECK, 3)))
    yield "A code card", WatchCard(Scan(board), 1, None, True, None), None, LaidBoard(board, code)
    yield (
        "A chip",
        WatchChips(Scan(board), 0),
        LaidBoard(board),
        LaidBoard(board, chips=((0, (4, 4)),)),
    )
    yield "A row of pegs", WatchPegs(PRINTED, 0), None, LaidRow(("red", "blue", "yellow"), Pieces())
    yield "A pair on a pile", WatchPiles(0), cards.Cards(pile), cards.Cards(pile + pair)
    yield "A winning hand", WatchSpread(0), None, cards.Cards(hand)
    yield "Four tiles", WatchTiles(0), None, row


def _slowest_frames(number: int, data: Path) -> Iterator[tuple[str, float, float]]:
    for name, watch, before, after in _tables(number):
        clock, table = ManualClock(), Tabletop()
        camera = DrawnCamera(table, clock)
        watcher, times = watcher_factories()[type(watch)](WatcherContext(camera, data)), []
        dice = scatter(range(5), table.rng) if isinstance(watch, WatchDice) else ()
        for step in range(8):
            if step % 4 == 0:
                table.change(pieces=after if step else before, dice=dice if step else ())
            clock.advance(0.15)
            frame, started = camera.read(), time.process_time()
            watcher.see(frame, watch)
            times.append((time.process_time() - started) * 1000)
        yield name, max(times[4:]), cpu_ms(BlobRecipe().read, frame.image)


def _large_photo(folder: Path) -> None:
    table = Tabletop()
    table.change(pieces=LaidBoard(shuffled_board(kit.SYMBOLS, random.Random(1))))
    for suffix in ("jpg", "png"):
        cv2.imwrite(
            str(path := folder / f"large.{suffix}"), cv2.resize(table.frame(0), (9216, 5184))
        )
        for kind in ("board", "cards", "dice", "tiles"):
            scan = [sys.executable, "-m", "tableside", "scan", kind, str(path)]
            peak = subprocess.check_output([sys.executable, "-c", _PEAK, *scan], text=True)
            print(f"scan {kind}, a 48-megapixel {suffix}: {peak.strip()} MB")


@benchmark()
@click.option("--repeats", default=9, type=COUNT)
def main(repeats: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        # The first round loads the models.
        rounds = [list(_slowest_frames(number, Path(folder))) for number in range(repeats + 1)][1:]
        for looks in zip(*rounds, strict=True):
            names, ours, blobs = zip(*looks, strict=True)
            times = f"median {median(ours):.0f} ms, slowest {max(ours):.0f} ms"
            print(f"{names[0]}: {times}; blobs {median(blobs):.0f} ms")
        _large_photo(Path(folder))
