"""Synthetic: how often a mistake is made again once players have corrected it.

Boxes are chosen to be misread: tiles with Greek letters for numbers, a deck whose action cards
were not taught, dice with signs that are read as numerals, and plastic pegs that are read by the
printed tiles' key. Every piece is shown once a round, in a new place and light. Boards of chess
pieces, runes and badges are shuffled anew. The baseline gets the same pictures, and no memory.
"""

import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

import click
import cv2
import numpy as np

from bench.command import COUNT, benchmark
from bench.drawn.cards import PLACE, scene
from bench.drawn.foreign_art import HELD_OUT, boards_of_a_box
from bench.peg_scenes import LAMPS, random_photo, random_pieces
from bench.scoring import wrong_cells
from games.code_breaker.levels import COLOURS
from games.cracked.cards import NUMBERS, SPECIALS
from kits import mat
from kits.code_breaker.scene import PieceType
from kits.cracked import foreign_decks
from kits.cracked.scene import toss
from kits.da_vinci import art
from kits.dice import faces
from kits.dice.style import plain_style
from kits.dice.tray import scatter
from kits.image import Image, Random, to_canvas
from kits.scenery.laying import lay
from kits.scenery.optics import photograph
from kits.scenery.tables import random_table
from kits.tabletop import Tabletop
from table.corrections import Corrections
from table.sights import BOARD
from table.sights.boards import OWN_BOX
from training.fonts import held_out_fonts
from vision.boards import cells
from vision.boards.board import read_any_board
from vision.boards.remembered import corrected_board
from vision.cameras.drawn import tray_on_mat
from vision.cards.reader import CardReader
from vision.dice.reader import DiceReader
from vision.dice.sets import BUILT_IN
from vision.examples import to_png
from vision.pegs.locate import find_strip
from vision.pegs.reader import PegSet, examine_row
from vision.recall import Recall
from vision.teaching import KINDS
from vision.tiles.reader import TileReader

Reading = tuple[str, str | None, bool, Callable[[], Image | None]]
"""The truth, the reader's label, whether it is sure, and the piece's patch."""


def _tiles(rng: Random) -> Iterator[Reading]:
    """Half the box has plain numbers, which corrections to the others must not spoil."""
    signs, style = HELD_OUT["greek"](rng), art.TileStyle(held_out_fonts()[0])
    for value in range(12):
        face = art.face("w", value, style)
        if value % 2:
            face[:] = 246
            face[110:310, 44:244] -= cv2.resize(signs[value], (200, 200))[..., None] // 8 * 7
        canvas = np.ascontiguousarray(random_table(rng, 240, 240), np.float32)
        lay(canvas, face, (54, 54), art.WIDTH, rng.uniform(0, 360), 2)
        reading = TileReader().examine(photograph(canvas, rng, 1.1, 0.6), lengths=(48, 133))
        for tile in reading.tiles[:1]:
            yield f"w{value}", tile.colour + tile.value, tile.sure, partial(reading.patch, 0)


def _cards(rng: Random) -> Iterator[Reading]:
    deck = foreign_decks.ForeignDeck(font=held_out_fonts()[1])
    for card in (*SPECIALS, *NUMBERS[::6]):
        reading = CardReader().examine(scene(toss([card], PLACE, rng), deck, 56, rng), 110)
        for found in reading.cards[:1]:
            yield card, found.card, found.sure, partial(reading.patch, found)


def _dice(rng: Random) -> Iterator[Reading]:
    side = faces.SIDE - 24
    signs = [np.pad(cv2.resize(sign, (side, side)), 12) for sign in HELD_OUT["zodiac"](rng)[:3]]
    table = Tabletop()
    table.change(
        style=plain_style([*(faces.text_face(n, held_out_fonts()[0]) for n in "123"), *signs])
    )
    for face in range(6):
        table.change(dice=scatter([face], rng))
        frame = table.frame(0)
        columns = round(mat.PLAY.left * mat.PIXELS_PER_MM)
        frame[:, :columns] = photograph(to_canvas(frame[:, :columns]), rng, 0.9, 0.4)
        reading = DiceReader().read(frame, BUILT_IN["numerals"], tray_on_mat())
        for die in reading.dice[:1]:
            assert reading.patch
            yield str(face + 1), die.face, die.sure, partial(reading.patch, 0)


def _pegs(rng: Random) -> Iterator[Reading]:
    pieces = random_pieces(np.random.default_rng(0), PieceType.PEG)
    odd = {"violet": (246, 246, 240), "brown": (30, 30, 34), "orange": (250, 120, 190)}
    pieces = replace(pieces, plastic={**(pieces.plastic or {}), **odd})
    for row in np.array_split(rng.permutation(COLOURS), 2):
        photo = random_photo(rng, tuple(row.tolist()), pieces, str(rng.choice(list(LAMPS))), 0.5)
        seen, examples = examine_row(find_strip(photo), PegSet())
        for place, (truth, peg) in enumerate(zip(row.tolist(), seen.pegs, strict=False)):
            yield truth, peg.colour, peg.sure, partial(examples.__getitem__, place)


def measure_boards(boxes: int, seed: int) -> str:
    """Four boards of each box. One that is wrong or in doubt is corrected whole."""
    tally: Counter[str] = Counter()
    for number in range(boxes):
        art = HELD_OUT[("games", "games", "runes", "badges")[number % 4]]
        box = boards_of_a_box(np.random.default_rng([seed, number]), art, number % 2 == 0)
        with tempfile.TemporaryDirectory() as folder:
            for photo in islice(box, 4):
                where, known = (photo.image, photo.corners), corrected_board(Path(folder))
                rows, columns = photo.truth.shape
                ours = plain = read_any_board(*where, (rows, columns))
                if known:
                    ours = read_any_board(*where, (rows, columns), None, known)
                wrong, wrong_before = (
                    bool(wrong_cells(photo.truth, np.array(each.rows)).any())
                    for each in (ours, plain)
                )
                if known:
                    tally.update({"corrected before": 1, "wrong": wrong, "asked": not ours.sure})
                    tally["wrong yet sure"] += wrong and ours.sure
                    tally["wrong for the baseline"] += wrong_before
                    tally["asked by the baseline"] += not plain.sure
                if wrong or ours.count_in_doubt:
                    pictures = map(to_png, cells.cut(*where, (rows, columns)))
                    named = zip(map(str, photo.truth.flat), pictures, strict=True)
                    Corrections(Path(folder), BOARD).replace(OWN_BOX, named)
    return "boards: " + "; ".join(f"{name} {count}" for name, count in sorted(tally.items()))


def measure(kind: str, box: Callable[[Random], Iterator[Reading]], rounds: int, seed: int) -> str:
    tally: Counter[str] = Counter()
    corrected: set[str] = set()
    with tempfile.TemporaryDirectory() as folder:
        recall, stored = Recall(KINDS[kind], Path(folder)), Corrections(Path(folder), kind)
        for number in range(rounds):
            for truth, read, was_sure, patch in box(np.random.default_rng([seed, number])):
                label, sure = recall.amended("box", read, was_sure, patch)
                group = "corrected before" if truth in corrected else "never corrected"
                tally.update({group: 1, f"{group}, wrong": label != truth})
                tally[f"{group}, wrong for the baseline"] += read != truth
                tally["wrong yet sure"] += sure and label != truth and truth in corrected
                tally["spoilt by a correction"] += read == truth != label
                if (label != truth or not sure) and (example := patch()) is not None:
                    stored.add("box", truth, to_png(example))
                    corrected |= {truth} if label != truth else set()
    return f"{kind}: " + "; ".join(f"{name} {count}" for name, count in sorted(tally.items()))


@benchmark(seed=3000)
@click.option("--rounds", default=20, type=COUNT)
def main(seed: int, rounds: int) -> None:
    for kind, box in (("tiles", _tiles), ("cards", _cards), ("dice", _dice), ("pegs", _pegs)):
        print(measure(kind, box, rounds, seed))
    print(measure_boards(rounds * 2, seed))
