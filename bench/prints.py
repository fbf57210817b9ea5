"""How well the camera reads each print of each kit, cut from its PDF and laid in drawn photos."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, cycle, islice, product
from pathlib import Path
from typing import Literal, get_args

import click
import cv2
import numpy as np

from bench.printouts import printed_pages, printed_pieces
from games.code_cracker.deck import STAND_IN_DECK
from games.codeknacker import kit
from games.cracked.cards import NUMBERS, SPECIALS, STAND_IN_CODES
from games.da_vinci.moves import COLOURS, VALUES
from games.errors import DataError
from kits import mat
from kits.code_breaker import strip
from kits.code_breaker.art import LOOKS, TILE
from kits.code_breaker.scene import StripPose
from kits.code_cracker import art as safe_art
from kits.code_cracker.pieces import PILE
from kits.code_cracker.scene import LooseSafe, slot_middle
from kits.codeknacker import geometry
from kits.codeknacker.booklet import printed_layout
from kits.codeknacker.pieces import CODES
from kits.codeknacker.scene import BOARD_ANGLE, BOARD_MIDDLE, CARD_MIDDLE, on_table
from kits.cracked import art as card_art
from kits.cracked.scene import Cards, toss
from kits.da_vinci import art as tile_art
from kits.da_vinci.scene import scattered
from kits.image import Image, Random
from kits.mat.scene import printed_mat
from kits.printing import Booklet
from kits.scenery.laying import lay
from kits.scenery.optics import photograph
from kits.scenery.tables import random_table
from kits.tabletop import Tabletop, in_pixels
from table.clock import ManualClock
from table.sights.boards import Scan, WatchChips
from table.sights.safes import WatchMarkers
from tableside.commands.print import booklet_of
from vision.boards.board import read_kit_board
from vision.boards.cards import find_card, read_card
from vision.boards.chips import ChipWatcher
from vision.cameras import Frame
from vision.cameras.drawn import DrawnCamera
from vision.cards.reader import CardReader
from vision.pegs.locate import find_strip
from vision.pegs.reader import PegSet, read_row
from vision.safes.reader import SafeReader
from vision.safes.watcher import MarkerWatcher
from vision.tiles.reader import TileReader
from vision.worker import WatcherContext

SCALE = 6
Pieces = Mapping[str, Image]
Outcome = Literal["right", "unsure", "wrong"]
Trials = Callable[[Pieces, Random], Iterator[Outcome]]
"""Without end. A reading that is not sure, or none at all, makes the device ask."""
_NOWHERE = WatcherContext(DrawnCamera(Tabletop(), ManualClock()), Path())
"""These watchers are given their frames, and know no taught set."""
PRINTS = {
    "English": ("a4", "en", False),
    "German": ("letter", "de", False),
    "English, saving ink": ("letter", "en", True),
    "German, saving ink": ("a4", "de", True),
}


def _outcome(right: bool, sure: bool) -> Outcome:
    return "unsure" if not sure else "right" if right else "wrong"


def _table(rng: Random) -> Image:
    """Half of them are the white mat, on which a white piece is hardest to find."""
    if rng.random() < 0.5:
        return _white_mat().copy()
    size = (mat.FRAME_WIDTH, mat.FRAME_HEIGHT)
    return cv2.resize(random_table(rng, size[1] // 2, size[0] // 2), size)


_white_mat = cache(printed_mat)


def _photo(canvas: Image, rng: Random) -> Image:
    """Paper is never as bright as a screen's white."""
    return photograph(canvas * np.float32(0.9), rng, blur=1.1, harshness=0.6)


def _piles(names: Sequence[str]) -> Trials:
    def trials(pieces: Pieces, rng: Random) -> Iterator[Outcome]:
        reader, place = CardReader(), mat.Area(270, 80, 410, 220)
        lengths = np.array([58, 120]) * mat.PIXELS_PER_MM
        for top in cycle(rng.permutation(names).tolist()):
            cards = [*rng.choice(names, rng.integers(5)).tolist(), top]
            lying = [each for card in cards for each in toss([card], place, rng)]
            Cards(lying, pieces.__getitem__)(canvas := _table(rng))
            found = reader.examine(_photo(canvas[in_pixels(place)], rng), *lengths).cards
            yield _outcome(found[0].card == top, found[0].sure) if found else "unsure"

    return trials


def _card_backs(pieces: Pieces, rng: Random) -> Iterator[Outcome]:
    """Right unless it is surely taken for a face."""
    reader, place = CardReader(), mat.Area(270, 80, 410, 220)
    for back in cycle((card_art.BACK, card_art.CODE_BACK)):
        Cards(toss([back], place, rng), pieces.__getitem__)(canvas := _table(rng))
        found = reader.read(_photo(canvas[in_pixels(place)], rng), 128)
        yield _outcome(not any(each.sure and each.card != card_art.BACK for each in found), True)


def _safes(pieces: Pieces, rng: Random) -> Iterator[Outcome]:
    """Three at a time, beside their pile."""
    reader = SafeReader()
    while True:
        canvas, turn = _table(rng), 180 * rng.integers(2)
        safes = [STAND_IN_DECK[n] for n in rng.permutation(len(STAND_IN_DECK))[:3]]
        for slot, safe in enumerate(safes):
            face, angle = pieces[f"safe-{safe.code}"], turn + rng.normal(0, 6)
            lay(canvas, face, slot_middle(slot), safe_art.CARD_WIDTH, angle)
        lay(canvas, pieces["back"], PILE.middle, safe_art.CARD_WIDTH, 90)
        seen = reader.read(_photo(canvas, rng))
        right = {(each.code, each.value) for each in seen} == {(s.code, s.value) for s in safes}
        yield _outcome(right, len(seen) >= 3 and all(each.sure and each.value for each in seen))


def _markers(pieces: Pieces, rng: Random) -> Iterator[Outcome]:
    for number in cycle(rng.permutation(len(STAND_IN_DECK))):
        safe, table, watcher = (
            STAND_IN_DECK[number],
            Tabletop(cloth=_table(rng)),
            MarkerWatcher(_NOWHERE),
        )
        watch = WatchMarkers(1, ((safe.code, safe.value, frozenset()),), None)
        digits = [safe_art.digit_place(safe.code, n) for n in range(len(safe.code))]
        covered = (rng.random(len(digits)) < 0.5).tolist()
        laid = {
            n: (rng.uniform(-1.5, 1.5), rng.uniform(-1.5, 1.5), rng.normal(0, 15))
            for n in np.flatnonzero(covered).tolist()
        }
        lie = (pieces[f"safe-{safe.code}"], safe_art.CARD_WIDTH, digits, slot_middle(1), 2)
        seen = None
        for step in range(6):
            if step % 3 == 0:
                table.change(pieces=LooseSafe(*lie, laid if step else {}, pieces["marker"]))
            seen = watcher.see(Frame(table.frame(step / 10), step / 10), watch) or seen
        marks = seen.safes[safe.code].covered if seen else None
        yield _outcome(list(marks) == covered, None not in marks) if marks else "unsure"


def _laid_board(pieces: Pieces, rng: Random) -> Image:
    lay(canvas := _table(rng), pieces["board"], BOARD_MIDDLE, geometry.BOARD, BOARD_ANGLE)
    return canvas


def _boards(pieces: Pieces, rng: Random) -> Iterator[Outcome]:
    """With its tiles shuffled, either side up."""
    while True:
        canvas, side, names = _laid_board(pieces, rng), int(rng.integers(2)), []
        tiles = kit.tiles(list(kit.NAMES)[side])
        for place, number in enumerate(rng.permutation(len(tiles))):
            names += tiles[number]
            half = np.array_split(pieces[f"tile-{number}"], 2)[side]
            middle = on_table(geometry.cell_middle(*divmod(3 * place + 1, kit.SIDE)))
            lay(canvas, half, middle, 3 * geometry.CELL, BOARD_ANGLE, 0.3)
        try:
            reading = read_kit_board(_photo(canvas, rng))
        except DataError:
            yield "unsure"
        else:
            yield _outcome([*chain(*reading.rows)] == names, not reading.doubtful)


def _code_cards(pieces: Pieces, rng: Random) -> Iterator[Outcome]:
    for number in cycle(rng.permutation(len(CODES))):
        canvas, card = _laid_board(pieces, rng), pieces[f"card {' '.join(CODES[number])}"]
        lay(canvas, card, CARD_MIDDLE, geometry.CARD_WIDTH, rng.uniform(0, 360))
        symbols = find_card(_photo(canvas, rng), [])
        names = (None,) if symbols is None else read_card(symbols, Scan(printed_layout()))
        yield _outcome(names == CODES[number], all(names))


def _code_card_backs(pieces: Pieces, rng: Random) -> Iterator[Outcome]:
    """A card that is seen starts the sand, so a back must not be."""
    for back in cycle(("back-symbols", "back-numbers")):
        canvas = _table(rng)
        lay(canvas, pieces[back], CARD_MIDDLE, geometry.CARD_WIDTH, rng.uniform(0, 360))
        yield _outcome(find_card(_photo(canvas, rng), []) is None, True)


def _chips_and_pawns(pieces: Pieces, rng: Random) -> Iterator[Outcome]:
    """A chip, two detectives anywhere on the track, and Burt on a sewer."""
    while True:
        canvas, (seat, other) = _laid_board(pieces, rng), rng.permutation(4)[:2].tolist()
        row, column = rng.integers(kit.SIDE, size=2).tolist()
        chip = pieces[f"chip-{seat}"]
        disc = cv2.circle(
            np.zeros_like(chip[..., 0]), (len(chip) // 2,) * 2, len(chip) // 2, (255,), -1
        )
        lay(
            canvas,
            np.dstack([chip, disc]),
            on_table(geometry.cell_middle(row, column)),
            geometry.CHIP,
        )
        steps = {seat: int(rng.integers(2, 9)), other: int(rng.integers(16, 35))}
        pawns = {**steps, None: int(rng.choice(list(kit.HEAD_START.values())))}
        for pawn, step in pawns.items():
            tent = pieces[f"pawn-{pawn}"][10 * SCALE : -10 * SCALE : 4].copy()
            foot = np.array(on_table(geometry.track_middle(step)))
            x, y = foot + (foot - mat.VIEW.middle) * 11 / mat.CAMERA_HEIGHT
            lay(canvas, tent, (x, y), 15, rng.uniform(0, 360), thickness=3)
        photo, watcher, seen = _photo(canvas, rng), ChipWatcher(_NOWHERE), None
        for step in range(8):
            seen = (
                watcher.see(Frame(photo, step / 5), WatchChips(Scan(printed_layout()), 0)) or seen
            )
        if seen is None or not seen.pawns:
            yield "unsure"
            continue
        chips = [(each.cell, each.seat) for each in seen.chips]
        found = seen.pawns.keys() == pawns.keys() and all(pawns[p] in seen.pawns[p] for p in pawns)
        yield _outcome(chips == [((row, column), seat)] and found, True)


def _tiles(pieces: Pieces, rng: Random) -> Iterator[Outcome]:
    """Five at a time."""
    reader, faces = TileReader(), list(product(COLOURS, map(str, VALUES)))
    while True:
        canvas, laid = _table(rng), [faces[n] for n in rng.permutation(len(faces))[:5]]
        for (colour, value), (x, y, angle) in zip(laid, scattered(5, rng), strict=True):
            face = np.array_split(pieces[colour + value], 2)[1]
            lay(canvas, face, (x, y), tile_art.WIDTH, angle, thickness=2)
        seen = reader.read(_photo(canvas[in_pixels(mat.TRAY)], rng))
        right = sorted((tile.colour, tile.value) for tile in seen) == sorted(laid)
        yield _outcome(right, len(seen) >= 5 and all(tile.sure for tile in seen))


def _rows(pieces: Pieces, rng: Random) -> Iterator[Outcome]:
    while True:
        canvas, pose = _table(rng), StripPose(angle=rng.normal(0, 8))
        row = rng.choice(list(LOOKS), strip.PLACES).tolist()
        lay(canvas, pieces["strip"], pose.middle, strip.WIDTH, pose.angle, 0.2)
        for place, colour in enumerate(row):
            lay(
                canvas,
                pieces[colour],
                pose.on_mat(*strip.place_middle(place)),
                TILE,
                rng.normal(0, 7),
                0.8,
            )
        found = find_strip(_photo(canvas, rng))
        pegs = read_row(found, PegSet()).pegs if found else ()
        sure = bool(pegs) and all(peg.sure for peg in pegs)
        yield _outcome([peg.colour for peg in pegs] == row, sure)


TRIALS: dict[str, dict[str, Trials]] = {
    "cracked": {
        "number cards": _piles(NUMBERS),
        "action cards": _piles(SPECIALS),
        "code cards": _piles([card_art.CODE + code for code in STAND_IN_CODES]),
        "backs": _card_backs,
    },
    "code-cracker": {"safes": _safes, "markers": _markers},
    "codeknacker": {
        "boards": _boards,
        "cards": _code_cards,
        "backs": _code_card_backs,
        "chips and pawns": _chips_and_pawns,
    },
    "da-vinci": {"tiles": _tiles},
    "code-breaker": {"rows": _rows},
}


def tally(trials: Trials, pieces: Pieces, count: int, seed: int = 0) -> Counter[Outcome]:
    return Counter(islice(trials(pieces, np.random.default_rng(seed)), count))


def ink_of(booklet: Booklet) -> float:
    """In square decimetres of solid ink: black, and the cyan, magenta and yellow beyond that."""
    total = 0.0
    for page in printed_pages(booklet, 2, range(len(booklet.pages))):
        inks = 1 - page / 255
        total += (inks.sum() - 2 * inks.min(2).sum()) / 200**2
    return total


@click.command()
@click.option("--count", default=40, help="Photos of each kind of piece, in each print.")
@click.option("--seed", default=0)
def main(count: int, seed: int) -> None:
    """Read the kits' PDFs in both languages, in full colour and saving ink."""
    for game, kinds in TRIALS.items():
        for name, (paper, language, save_ink) in PRINTS.items():
            booklet = booklet_of(game, paper, language, save_ink)
            pieces = printed_pieces(booklet, SCALE)
            print(f"{game}, {name}: {len(booklet.pages)} pages, {ink_of(booklet):.1f} dm2 of ink")
            for kind, trials in kinds.items():
                outcomes = tally(trials, pieces, count, seed)
                print(f"  {kind}: " + ", ".join(f"{outcomes[o]} {o}" for o in get_args(Outcome)))
