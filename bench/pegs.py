"""How well rows on the guess strip are read, on synthetic photos."""

import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

import click
import numpy as np

from bench.coaching import rate
from bench.command import COUNT, benchmark
from bench.peg_scenes import LAMPS, random_photo, random_pieces, random_row
from bench.timing import percentile
from games.code_breaker.levels import COLOURS, Pegs
from games.errors import DataError
from kits.code_breaker import strip
from kits.code_breaker.art import LOOKS, TILE
from kits.code_breaker.scene import Pieces, PieceType
from kits.image import Image, Random
from kits.mat import Area
from vision.pegs.library import KIND, open_set
from vision.pegs.locate import DOTS_PER_MM, find_strip
from vision.pegs.reader import PegSet, read_row
from vision.teaching import SetBuilder

_ROWS_PER_SET = 25
_TEACHING_HARSHNESS = 0.4


def taught_set(rng: Random, pieces: Pieces, data: Path, counts: Counter[str]) -> PegSet:
    """One photo per colour, under one lamp. A refused photo is taken again, as a player would."""
    builder, lamp = SetBuilder(KIND, "bench", data), str(rng.choice(list(LAMPS)))
    for colour in COLOURS:
        for attempts_left in range(9, -1, -1):
            photo = random_photo(rng, (None, None, colour), pieces, lamp, _TEACHING_HARSHNESS)
            try:
                builder.show(colour, photo)
                break
            except DataError:
                counts["retaken"] += 1
                if not attempts_left:
                    raise
    builder.save()
    return open_set("bench", data)


def nearest_colours(photo: Image, pieces: Pieces) -> Pegs:
    """The baseline: the nearest true colour to the raw pixels in each ring."""
    if (found := find_strip(photo)) is None:
        return ()
    printed = {colour: look.colour for colour, look in LOOKS.items()}
    known = (pieces.kind is not PieceType.TILE and pieces.plastic) or printed
    names, shades = [None, *known], np.array([(strip.GREY,) * 3, *known.values()])
    row = []
    for x, y in map(strip.place_middle, range(strip.PLACES)):
        reach = (TILE if pieces.kind is PieceType.TILE else pieces.size) * 0.4
        area = Area(x - reach, y - reach, x + reach, y + reach)
        seen = np.median(strip.cut(found.picture, area, DOTS_PER_MM), (0, 1))[::-1]
        row.append(names[int(np.linalg.norm(seen - shades, axis=1).argmin())])
    return tuple(row)


def measure(kind: PieceType, sets: int, rng: Random, data: Path) -> None:
    counts: Counter[str] = Counter()
    by_lamp, times = defaultdict(list), []
    for _set in range(sets):
        pieces = random_pieces(rng, kind)
        peg_set = PegSet() if kind is PieceType.TILE else taught_set(rng, pieces, data, counts)
        for index in range(_ROWS_PER_SET + 1):
            row, lamp = random_row(rng), list(LAMPS)[index % len(LAMPS)]
            hand = index == _ROWS_PER_SET
            photo = random_photo(rng, row, pieces, lamp, hand=hand)
            started = time.process_time()
            pegs = read_row(find_strip(photo), peg_set).pegs
            times.append((time.process_time() - started) * 1000)
            exact = tuple(peg.colour for peg in pegs) == row
            sure = bool(pegs) and all(peg.sure for peg in pegs)
            counts["fooled by a hand" if hand else "wrong yet sure"] += sure and not exact
            if not hand:
                by_lamp[lamp].append(exact)
                counts.update(
                    exact=exact, sure=sure, baseline=nearest_colours(photo, pieces) == row
                )
    rows = sets * _ROWS_PER_SET
    print(f"{kind.name.lower()}s: exact {rate(counts['exact'], rows):.2%}")
    print(f"  sure {counts['sure'] / rows:.1%}, wrong yet sure {counts['wrong yet sure']}")
    print(f"  wrong yet sure under a hand: {counts['fooled by a hand']} of {sets}")
    print("  " + ", ".join(f"{lamp} {sum(ok)}/{len(ok)}" for lamp, ok in by_lamp.items()))
    print(f"  baseline exact {counts['baseline'] / rows:.1%}")
    print(f"  median {percentile(times, 0.5):.0f} ms; {counts['retaken']} lessons retaken")


@benchmark(seed=2)
@click.option(
    "--sets", default=40, type=COUNT, help="Of printed tiles. Pegs and bricks get a quarter each."
)
def main(sets: int, seed: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for kind in PieceType:
            rng = np.random.default_rng([seed, kind.value])
            measure(kind, sets if kind is PieceType.TILE else max(1, sets // 4), rng, Path(folder))
