import random

import cv2
import numpy as np
import pytest

from bench.drawn.foreign_art import TUNING, Style
from bench.tokens import RIGHT, SCENES
from games.codeknacker import kit
from kits.codeknacker import art
from kits.codeknacker.geometry import cell_middle
from kits.codeknacker.scene import BOARD_MIDDLE, CARD_MIDDLE, LaidBoard, on_table
from kits.codeknacker.symbols import shape
from kits.image import to_frame
from kits.printing import Booklet
from kits.scenery.laying import lay
from kits.scenery.optics import photograph
from kits.sheet import Sheet
from kits.tabletop import Tabletop, draw_mat
from table.codeknacker.dealing import shuffled_board
from table.sights.boards import Scan, WatchCard
from tableside.editions.codeknacker import EDITION
from vision.boards import cells
from vision.boards.cards import find_card, read_card
from vision.boards.chips import find_chips
from vision.boards.watchers import CardWatcher
from vision.cameras import Frame
from vision.examples import to_png
from vision.worker import WatcherContext


def photo(paint, seed=0):
    canvas = draw_mat()
    paint(canvas)
    return photograph(canvas, np.random.default_rng(seed), blur=1, harshness=0.4)


@pytest.mark.parametrize("side", kit.NAMES)
@pytest.mark.parametrize("angle", [0, 35, 90, 200])
def test_our_cards_are_read_whichever_way_they_lie(side, angle):
    board, code = shuffled_board(side, random.Random(0)), kit.codes(side)[angle % 28]
    symbols = find_card(photo(LaidBoard(board, code, angle), angle), [])
    assert read_card(symbols, Scan(board)) == code


def test_the_board_and_the_safe_cards_are_no_code_card():
    def paint(canvas):
        LaidBoard(shuffled_board(kit.SYMBOLS, random.Random(0)))(canvas)
        for length in (3, 4, 5):
            lay(canvas, art.safe_card(length, 4), (465, length * 60 - 100), 46)

    assert find_card(photo(paint), []) is None


def test_a_foreign_card_is_matched_against_the_boards_symbols():
    rng = np.random.default_rng(4)
    style = Style(rng, TUNING["capitals"](rng)[:7], one_colour=True)
    pictures = [to_frame(style.cell(number)) for number in range(7)]
    inner = [picture[5:-5, 5:-5] for picture in pictures]
    card = np.pad(
        np.hstack([inner[n] for n in (4, 0, 0, 5, 6)]), ((40, 40), (9, 9), (0, 0)), "edge"
    )
    corners = np.array([(0, 0), (64, 0), (64, 64), (0, 64)])
    known = tuple((str(n), to_png(cells.flatten(pictures[n], corners, (1, 1)))) for n in range(6))
    symbols = find_card(photo(lambda canvas: lay(canvas, card, (440, 100), 90, 12)), [])
    assert read_card(symbols, Scan((), pictures=known)) == ("4", "0", "0", "5", None)


def test_the_kit_has_every_piece_true_to_scale():
    booklet = Booklet("Die Codeknacker", "letter")
    EDITION.print_kit(booklet)
    sizes = [
        (at.piece.width, at.piece.height) for at in booklet.placed if "back" not in at.piece.name
    ]
    counts = [sizes.count(size) for size in ((196, 196), (54, 36), (96, 33), (46, 46), (16, 16))]
    assert counts == [1, 27, 56, 4, 4]


@pytest.mark.parametrize("side", kit.NAMES)
def test_no_card_is_another_read_backwards(side):
    codes = kit.codes(side)
    assert len({*codes, *(code[::-1] for code in codes)}) == 56


@pytest.mark.parametrize("seed", range(6))
def test_chips_are_found_on_their_cells(seed):
    board = shuffled_board(list(kit.NAMES)[seed % 2], random.Random(seed))
    chips = tuple((n, ((seed + 2 * n) % 9, (5 * seed + n) % 9)) for n in range(seed % 4))
    found = find_chips(photo(LaidBoard(board, chips=chips), seed), Scan(board))
    assert {chip.cell for chip in found} == {cell for _seat, cell in chips}


@pytest.mark.parametrize("side", kit.NAMES)
def test_a_chip_that_the_symbol_shows_through_is_found(side):
    board, chip = shuffled_board(side, random.Random(0)), np.zeros((64, 64, 4), np.uint8)
    cv2.circle(chip, (32, 32), 31, (40, 30, 220, 150), -1)

    def paint(canvas):
        LaidBoard(board)(canvas)
        lay(canvas, chip, on_table(cell_middle(2, 5)), 16)

    assert [chip.cell for chip in find_chips(photo(paint), Scan(board))] == [(2, 5)]


@pytest.mark.parametrize("seed", [(2000, 35), (3000, 124)], ids=["round symbol", "shadow"])
def test_what_looks_a_little_like_a_chip_is_none(seed):
    assert SCENES["chips"](np.random.default_rng(seed), True, True)[0] == RIGHT


def test_a_code_card_needs_no_outline():
    code, paper = kit.codes(kit.SYMBOLS)[3], Sheet(200, 100, (235, 235, 235), 3)
    for place, name in enumerate(code):
        paper.stamp(shape(name), (66 + place * 17, 50), 13, (60, 40, 30))
    symbols = find_card(photo(lambda canvas: lay(canvas, paper.picture(), (380, 150), 200, 10)), [])
    assert read_card(symbols, Scan(())) == code


def cards_seen(table, watch):
    watcher = CardWatcher(WatcherContext(None, None))
    sights = (watcher.see(Frame(table.frame(at), at), watch) for at in (0.0, 1.0))
    return [sight for sight in sights if sight]


@pytest.mark.parametrize(("middle", "found"), [(BOARD_MIDDLE, False), (CARD_MIDDLE, True)])
def test_five_symbols_in_a_frame_are_a_card_only_beside_our_board(middle, found):
    table, code = Tabletop(), kit.codes(kit.SYMBOLS)[0]

    def paint(canvas):
        LaidBoard((("key",) * 9,) * 9)(canvas)
        lay(canvas, np.full((60, 130, 3), 40, np.uint8), middle, 104)
        lay(canvas, art.card(code, 4), middle, 96)

    table.change(pieces=paint)
    assert bool(cards_seen(table, WatchCard(None, 1, None, False, None))) == found
    assert (find_card(table.frame(0), []) is not None) == found


@pytest.mark.parametrize("finger", [True, False])
def test_a_card_much_like_the_last_is_new_unless_a_finger_is_on_it(finger):
    table, code = Tabletop(), kit.codes(kit.SYMBOLS)[0]
    card = art.card(code, 4).copy()
    if finger:
        card[8:34, 160:224, :3] = (150, 170, 230)
    table.change(pieces=lambda canvas: lay(canvas, card, CARD_MIDDLE, 96))
    last = (*code[:2], next(name for name in code if name != code[2]), *code[3:])
    assert bool(cards_seen(table, WatchCard(Scan(()), 1, last, False, None))) != finger
