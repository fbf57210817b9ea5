"""A box's board that was corrected once helps to read the next."""

import random

import cv2
import numpy as np
import pytest

from bench.drawn.boards import same_groups
from bench.drawn.foreign_art import photo_of
from kits.codeknacker.symbols import shape
from kits.sheet import Sheet
from table.corrections import Corrections
from table.sights import BOARD
from table.sights.boards import OWN_BOX
from vision.boards import cells
from vision.boards.board import read_any_board
from vision.boards.remembered import corrected_board
from vision.examples import to_png

GRID = (6, 6)
RED, BLUE, BLACK = (30, 30, 200), (200, 80, 20), (20, 20, 20)


def inked(*masks, ink=BLACK):
    return [(shape(mask) if isinstance(mask, str) else mask, ink) for mask in masks]


def photo(symbols, seed, turns=0):
    truth = np.array(random.Random(seed).sample(range(36), 36)) % len(symbols)
    sheet = Sheet(120, 120, (235, 240, 240), 2.5)
    for index, number in enumerate(truth):
        mask, ink = symbols[number]
        middle = (index % 6 * 20 + 10, index // 6 * 20 + 10)
        sheet.stamp(np.ascontiguousarray(np.rot90(mask, turns)), middle, 13, ink)
    return *photo_of(sheet.picture(), 1, np.random.default_rng(seed)), truth


def remember(data, symbols, said=lambda truth: truth):
    image, corners, truth = photo(symbols, 2)
    pictures = map(to_png, cells.cut(image, corners, GRID))
    Corrections(data, BOARD).replace(OWN_BOX, zip(map(str, said(truth)), pictures, strict=True))
    return corrected_board(data)


def read(symbols, corrected, said=lambda truth: truth, turns=0):
    image, corners, truth = photo(symbols, 3, turns)
    reading = read_any_board(image, corners, GRID, None, corrected)
    return same_groups(said(truth), np.array(reading.rows)), reading.sure


def test_two_looks_of_one_symbol_stay_one(tmp_path):
    def one_of_two(truth):
        return np.minimum(truth, 3)

    symbols = inked("A", "K", "4", "key", "star")
    assert not read(symbols, None, one_of_two)[0]
    assert read(symbols, remember(tmp_path, symbols, one_of_two), one_of_two) == (True, True)


@pytest.mark.parametrize("turns", [0, 1, 2])
def test_six_and_nine_stay_apart_whichever_way_the_board_lies(tmp_path, turns):
    symbols = inked(*"2347", "6", shape("6")[::-1, ::-1])
    assert read(symbols, remember(tmp_path, symbols), turns=turns) == (True, True)


def test_colours_that_counted_still_count(tmp_path):
    symbols = inked("star", "key", "moon", ink=RED) + inked("star", "key", "moon", ink=BLUE)
    assert not read(symbols, None)[0]
    assert read(symbols, remember(tmp_path, symbols))[0]


def test_a_slip_of_the_finger_misleads_nothing(tmp_path):
    def with_a_slip(truth):
        return [(truth[0] + 1) % 5, *truth[1:]]

    symbols = inked("A", "K", "4", "key", "star")
    assert read(symbols, remember(tmp_path, symbols, with_a_slip)) == (True, True)


def test_another_box_is_read_as_if_nothing_was_known(tmp_path):
    corrected = remember(tmp_path, inked("A", "K", "4", "key", "star"))
    assert read(inked("A", "K", "4", "moon", "lock", "R"), corrected) == (True, True)


def test_a_damaged_picture_is_forgotten(tmp_path):
    small = cv2.imencode(".png", np.zeros((4, 4, 3), np.uint8))[1].tobytes()
    Corrections(tmp_path, BOARD).replace(OWN_BOX, [("a", small)])
    assert corrected_board(tmp_path) == {}
