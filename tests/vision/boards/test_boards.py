import random
from unittest.mock import Mock

import cv2
import numpy as np
import pytest

from bench.drawn.boards import same_groups
from bench.drawn.foreign_art import HELD_OUT, TUNING, foreign_board, photo_of
from games.codeknacker import kit
from games.errors import DataError
from kits import fonts, mat
from kits.codeknacker import art
from kits.codeknacker.geometry import GRID_CORNERS, square
from kits.codeknacker.symbols import shape
from kits.sheet import Sheet
from table.codeknacker.dealing import shuffled_board
from table.sights.boards import Outline, WatchBoard
from vision.boards.board import read_any_board, read_kit_board
from vision.boards.cells import cell_sides
from vision.boards.watchers import BoardWatcher
from vision.cameras import Frame
from vision.worker import WatcherContext

LAYOUT = shuffled_board(kit.SYMBOLS, random.Random(1))
RED, BLUE, GREEN, BLACK = (30, 30, 200), (200, 80, 20), (40, 140, 30), (20, 20, 20)


def on_table(layout=LAYOUT):
    return np.pad(art.board(layout, 3), ((30, 30), (30, 30), (0, 0)), constant_values=120)


def read_drawn(symbols, rows, columns, turns=lambda luck: 0):
    """`symbols` are pairs of a mask and a function that gives its colour."""
    luck = random.Random(5)
    truth = np.array(luck.sample(range(rows * columns), rows * columns)) % len(symbols)
    sheet = Sheet(columns * 20, rows * 20, (235, 240, 240), 2.5)
    for index, number in enumerate(truth):
        mask, colour = symbols[number]
        mask = np.ascontiguousarray(np.rot90(mask, turns(luck)))
        middle = (index % columns * 20 + 10, index // columns * 20 + 10)
        sheet.stamp(mask, middle, 13, colour(luck))
    image, corners = photo_of(sheet.picture(), 1, np.random.default_rng(2))
    reading = read_any_board(image, corners, (rows, columns))
    return same_groups(truth, np.array(reading.rows)), reading.sure


def plain(colour):
    return lambda luck: colour


@pytest.mark.parametrize("side", kit.NAMES)
@pytest.mark.parametrize("turns", [0, 1])
def test_our_board_is_read_from_any_side_and_in_black_and_white(side, turns):
    layout = shuffled_board(side, random.Random(turns))
    flat = np.ascontiguousarray(np.rot90(art.board(layout, 3), turns))
    if turns:
        flat = cv2.cvtColor(cv2.cvtColor(flat, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    reading = read_kit_board(photo_of(flat, 1, np.random.default_rng(turns))[0])
    assert (reading.rows, reading.sure) == (layout, True)


def test_one_hidden_marker_does_no_harm_and_a_chip_is_a_doubt():
    image = on_table()
    image[:80, :80] = 90
    cv2.circle(image, (30 + 3 * 98, 30 + 3 * 98), 24, RED, -1)
    assert read_kit_board(image).doubtful == ((4, 4),)


@pytest.mark.parametrize(
    ("hidden", "remedy"),
    [
        (np.s_[:], "Lay it face up"),
        (np.s_[:, 400:], "Show all four"),
        (np.s_[200:450, 200:450], "Take hands and chips away"),
    ],
)
def test_a_hidden_board_says_what_to_do(hidden, remedy):
    image = on_table()
    image[hidden] = (120, 150, 200)
    with pytest.raises(DataError, match=remedy):
        read_kit_board(image)


@pytest.mark.parametrize("name", ["geometry", "capitals"])
@pytest.mark.parametrize("one_colour", [True, False])
def test_foreign_symbols_are_grouped(name, one_colour):
    photo = foreign_board(np.random.default_rng([7, one_colour]), TUNING[name], one_colour)
    reading = read_any_board(photo.image, photo.corners, photo.truth.shape)
    assert same_groups(photo.truth, np.array(reading.rows))


def test_colour_and_turn_do_not_matter_when_every_symbol_varies_in_them():
    symbols = [(shape(n), lambda luck: luck.choice([RED, BLUE, GREEN])) for n in "ABKR4"]
    assert read_drawn(symbols, 6, 7, lambda luck: luck.randrange(4)) == (True, True)


def test_six_and_nine_differ_on_an_upright_board():
    six = shape("6")
    masks = [*map(shape, "23457"), six, six[::-1, ::-1]]
    assert read_drawn([(mask, plain(BLACK)) for mask in masks], 6, 7)[0]


def test_mirror_images_differ():
    letter = fonts.glyph("F", fonts.BOLD)
    letter = np.pad(letter, ((0, 0), (0, len(letter) - letter.shape[1])))
    masks = [letter, letter[:, ::-1], shape("key"), shape("A")]
    symbols = [(mask, plain(BLACK)) for mask in masks]
    assert read_drawn(symbols, 5, 5, lambda luck: luck.randrange(4)) == (True, True)


def test_colour_tells_two_symbols_apart_when_the_others_keep_to_one():
    pairs = [("star", RED), ("star", BLUE), ("key", GREEN), ("moon", RED), ("lock", BLUE)]
    assert read_drawn([(shape(name), plain(colour)) for name, colour in pairs], 6, 6)[0]


def test_a_board_of_one_shape_in_several_colours_is_not_sure():
    assert not read_drawn([(shape("star"), plain(c)) for c in (RED, BLUE, GREEN)], 4, 4)[1]


@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (1, 6), (2, 2), (3, 3), (15, 14)])
def test_grids_of_any_size(rows, columns):
    symbols = [(shape(name), plain(BLACK)) for name in ("key", "star", "moon", "A")]
    assert read_drawn(symbols, rows, columns)[0]


@pytest.mark.parametrize("grid", [(8, 8), (7, 10), (3, 3)])
def test_a_wrong_grid_size_is_never_sure(grid):
    assert not read_any_board(on_table(), np.array(GRID_CORNERS) * 3 + 30, grid).sure


def test_a_covered_cell_is_a_doubt_in_foreign_art_too():
    image = on_table()
    cv2.circle(image, (30 + 3 * 98, 30 + 3 * 98), 22, RED, -1)
    assert read_any_board(image, np.array(GRID_CORNERS) * 3 + 30, (9, 9)).doubtful == ((4, 4),)


@pytest.mark.parametrize(
    ("corners", "remedy"),
    [
        (square(20, 20, 300)[::-1], "clockwise"),
        (square(200, 20, 300), "out of view"),
        (square(20, 20, 30), "too small"),
        (square(20, 20, 300), "no symbols"),
    ],
)
def test_corners_that_hold_no_board_say_what_to_do(corners, remedy):
    with pytest.raises(DataError, match=remedy):
        read_any_board(np.full((400, 400, 3), 200, np.uint8), np.array(corners), (6, 6))


def test_the_command(cli, tmp_path):
    photo, blank = tmp_path / "board.png", tmp_path / "blank.png"
    cv2.imwrite(str(photo), on_table())
    cv2.imwrite(str(blank), np.zeros((200, 200, 3), np.uint8))
    rows = [list(row) for row in LAYOUT]
    result = cli("scan", "board", blank, photo, "--grid", "9x9", "--json")
    assert result.exit_code == 1
    assert "no board" in result.objects[0]["error"]
    assert (result.objects[1]["rows"], result.objects[1]["sure"]) == (rows, True)

    corners = ["--corners", *(f"{x * 3 + 30},{y * 3 + 30}" for x, y in GRID_CORNERS)]
    assert cli("scan", "board", photo, "--grid", "9X9", *corners).stdout.split()[:9] == rows[0]
    assert cli("scan", "board", photo, "--grid", "5x5").exit_code == 1
    for wrong in (corners, ["--grid", "0x9"], ["--grid", "9x9", *corners[:4], "nan,3"]):
        assert cli("scan", "board", photo, *wrong).exit_code == 2


def test_the_number_of_symbols_is_obeyed(cli, tmp_path):
    cv2.imwrite(str(photo := tmp_path / "board.png"), on_table())
    corners = ["--corners", *(f"{x * 3 + 30},{y * 3 + 30}" for x, y in GRID_CORNERS)]
    call = ("scan", "board", photo, "--grid", "9x9", *corners, "--json", "--symbols")
    (five,), (six,), (seven,) = (cli(*call, count).objects for count in (5, 6, 7))
    assert [len(set(np.ravel(each["rows"]))) for each in (five, six, seven)] == [5, 6, 7]
    assert [each["sure"] for each in (five, six, seven)] == [False, True, False]
    assert [cli(*call, count).exit_code for count in (0, 82)] == [2, 2]


def test_the_number_of_symbols_says_that_colours_count():
    names, colours = ("star", "key"), (RED, BLUE, GREEN)
    truth = np.arange(36) * 5 % 6
    sheet = Sheet(120, 120, (235, 240, 240), 2.5)
    for cell, number in enumerate(truth):
        middle = (cell % 6 * 20 + 10, cell // 6 * 20 + 10)
        sheet.stamp(shape(names[number % 2]), middle, 13, colours[number % 3])
    reading = read_any_board(sheet.picture(), np.array(square(0, 0, 300)), (6, 6), symbols=6)
    assert same_groups(truth, np.array(reading.rows))


def test_cells_of_12_mm_are_scanned_at_the_sensors_full_resolution(tmp_path):
    photo = foreign_board(np.random.default_rng(4), TUNING["dingbats"], one_colour=True)
    rows, columns = photo.truth.shape
    zoom = 12 * 4608 / mat.VIEW.width / cell_sides(photo.corners, (rows, columns)).mean()
    place = np.array([[zoom, 0, 1500], [0, zoom, 300]])
    fine = cv2.warpAffine(photo.image, place, (4608, 2592), borderValue=(90, 110, 90))
    # So blurred that only the fine picture can have been read.
    live = cv2.blur(cv2.resize(fine, (mat.FRAME_WIDTH, mat.FRAME_HEIGHT)), (15, 15))
    corners = ((photo.corners * zoom + place[:, 2]) / (4608, 2592)).tolist()
    watch = WatchBoard(1, Outline(tuple(map(tuple, corners)), rows, columns))
    watcher = BoardWatcher(WatcherContext(Mock(read_fine=lambda: Frame(fine, 0)), tmp_path))
    (seen,) = filter(None, (watcher.see(Frame(live, step / 10), watch) for step in range(5)))
    assert same_groups(photo.truth, np.array(seen.rows))


def test_shapes_that_the_likeness_joins_are_parted_by_their_detail():
    photo = foreign_board(np.random.default_rng(20), TUNING["geometry"], one_colour=True)
    reading = read_any_board(photo.image, photo.corners, photo.truth.shape)
    assert same_groups(photo.truth, np.array(reading.rows))


def test_symbols_that_differ_slightly_make_a_question_whose_answer_parts_them():
    photo = foreign_board(np.random.default_rng(7), HELD_OUT["games"], one_colour=True)
    given = (photo.image, photo.corners, photo.truth.shape)
    assert read_any_board(*given).count_in_doubt
    told = read_any_board(*given, symbols=photo.truth.max() + 1)
    assert same_groups(photo.truth, np.array(told.rows))
